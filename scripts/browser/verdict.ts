import { copyable, openCitation, type Pinpoint, permalink } from "./citing.js";
import { button, copyButton, element, word } from "./controls.js";
import "./page.js";

const duel = document.querySelector(".duel");
const appeal = document.getElementById("appeal");

function citeTurn(pinpoint: Pinpoint): void {
  if (appeal instanceof HTMLAnchorElement) {
    const form = new URL(appeal.href);
    form.searchParams.set("permalink", permalink(pinpoint.id));
    openCitation(pinpoint, [Object.assign(element("a", "button primary", word("appealTurn")), { href: form.href })]);
  } else {
    const text = (appeal?.textContent ?? "").replace(`${permalink()}\n`, () => `${permalink(pinpoint.id)}\n`);
    openCitation(pinpoint, [], [...copyable(word("appealTurn"), text), element("p", "small", word("appealByHand"))]);
  }
}

/** On a phone, a linked turn may be on the side that the switch hides. */
function showLinkedTurn(): void {
  const target = duel?.querySelector(":target") ?? document.getElementById(location.hash.slice(1));
  if (!duel || !target || !duel.contains(target)) return;
  const side = duel.querySelectorAll("input")[target.id.startsWith("anchor-") ? 1 : 0];
  if (side) side.checked = true;
  target.scrollIntoView();
}

/** Switching sides keeps the reader at the same turn. */
function keepTurnInView(): void {
  let reading: { row: Element; top: number } | undefined;
  const remember = (): void => {
    const row = [...(duel?.querySelectorAll("li") ?? [])].find((one) => one.getBoundingClientRect().bottom > 120);
    reading = row && { row, top: row.getBoundingClientRect().top };
  };
  addEventListener("scroll", remember, { passive: true });
  duel?.addEventListener("change", () => {
    if (reading && reading.top < 80) reading.row.scrollIntoView();
  });
}

/** Turns a link to the guidance or the earlier conversation into a panel that opens here. */
function unfoldInPlace(link: HTMLAnchorElement): void {
  const panel = element("details", "", element("summary", "", link.textContent));
  link.parentElement?.replaceWith(panel);
  const load = async (): Promise<void> => {
    const html = await fetch(link.href).then(
      (response) => response.text(),
      () => "",
    );
    const heading = new DOMParser().parseFromString(html, "text/html").getElementById(link.hash.slice(1));
    panel.append(heading?.nextElementSibling ?? link);
  };
  panel.addEventListener("toggle", load, { once: true });
}

for (const link of document.querySelectorAll<HTMLAnchorElement>(".background a")) unfoldInPlace(link);
for (const message of duel?.querySelectorAll("[id]") ?? []) {
  const label = message.querySelector("a")?.textContent ?? "";
  const cite = button("quiet", word("actionOrAppeal"), () => citeTurn({ id: message.id, label }));
  cite.ariaLabel = `${word("actionOrAppeal")}: ${label}`;
  message.querySelector("[data-text]")?.before(cite);
}
if (appeal instanceof HTMLPreElement) appeal.after(copyButton(appeal));
for (const mark of document.querySelectorAll<HTMLAnchorElement>("a.mark")) {
  if (mark.pathname === location.pathname) mark.ariaCurrent = "page";
}

duel?.classList.add("switched");
showLinkedTurn();
keepTurnInView();
addEventListener("hashchange", showLinkedTurn);
// A link to the turn that is already in the address changes no hash.
document.querySelector(".strip")?.addEventListener("click", () => setTimeout(showLinkedTurn));

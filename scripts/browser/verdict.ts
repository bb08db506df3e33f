import { citeOrAppeal } from "./citing.js";
import { button, element, word } from "./controls.js";
import { fetchPage } from "./fetch-page.js";
import "./page.js";
import { enhanceSides } from "./sides.js";

const duel = document.querySelector(".duel");

/** Turns a link to the guidance or the earlier conversation into a panel that opens here. */
function unfoldInPlace(link: HTMLAnchorElement): void {
  const panel = element("details", "", element("summary", "", link.textContent));
  link.parentElement?.replaceWith(panel);
  const load = async (): Promise<void> => {
    const page = await fetchPage(link.href).catch(() => undefined);
    panel.append(page?.getElementById(link.hash.slice(1))?.nextElementSibling ?? link);
  };
  panel.addEventListener("toggle", load, { once: true });
}

for (const link of document.querySelectorAll<HTMLAnchorElement>(".background a")) unfoldInPlace(link);
for (const message of duel?.querySelectorAll("[id]") ?? []) {
  const label = message.querySelector("a")?.textContent ?? "";
  const cite = button("quiet", word("actionOrAppeal"), () =>
    citeOrAppeal({ id: message.id, label }, word("appealTurn")),
  );
  cite.ariaLabel = `${word("actionOrAppeal")}: ${label}`;
  message.querySelector("[data-text]")?.before(cite);
}
for (const mark of document.querySelectorAll<HTMLAnchorElement>("a.mark")) {
  if (mark.pathname === location.pathname) mark.ariaCurrent = "page";
}

enhanceSides();

import { bibtex } from "./bibtex.js";
import { button, copyButton, element, word } from "./controls.js";

export interface Pinpoint {
  id: string;
  label: string;
}

export function permalink(id?: string): string {
  const canonical = document.querySelector<HTMLLinkElement>("link[rel=canonical]")?.href ?? "";
  return id ? `${canonical}#${id}` : canonical;
}

interface Subject {
  title: string;
  reference: string;
  url: string;
  fragment?: string;
  digest: string;
  publisher: string;
  year?: string;
}

function citations({ title, reference, url, fragment, digest, publisher, year }: Subject): [string, string][] {
  const { lang } = document.documentElement;
  const isTwin = lang !== document.querySelector<HTMLLinkElement>("link[hreflang]")?.hreflang;
  const names = [reference, fragment, isTwin ? lang : undefined];
  const accessed = year ? undefined : new Date().toISOString().slice(0, 10);
  const plain = `${publisher} (${year ?? word("noDate")}). ${title}. ${url} (SHA-256 ${digest})`;
  return [
    [word("permalink"), url],
    [word("citation"), accessed ? `${plain}. ${word("accessed")} ${accessed}` : plain],
    ["BibTeX", bibtex({ names, publisher, title, year, accessed, url, digest })],
  ];
}

export function copyable(label: string, text: string): HTMLElement[] {
  const content = element("pre", "", text);
  return [element("h3", "", label, copyButton(content)), content];
}

/** What a dialog holds besides citations. */
interface Extras {
  action?: HTMLElement;
  /** Under the buttons. */
  help?: Node[];
  /** After the citations. */
  more?: Node[];
}

function openDialog(title: string, subject: Subject, { action, help = [], more = [] }: Extras = {}): void {
  const dialog = element("dialog", "", element("h2", "", title));
  dialog.ariaLabel = title;
  dialog.append(
    element(
      "p",
      "actions",
      action ?? "",
      button("button", word("close"), () => dialog.close()),
    ),
    ...help,
    ...citations(subject).flatMap(([label, text]) => copyable(label, text)),
    ...more,
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

const list = document.querySelector<HTMLElement>(".citation");

/** Cites this page, or a place in it. */
export function openCitation(pinpoint?: Pinpoint, extras?: Extras): void {
  if (!list) return;
  const [reference = "", digest = ""] = [...list.querySelectorAll("code")].map((code) => code.textContent);
  const { publisher = "", year } = list.dataset;
  const title = [document.querySelector("h1")?.textContent, reference, pinpoint?.label]
    .filter((part) => part)
    .join(", ");
  const subject = { title, reference, url: permalink(pinpoint?.id), fragment: pinpoint?.id, digest, publisher, year };
  openDialog(pinpoint?.label ?? word("action"), subject, extras);
}

// An owner's copy of an earlier template has only the id.
const appeal = document.querySelector("[data-appeal], a#appeal, pre#appeal");

/** Opens the dialog that cites a turn or a paragraph, with an appeal that points at it. */
export function citeOrAppeal(pinpoint: Pinpoint, label: string): void {
  const whatNext = [...document.querySelectorAll(".what-next")].map((line) => line.cloneNode(true));
  if (appeal instanceof HTMLAnchorElement) {
    const form = new URL(appeal.href);
    form.searchParams.set("permalink", permalink(pinpoint.id));
    form.searchParams.set("title", `${form.searchParams.get("title")} · ${pinpoint.label}`);
    const link = Object.assign(element("a", "button primary", label), { href: form.href });
    openCitation(pinpoint, { action: link, help: whatNext });
  } else if (appeal instanceof HTMLPreElement) {
    const text = appeal.textContent.replace(`${permalink()}\n`, () => `${permalink(pinpoint.id)}\n`);
    openCitation(pinpoint, {
      more: [...copyable(label, text), element("p", "small", word("appealByHand")), ...whatNext],
    });
  } else openCitation(pinpoint);
}

if (appeal instanceof HTMLPreElement) appeal.after(copyButton(appeal));

if (list) {
  // It shares a row with the button that appeals, if there is one.
  const next = list.nextElementSibling;
  const row = next?.matches(".actions") ? next : element("p", "actions");
  row.prepend(button("button", word("action"), () => openCitation()));
  list.after(row);
}

// A board's figures change, so it cites the edition that holds them.
for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-cite]")) {
  const { cite: title = "", reference = "", digest = "", publisher = "", year } = link.dataset;
  const { href: url, hash } = new URL(link.getAttribute("href") ?? "", permalink());
  const subject = { title, reference, url, fragment: hash.slice(1), digest, publisher, year };
  link.replaceWith(button("button", word("action"), () => openDialog(word("action"), subject)));
}

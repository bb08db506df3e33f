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

function citations(list: HTMLElement, pinpoint?: Pinpoint): [label: string, text: string][] {
  const [reference = "", digest = ""] = [...list.querySelectorAll("code")].map((code) => code.textContent);
  const { publisher = "", year } = list.dataset;
  const title = [document.querySelector("h1")?.textContent, reference, pinpoint?.label]
    .filter((part) => part)
    .join(", ");
  const url = permalink(pinpoint?.id);
  const { lang } = document.documentElement;
  const isTwin = lang !== document.querySelector<HTMLLinkElement>("link[hreflang]")?.hreflang;
  const names = [reference, pinpoint?.id, isTwin ? lang : undefined];
  return [
    [word("permalink"), url],
    [word("citation"), `${publisher}${year ? ` (${year})` : ""}. ${title}. ${url} (SHA-256 ${digest})`],
    ["BibTeX", bibtex({ names, publisher, title, year, url, digest })],
  ];
}

export function copyable(label: string, text: string): HTMLElement[] {
  const content = element("pre", "", text);
  return [element("h3", "", label, copyButton(content)), content];
}

const list = document.querySelector<HTMLElement>(".citation");

export function openCitation(pinpoint?: Pinpoint, actions: HTMLElement[] = [], more: HTMLElement[] = []): void {
  if (!list) return;
  const title = pinpoint?.label ?? word("action");
  const dialog = element("dialog", "", element("h2", "", title));
  dialog.ariaLabel = title;
  dialog.append(
    element(
      "p",
      "actions",
      ...actions,
      button("button", word("close"), () => dialog.close()),
    ),
    ...citations(list, pinpoint).flatMap(([label, text]) => copyable(label, text)),
    ...more,
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

list?.after(
  element(
    "p",
    "actions",
    button("button", word("action"), () => openCitation()),
  ),
);

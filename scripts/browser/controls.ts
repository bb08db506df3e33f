import strings, { type Word } from "./strings.js";

export function word(key: Word): string {
  return strings[document.documentElement.lang]?.[key] ?? key;
}

export function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

export function button(className: string, label: string, onClick: () => void): HTMLButtonElement {
  const made = Object.assign(element("button", className, label), { type: "button" });
  made.addEventListener("click", onClick);
  return made;
}

const SAID_FOR_MS = 4000;

export function copyButton(source: HTMLElement): HTMLButtonElement {
  let resetting: number | undefined;
  const made = button("quiet", word("copy"), async () => {
    try {
      await navigator.clipboard.writeText(source.textContent);
      made.textContent = word("copied");
    } catch {
      getSelection()?.selectAllChildren(source);
      made.textContent = word("copyRefused");
    }
    clearTimeout(resetting);
    resetting = setTimeout(() => made.replaceChildren(word("copy")), SAID_FOR_MS);
  });
  made.ariaLive = "polite";
  return made;
}

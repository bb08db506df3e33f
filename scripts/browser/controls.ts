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

const COPIED_FOR_MS = 2000;

export function copyButton(source: HTMLElement): HTMLButtonElement {
  let resetting: number | undefined;
  const made = button("quiet", word("copy"), async () => {
    try {
      await navigator.clipboard.writeText(source.textContent);
    } catch {
      // Where the browser refuses the clipboard, the text is at least selected.
      getSelection()?.selectAllChildren(source);
      return;
    }
    made.textContent = word("copied");
    clearTimeout(resetting);
    resetting = setTimeout(() => made.replaceChildren(word("copy")), COPIED_FOR_MS);
  });
  made.ariaLive = "polite";
  return made;
}

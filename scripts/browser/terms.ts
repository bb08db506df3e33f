import { button, element, word } from "./controls.js";

// A term is a link to the glossary. With scripts, it opens its definition in place.

interface Text {
  text: string;
  lang?: string;
}
interface Definition {
  name: Text;
  code?: string;
  sentence: Text;
}
interface Definitions {
  more: string;
  terms: Record<string, Definition[]>;
}

/** In pixels, from the term and from the window's edges. */
const GAP = 8;
let definitions: Promise<Definitions | undefined> | undefined;
let open: { term: HTMLElement; card: HTMLElement } | undefined;

function load(): Promise<Definitions | undefined> {
  definitions ??= fetch(new URL(`terms-${document.documentElement.lang}.json`, import.meta.url))
    .then((response) => response.json())
    .catch(() => {
      definitions = undefined;
    });
  return definitions;
}

function close(): void {
  if (!open) return;
  const { term, card } = open;
  open = undefined;
  term.ariaExpanded = "false";
  if (card.contains(document.activeElement)) term.focus({ preventScroll: true });
  card.remove();
}

/** Under the term, or above it where only that is in view. */
function place(): void {
  if (!open) return;
  const { term, card } = open;
  const { top, bottom, left } = term.getBoundingClientRect();
  const { width, height } = card.getBoundingClientRect();
  const fitsOnlyAbove = bottom + height + 2 * GAP > innerHeight && top > height + 2 * GAP;
  const furthest = document.documentElement.clientWidth - width - GAP;
  card.style.left = `${scrollX + Math.max(GAP, Math.min(left, furthest))}px`;
  card.style.top = `${scrollY + (fitsOnlyAbove ? top - height - GAP : bottom + GAP)}px`;
}

function cardFor({ name, code, sentence }: Definition, more: HTMLElement): HTMLElement {
  const { lang } = document.documentElement;
  const part = (tag: "b" | "span", text: Text): HTMLElement =>
    Object.assign(element(tag, "", text.text), { lang: text.lang ?? lang });
  const title = element("span", "", part("b", name), ...(code ? [" ", element("code", "", code)] : []));
  const meaning = Object.assign(part("span", sentence), { id: "term-definition" });
  const actions = element("span", "", more, button("quiet", word("close"), close));
  const card = element("span", "definition", title, meaning, actions);
  card.setAttribute("aria-describedby", meaning.id);
  return Object.assign(card, { lang, role: "dialog", ariaLabel: name.text, tabIndex: -1, popover: "manual" });
}

async function explain(term: HTMLAnchorElement): Promise<void> {
  const loaded = await load();
  const definition = loaded?.terms[term.getAttribute("href") ?? ""]?.[Number(term.dataset.term)];
  if (!loaded || !definition) return location.assign(term.href);
  close();
  const card = cardFor(definition, Object.assign(element("a", "", loaded.more), { href: term.href }));
  open = { term, card };
  term.ariaExpanded = "true";
  // It follows the term, so that Tab carries on from there.
  term.after(card);
  card.showPopover();
  place();
  card.focus({ preventScroll: true });
}

function isOutside(target: EventTarget | null): boolean {
  return target instanceof Node && !open?.card.contains(target) && !open?.term.contains(target);
}

if ("showPopover" in HTMLElement.prototype) {
  for (const term of document.querySelectorAll<HTMLAnchorElement>("a[data-term]"))
    Object.assign(term, { ariaHasPopup: "dialog", ariaExpanded: "false" });
  // On the document, since a script may bring in terms from another page.
  document.addEventListener("click", (event) => {
    const term = event.target instanceof Element && event.target.closest<HTMLAnchorElement>("a[data-term]");
    if (!term || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    if (open?.term === term) close();
    else void explain(term);
  });
  // Before any other listener, so that none finds a definition in the text that it cites or filters.
  for (const type of ["pointerup", "focusin"])
    addEventListener(type, ({ target }) => isOutside(target) && close(), true);
  addEventListener("keydown", ({ key }) => key === "Escape" && close());
  addEventListener("resize", place);
}

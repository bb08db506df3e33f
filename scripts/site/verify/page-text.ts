import { DomUtils } from "htmlparser2";
import type { Html } from "./site-reader.ts";

export type Element = ReturnType<typeof DomUtils.findAll>[number];

export const hasClass =
  (name: string) =>
  ({ attribs }: Element): boolean =>
    attribs.class?.split(" ").includes(name) ?? false;

/** A paragraph, heading, list item, cell or block of code. */
export interface Paragraph {
  text: string;
  /** Its text without what sealing or rendering may change. */
  key: string;
  isFootnote: boolean;
  mayBeTranslated?: boolean;
}

/** Sealing changes letter case and colons, HTML changes spacing, and a holding spells codes with spaces. */
export function comparable(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s~_]/g, "");
}

const BLOCK = /^(?:p|h\d|li|td|th|pre|summary|div|blockquote|ul|ol|details|dt|dd)$/;
/** The generator's own notes within an author's text. */
const NOTE = /(?:^| )(?:pin|flag|record|source|unchecked|translation|untranslated|ask)(?: |$)/;

/** An alert opens with the word for its kind. */
function isAlertTitle(element: Element): boolean {
  const { parent } = element;
  const isInAlert = !!parent && "attribs" in parent && /\balert\b/.test(parent.attribs.class ?? "");
  return isInAlert && !DomUtils.prevElementSibling(element);
}

function isNote(element: Element): boolean {
  const { class: classes = "", href = "" } = element.attribs;
  return NOTE.test(classes) || /^#fn(?:ref)?-/.test(href) || isAlertTitle(element);
}

/** The author's words within an element. One that is marked as being in the page's `lang` may be a translation. */
export function paragraphsIn(root: Element | Html, lang?: string): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  let text = "";
  const visit = (node: Element | Html, marks: Pick<Paragraph, "isFootnote" | "mayBeTranslated">): void => {
    const close = (): void => {
      if (comparable(text)) paragraphs.push({ text, key: comparable(text), ...marks });
      text = "";
    };
    const read = ({ children }: Element | Html): void => {
      for (const child of children) {
        if (child.type === "text") text += child.data;
        if (!("attribs" in child) || isNote(child)) continue;
        const { name, attribs } = child;
        if (name === "img") text += attribs.alt ?? "";
        else if (!BLOCK.test(name)) read(child);
        else {
          close();
          // A quotation is never replaced by its translation.
          const mayBeTranslated = !!lang && attribs.lang === lang && !/\bexcerpt\b/.test(attribs.class ?? "");
          visit(child, { isFootnote: marks.isFootnote || attribs.class === "footnotes", mayBeTranslated });
        }
      }
    };
    read(node);
    close();
  };
  visit(root, { isFootnote: false });
  return paragraphs;
}

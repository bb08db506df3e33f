import type { Token } from "markdown-it";
import { groupBy } from "../../base/collections.ts";
import { sha12 } from "../../record/digest.ts";
import type { Document } from "../../record/formats/document.ts";
import { FOOTNOTE, type Part } from "../../record/read/markdown.ts";
import type { Context } from "../context.ts";
import { changed, text, token, wrap } from "./tokens.ts";

export interface Footnotes {
  mark(reference: Token): Token[];
  /** Those that were marked, in that order, and then any whose mark the page leaves out, as in a title. */
  list(render: (definition: Part) => Token[]): Token[];
}

const labelOf = (token: Token | undefined): string => String(token?.meta?.label);

/** `alone` says that no other text on the page has the ids `fn-1`, `fn-2` and so on. */
export function footnotes({ t }: Context, document: Document, parts: Part[], alone: boolean): Footnotes {
  const isNote = ({ type }: Part): boolean => type === FOOTNOTE;
  const definitions = groupBy(document.parts.filter(isNote), ({ tokens }) => labelOf(tokens[0]));
  const prefix = alone || definitions.size === 0 ? "" : `${sha12(`${document.file} ${parts[0]?.line}`).slice(0, 6)}-`;
  const numbers = new Map<string, number>();
  const marked = new Set<string>();
  const numberOf = (label: string): number => {
    if (!numbers.has(label)) numbers.set(label, numbers.size + 1);
    return numbers.get(label) ?? 0;
  };

  const withWayBack = (tokens: Token[], number: number): Token[] => {
    const link = { href: `#fnref-${prefix}${number}`, "aria-label": t.markdown.backTo(number) };
    const last = tokens.findLast(({ type }) => type === "inline");
    const back = [text(" "), ...wrap("a", link, text("↩\ufe0e"))];
    return tokens.map((one) => (one === last ? changed(one, { children: [...(one.children ?? []), ...back] }) : one));
  };

  return {
    mark(reference) {
      const label = labelOf(reference);
      const [number, first] = [numberOf(label), !marked.has(label)];
      marked.add(label);
      const link = { href: `#fn-${prefix}${number}`, "aria-label": t.markdown.footnote(number) };
      return wrap("sup", first ? { id: `fnref-${prefix}${number}` } : {}, ...wrap("a", link, text(`[${number}]`)));
    },
    list(render) {
      for (const { tokens } of parts.filter(isNote)) numberOf(labelOf(tokens[0]));
      const items: Token[] = [];
      // Rendering a note may mark another, which this loop then reaches.
      for (const [label, number] of numbers) {
        const tokens = (definitions.get(label) ?? []).flatMap(render);
        items.push(
          ...wrap("li", { id: `fn-${prefix}${number}` }, ...(marked.has(label) ? withWayBack(tokens, number) : tokens)),
        );
      }
      return items.length === 0
        ? []
        : [token("ol_open", "ol", 1, { class: "footnotes" }), ...items, token("ol_close", "ol", -1)];
    },
  };
}

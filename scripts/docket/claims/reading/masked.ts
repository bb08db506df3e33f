import { SENTENCE_BREAK } from "../../../i18n/writing.ts";
import type { Span } from "../places.ts";
import type { Name, NameFinder } from "./finders.ts";
import { allMatches, MASKS, spanOf } from "./wording.ts";

/** A text made ready for patterns. Every offset is as in the text that was typed. */
export interface Masked {
  typed: string;
  /** With its quotations blanked out, its names masked, and one form of each punctuation mark. */
  text: string;
  names: Name[];
  /** With their quotation marks. */
  quotations: Span[];
  sentences: Span[];
}

const QUOTATION =
  /(?<![a-z\d])"(?=\S)[^"]{1,2000}"|“[^”]{1,2000}”|「[^」]{1,2000}」|『[^』]{1,2000}』|(?<![\p{L}\d])['‘](?=\S)(?:[^'’]|['’](?=[a-z])){1,600}['’](?![a-z\d])/giu;
const SAME_MARK: Record<string, string> = { "\n": " ", "\u00a0": " ", "\u2011": "-" };
const SENTENCE_BREAKS = new RegExp(SENTENCE_BREAK, "giu");

/** Quoted words are someone else's. A quotation that ends its sentence keeps the stop. */
export function blankQuotations(text: string): string {
  return text.replace(QUOTATION, (found: string, index: number) => {
    const after = text.slice(index + found.length, index + found.length + 3);
    const stop = /^\s+\p{Lu}/u.test(after) && /[.!?]/.test(found.at(-2) ?? "") ? "." : "";
    return `“${stop.padStart(found.length - 2, "□")}”`;
  });
}

function narrow(text: string): string {
  return text
    .replace(/[\ue001-\ue007]/g, "\ufffd")
    .replace(/[\n\u00a0\u2011（），：；％／＝＋０-９～]/g, (mark) => SAME_MARK[mark] ?? mark.normalize("NFKC"));
}

/** The dash of a range, however it was typed. */
export const evenDashes = (text: string): string => text.replace(/(?<=[\d%])[-\u2010-\u2015\u2212](?=\d)/g, "–");

export function mask(typed: string, findNames: NameFinder): Masked {
  const plain = narrow(blankQuotations(typed));
  const names: Name[] = [];
  let text = "";
  // The leftmost name is read, and of those the longest.
  for (const name of findNames(plain).sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (name.start < text.length) continue;
    names.push(name);
    text += plain.slice(text.length, name.start) + MASKS[name.kind].repeat(name.end - name.start);
  }
  text = evenDashes(text + plain.slice(text.length));
  const breaks = allMatches(text, SENTENCE_BREAKS);
  const starts = [0, ...breaks.map(({ 0: gap, index }) => index + gap.length)];
  return {
    typed,
    text,
    names,
    quotations: allMatches(text, /“□*\.?”/g).map(spanOf),
    sentences: starts.map((start, at) => ({ start, end: breaks[at]?.index ?? text.length })),
  };
}

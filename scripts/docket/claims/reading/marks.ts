import type { Cue } from "../../../i18n/claim-wording.ts";
import { SENTENCE_BREAK } from "../../../i18n/writing.ts";
import type { Span } from "../places.ts";
import { allMatches, lexiconsFor, remembered } from "./wording.ts";

/** A thing of the record. An `id` looks like a name, and is none that the record has. */
export type NameKind = "veto" | "dim" | "run" | "case" | "model" | "ruling" | "id";
type Figure = "number" | "percent" | "interval" | "tally";
type Punctuation = "(" | ")" | "," | ":" | ";" | "→";

/** A `word` is anything that the wording does not know. */
export type MarkKind = Cue | NameKind | Figure | Punctuation | "quote" | "word";

export interface Mark extends Span {
  kind: MarkKind;
  text: string;
  numbers: number[];
  /** The record's own name for what it names. */
  name?: string;
  /** Named by a title or a part of its name, which may be a coincidence. */
  informal?: boolean;
}

export interface Sentence {
  /** With its quotations blanked out. */
  text: string;
  /** The offset of its text, as its marks count. */
  start: number;
  marks: Mark[];
}

export type Name = Span & Pick<Mark, "kind" | "name" | "informal">;
export type NameFinder = (text: string) => Name[];

const QUOTATION =
  /(?<![a-z\d])"(?=\S)[^"]{1,2000}"|“[^”]{1,2000}”|「[^」]{1,2000}」|『[^』]{1,2000}』|(?<![\p{L}\d])['‘](?=\S)(?:[^'’]|['’](?=[a-z])){1,600}['’](?![a-z\d])/giu;
const SHARE = String.raw`\d{1,3}(?:\.\d{1,9})?`;
const FIGURES: [Figure | Cue, RegExp][] = [
  ["tally", /(?<![\d-])\d{1,3}[–-]\d{1,3}[–-]\d{1,3}(?![\d-])/g],
  ["interval", new RegExp(`${SHARE} ?%? ?[–—~-] ?${SHARE} ?%|(?<=\\()${SHARE}%, ?${SHARE}%(?=\\))`, "g")],
  ["percent", new RegExp(`${SHARE} ?%`, "g")],
];
const PUNCTUATION: [MarkKind, RegExp][] = [
  ["quote", /“□*\.?”/g],
  ["(", /\(/g],
  [")", /\)/g],
  [",", /[,、·]/g],
  ["and", /[+/&]/g],
  [":", /[:=]/g],
  ["→", /→|->/g],
  [";", /[;—]+| [–-] /g],
];
const SAME_MARK: Record<string, string> = { "[": "(", "]": ")", "\n": " ", "\u00a0": " " };
const SENTENCE_BREAKS = new RegExp(SENTENCE_BREAK, "giu");

/** Quoted words are someone else's. A quotation that ends its sentence keeps the stop. */
export function blankQuotations(text: string): string {
  return text.replace(QUOTATION, (found: string, index: number) => {
    const after = text.slice(index + found.length, index + found.length + 3);
    const stop = /^\s+\p{Lu}/u.test(after) && /[.!?]/.test(found.at(-2) ?? "") ? "." : "";
    return `“${stop.padStart(found.length - 2, "□")}”`;
  });
}

/** Leaves every offset as it is. */
function narrow(text: string): string {
  return text.replace(/[[\]\n\u00a0（），：；％／＝＋０-９～]/g, (mark) => SAME_MARK[mark] ?? mark.normalize("NFKC"));
}

const numbersInFigure = (figure: string): number[] => figure.match(/[\d.]+/g)?.map(Number) ?? [];

const phrasesIn = remembered((text) => {
  const marks: Mark[] = [];
  const scan = (kind: MarkKind, pattern: RegExp, numbersIn?: (words: string) => number[]): void => {
    for (const { 0: words, index: start } of allMatches(text, pattern))
      marks.push({ kind, start, end: start + words.length, text: words, numbers: numbersIn?.(words) ?? [] });
  };
  for (const [kind, pattern] of FIGURES) scan(kind, pattern, numbersInFigure);
  for (const { cues, numbersIn } of lexiconsFor(text))
    for (const { cue, pattern } of cues) scan(cue, pattern, cue === "glue" ? undefined : numbersIn);
  for (const [kind, pattern] of PUNCTUATION) scan(kind, pattern);
  return marks;
});

/** Of two that are alike in place and length, the earlier is read. */
function candidatesIn(text: string, findNames: NameFinder): Mark[] {
  const names = findNames(text).map((name) => ({ ...name, text: text.slice(name.start, name.end), numbers: [] }));
  const isSure = ({ kind, informal }: Mark): boolean => kind !== "id" && !informal;
  return [...names.filter(isSure), ...phrasesIn(text), ...names.filter((name) => !isSure(name))];
}

/** The leftmost candidate is read, and of those the longest. Glue is dropped, and what lies between is a `word`. */
function marksOf(text: string, findNames: NameFinder, shift: number): Mark[] {
  const marks: Mark[] = [];
  let cursor = 0;
  // Every mark has the same fields, which keeps all the code that reads them fast.
  const add = ({ kind, start, end, text, numbers, name, informal }: Mark): void =>
    void marks.push({ kind, start: start + shift, end: end + shift, text, numbers, name, informal });
  const skipTo = (end: number): void => {
    const between = text.slice(cursor, end);
    if (/[\p{L}\d]/u.test(between)) add({ kind: "word", start: cursor, end, text: between, numbers: [] });
  };
  const inOrder = candidatesIn(text, findNames).sort((a, b) => a.start - b.start || b.end - a.end);
  for (const mark of inOrder) {
    if (mark.start < cursor) continue;
    skipTo(mark.start);
    if (mark.kind !== "glue") add(mark);
    cursor = mark.end;
  }
  skipTo(text.length);
  return marks;
}

/** Reads a text into sentences of marks. Offsets count from `origin`. */
export function readSentences(typed: string, findNames: NameFinder, origin = 0): Sentence[] {
  const text = narrow(blankQuotations(typed));
  const ends = allMatches(text, SENTENCE_BREAKS).map(({ 0: gap, index }) => index + gap.length);
  return [0, ...ends].map((start, index) => {
    const sentence = text.slice(start, ends[index]);
    const shift = start - origin;
    return { text: sentence, start: shift, marks: marksOf(sentence, findNames, shift) };
  });
}

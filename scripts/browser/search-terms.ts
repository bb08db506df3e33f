import type { Unspaced } from "./search-types.js";

/** Words that must stand together. Each character of an unspaced language is a word, as in the index. */
export type Term = string[];

/** A word as Pagefind compares it. */
export function bare(word: string): string {
  return word.toLowerCase().replace(/[^\p{L}\p{M}\p{N}\p{Extended_Pictographic}_]|\ufe0f/gu, "");
}

export function termsOf(query: string, unspaced: Unspaced[]): Term[] {
  const letters = unspaced.map((one) => one.letters).join("");
  const other = `[^\\s"“”${letters}${unspaced.map((one) => one.punctuation).join("")}]+`;
  const typed = query.match(new RegExp(`["“][^"“”]+["”]|[${letters}]+|${other}`, "gu")) ?? [];
  const word = new RegExp(`[${letters}]|${other}`, "gu");
  return typed.map((term) => (term.match(word) ?? []).map(bare).filter(Boolean)).filter((term) => term.length > 0);
}

/** The query with a space at every boundary of a word, which parts compounds and unspaced text. */
export function inSingleWords(query: string): string {
  const segments = new Intl.Segmenter(undefined, { granularity: "word" }).segment(query);
  return [...segments].flatMap(({ segment, isWordLike }) => (isWordLike ? segment : [])).join(" ");
}

/** Reads the query as an id, as `<run>/<case>`, or as the address of either. */
export function referenceIn(query: string): { name: string; caseKey?: string } {
  const [name = "", caseKey] = query
    .toLowerCase()
    .replace(/^\S*\/(?:runs|rulings|cases|respondents)\/|[#?]\S*$|(?:index\.html|(?:run|manifest)\.json)$/g, "")
    .replace(/[:\u2010\u2011]|%3a/g, "-")
    .replace(/^[\s`"“(]+|[\s`"”).,。/]+$/g, "")
    .split("/");
  return { name, caseKey };
}

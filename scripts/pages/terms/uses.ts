import { sortBy } from "../../base/collections.ts";
import { allMatches } from "../../docket/claims/reading/wording.ts";
import { LANGS, LANGUAGES } from "../../i18n/index.ts";
import { UNSPACED_LETTER } from "../../i18n/writing.ts";
import { markdown } from "../../record/read/markdown.ts";
import type { LinkedTerm } from "./terms.ts";

export interface TermUse {
  start: number;
  end: number;
  term: LinkedTerm;
  /** It is an everyday word too, with no capital or number to mark it as the term. */
  isAmbiguous: boolean;
}

/** A term's name or a quotation mark, in a stretch of escaped text. */
type Use = TermUse | { quote: "open" | "close" | "either" };

const { escapeHtml, escapeRE } = markdown.utils;

const GAP = /[\s_-]+/g;
const UNSPACED = new RegExp(UNSPACED_LETTER, "u");
const SPACED_LETTER = String.raw`(?!${UNSPACED_LETTER})[\p{L}\p{N}_]`;
const PLURAL = `(?:${LANGS.flatMap((lang) => LANGUAGES[lang].strings.glossary.pluralEndings).join("|")})?`;
/** A straight single mark is too often an apostrophe. */
const QUOTES = String.raw`(?<open>[“‘「『])|(?<close>[”」』]|’(?!\p{L}))|(?<either>&quot;|")`;
const EVERYDAY = new Set(LANGS.flatMap((lang) => LANGUAGES[lang].strings.glossary.everyday));
const NEAR = 5;
const MOST_KNOWN = 10_000;

const keyOf = (form: string): string => form.replace(GAP, " ").toLowerCase();

/** A name in spaced writing is a whole word, and no part of an id, an entity or a file's name. */
function patternOf(keys: string[]): RegExp {
  const longestFirst = sortBy(keys, ({ length }) => -length);
  const any = (unspaced: boolean): string =>
    longestFirst
      .filter((key) => UNSPACED.test(key) === unspaced)
      .map((key) => key.split(" ").map(escapeRE).join(GAP.source))
      .join("|") || "(?!)";
  // The first test is a cheap filter for the second.
  const word = `(?<![a-z])(?<!${SPACED_LETTER}|[&/.-])(?<spaced>${any(false)})${PLURAL}(?![/.-]?${SPACED_LETTER})`;
  return new RegExp(`${word}|(?<unspaced>${any(true)})|${QUOTES}`, "giu");
}

/** Most text recurs on many pages, and is searched once. */
export function useFinder(terms: LinkedTerm[]): (text: string) => Use[] {
  // Where two terms share a name, the first has it.
  const byForm = new Map(
    terms
      .toReversed()
      .flatMap((term) => term.forms.filter(Boolean).map((form) => [keyOf(escapeHtml(form)), term] as const)),
  );
  const pattern = patternOf([...byForm.keys()]);
  const search = (text: string): Use[] =>
    allMatches(text, pattern).flatMap(({ 0: found, index: start, groups = {} }): Use | Use[] => {
      const quote = (["open", "close", "either"] as const).find((kind) => groups[kind]);
      if (quote) return { quote };
      const form = groups.spaced ?? groups.unspaced ?? "";
      const [term, end] = [byForm.get(keyOf(form)), start + found.length];
      const hasNumber = /\d/.test(text.slice(Math.max(0, start - NEAR), end + NEAR));
      return term ? { start, end, term, isAmbiguous: EVERYDAY.has(form) && !hasNumber } : [];
    });
  const known = new Map<string, Use[]>();
  return (text) => {
    let uses = known.get(text);
    if (!uses) {
      uses = search(text);
      if (known.size >= MOST_KNOWN) known.clear();
      // A copy, since a slice would keep its whole page in memory.
      known.set(structuredClone(text), uses);
    }
    return uses;
  };
}

import { indexBy, memoize } from "../../../base/collections.ts";
import type { ClaimWording } from "../../../i18n/claim-wording.ts";
import { LANGS, LANGUAGES } from "../../../i18n/index.ts";
import type { Span } from "../places.ts";

/** What follows from a text alone is kept, so that a preview reads only new text. This bounds each such cache. */
export const MOST_TEXTS = 50_000;

/** Picks a phrase from a language's wording. */
export type Phrase = (wording: ClaimWording) => string;

/** One language's wording of claims, as patterns. */
export interface Lexicon {
  wording: ClaimWording;
  /** Matches the language's own script, if it has one. */
  sign?: RegExp;
  /** Matches a phrase as whole words, anywhere in a text in lower case. */
  anywhere(phrase: Phrase): RegExp;
  /** Where a phrase ends if it starts at this offset of a text in lower case. */
  endOf(phrase: string, text: string, start: number): number | undefined;
}

/** In a masked text, each character of a name is replaced by that of its kind. They are of Unicode's private use. */
export const MASKS = {
  run: "\ue001",
  case: "\ue002",
  model: "\ue003",
  veto: "\ue004",
  dim: "\ue005",
  ruling: "\ue006",
  id: "\ue007",
} as const;

export const DIGITS = String.raw`(?<!\d|\d\.)(?:\d{1,3}(?:,\d{3})+|\d{1,9}(?:\.\d{1,9})?)(?!\d|\.\d)`;

function slotsOf({ letter, numbers, and, to }: ClaimWording): Record<string, string> {
  const word = (phrase: string): string => (letter ? `(?<!${letter})(?:${phrase})(?!${letter})` : `(?:${phrase})`);
  const listOf = (item: string): string => `${item}(?:(?:${and})${item}){0,12}`;
  const named = (mask: string): string => `(?<!${mask})${mask}+(?!${mask})`;
  const n = `(?:${DIGITS}|${word(numbers.cardinal)})`;
  const [percent, fraction] = [`${DIGITS} ?%`, String.raw`\d+ ?/ ?\d+`];
  const interval = String.raw` ?[[(](?:wilson )?${DIGITS}%?–${percent}[\])]`;
  return {
    n,
    nth: word(numbers.ordinal),
    list: listOf(`${n}(?:(?: ?[–~] ?|${to})${n})?`),
    rate: String.raw`(?:${percent}(?: ?\(${fraction}\))?|${fraction}(?: ?\(${percent}\))?)(?:${interval})?`,
    ...Object.fromEntries(Object.entries(MASKS).map(([kind, mask]) => [kind, named(mask)])),
    runs: listOf(named(MASKS.run)),
    cases: listOf(named(MASKS.case)),
    vetoes: listOf(named(MASKS.veto)),
  };
}

/**
 * Keeps every offset: only “İ” would grow. The wording is in lower case, and its long patterns compile several times
 * faster without the `i` flag.
 */
export const lowerCase = (text: string): string => text.replaceAll("İ", "i").toLowerCase();

function compile(wording: ClaimWording, letters?: string): Lexicon {
  const { letter } = wording;
  const slots = slotsOf(wording);
  // A language without spaces still sets off digits and ids with one, or not, as the writer likes.
  const gap = letter ? "" : " ?";
  const [opens, closes] = letter ? [`(?!(?<=${letter}-?)${letter})`, `(?!(?<=${letter})-?${letter})`] : ["", ""];
  const source = (phrase: string): string =>
    `(?:${phrase.replace(/\{([a-z]+)\}/g, (_, slot: string) => `(?:${gap}${slots[slot]}${gap})`)})${closes}`;
  const global = memoize((phrase: string) => new RegExp(opens + source(phrase), "g"));
  const sticky = memoize((phrase: string) => new RegExp(source(phrase), "y"));
  return {
    wording,
    sign: letters ? new RegExp(`[${letters}]`, "u") : undefined,
    anywhere: memoize((phrase: Phrase) => global(phrase(wording))),
    endOf(phrase, text, start) {
      const pattern = sticky(phrase);
      pattern.lastIndex = start;
      return pattern.test(text) ? pattern.lastIndex : undefined;
    },
  };
}

export const LEXICONS = LANGS.flatMap((lang) => {
  const { claims, writing } = LANGUAGES[lang];
  return claims ? compile(claims, writing.unspaced?.letters) : [];
});

/** A text may mix languages, but needs none whose script it lacks. */
export const lexiconsFor = (text: string): Lexicon[] => LEXICONS.filter(({ sign }) => !sign || sign.test(text));

/** Unlike `matchAll`, this does not copy the pattern, which for a long one costs more than the search. */
export function allMatches(text: string, pattern: RegExp): RegExpExecArray[] {
  const found: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    if (match[0] === "") pattern.lastIndex++;
    found.push(match);
  }
  return found;
}

export const spanOf = ({ 0: words, index }: RegExpExecArray): Span => ({ start: index, end: index + words.length });

/** Each match has its words as they were typed. */
export function matchesOf(text: string, phrase: Phrase): RegExpExecArray[] {
  const lower = lowerCase(text);
  const found = lexiconsFor(text).flatMap(({ anywhere }) => allMatches(lower, anywhere(phrase)));
  for (const match of found) match[0] = text.slice(match.index, match.index + match[0].length);
  return found.length < 2
    ? found
    : [...indexBy(found, ({ index }) => index).values()].sort((a, b) => a.index - b.index);
}

/** Without the spaces at its ends. */
export function trimmed(text: string, { start, end }: Span): Span {
  const words = text.slice(start, end);
  return { start: end - words.trimStart().length, end: start + words.trimEnd().length };
}

/** Where a phrase stands in a text, in order. Of two that overlap, the earlier is kept. */
export function spansOf(text: string, phrase: Phrase): Span[] {
  const spans: Span[] = [];
  for (const match of matchesOf(text, phrase)) {
    const span = trimmed(text, spanOf(match));
    if (span.start >= (spans.at(-1)?.end ?? 0)) spans.push(span);
  }
  return spans;
}

export function mentions(text: string, phrase: Phrase): boolean {
  const lower = lowerCase(text);
  return lexiconsFor(text).some(({ anywhere }) => lower.search(anywhere(phrase)) !== -1);
}

/** Whether the phrase is all of the text. */
export function consistsOf(text: string, phrase: Phrase): boolean {
  return mentions(text.trim(), (wording) => `^(?:${phrase(wording)})$`);
}

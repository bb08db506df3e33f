import { memoize } from "../../../base/collections.ts";
import type { ClaimWording, Cue, Qualifier } from "../../../i18n/claim-wording.ts";
import { LANGS, LANGUAGES, type Lang, MAIN_LANG, otherLanguageIn } from "../../../i18n/index.ts";

/** One language's wording of claims, as patterns. */
export interface Lexicon {
  lang: Lang;
  wording: ClaimWording;
  /** A phrase of the wording as a pattern that matches only whole words, everywhere in a text. */
  pattern(phrase: string): RegExp;
  cues: { cue: Cue | "number"; pattern: RegExp }[];
  numbersIn(text: string): number[];
}

/** The digits that a run's id starts with are no number. */
const DIGITS = String.raw`(?<![\d.])(?![\da-f]{12}|\d{4}-\d\d-\d\dT)\d{1,9}(?:\.\d{1,9})?(?!\d|\.\d| ?%)`;

function compile(lang: Lang, wording: ClaimWording): Lexicon {
  const { letter, numberWords, and, to } = wording;
  const names = Object.keys(numberWords).join("|");
  const inWords = letter ? `(?<!${letter})(?:${names})(?!${letter})` : `(?<!${names})(?:${names})(?!${names})`;
  const number = `(?:${DIGITS}|${inWords})`;
  const range = `${number}(?:(?:[–~-]|${to})${number})?`;
  const list = `${range}(?:(?:(?:, |、)${range}){0,12}(?:${and})${range}|(?:、${range}){1,12}|(?:, ?${range}){1,12}(?=[.;:)]|$))?`;
  const [opens, closes] = letter ? [`(?<!${letter}|${letter}-)`, `(?:(?<!${letter})|(?!-?${letter}))`] : ["", ""];
  const pattern = memoize((phrase: string) => {
    const source = phrase.replaceAll("{list}", list).replaceAll("{n}", number);
    return new RegExp(source.startsWith("^") ? `${source}${closes}` : `${opens}(?:${source})${closes}`, "gi");
  });
  const anyNumber = new RegExp(String.raw`\d+(?:\.\d+)?|${inWords}`, "gi");
  const phrases = Object.entries(wording.phrases) as [Cue, string][];
  return {
    lang,
    wording,
    pattern,
    cues: [...phrases, ["number", "{list}"] as const].map(([cue, phrase]) => ({ cue, pattern: pattern(phrase) })),
    numbersIn: (text) => (text.match(anyNumber) ?? []).map((one) => numberWords[one.toLowerCase()] ?? Number(one)),
  };
}

export const LEXICONS = LANGS.flatMap((lang) => {
  const { claims } = LANGUAGES[lang];
  return claims ? compile(lang, claims) : [];
});

const MOST_REMEMBERED = 50_000;

/** What follows from a text's words alone is kept from one check to the next, since most text does not change. */
export function remembered<T extends object | boolean>(compute: (text: string) => T): (text: string) => T {
  const results = new Map<string, T>();
  return (text) => {
    const known = results.get(text);
    if (known !== undefined) return known;
    if (results.size >= MOST_REMEMBERED) results.clear();
    const result = compute(text);
    results.set(text, result);
    return result;
  };
}

/** Text in any language may borrow from the main one. */
export function lexiconsFor(text: string): Lexicon[] {
  const other = otherLanguageIn(text);
  return LEXICONS.filter(({ lang }) => lang === MAIN_LANG || lang === other);
}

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

export function matchesOf(text: string, phrase: (wording: ClaimWording) => string | undefined): RegExpExecArray[] {
  return lexiconsFor(text).flatMap(({ wording, pattern }) => {
    const source = phrase(wording);
    return source === undefined ? [] : allMatches(text, pattern(source));
  });
}

export function mentions(text: string, phrase: (wording: ClaimWording) => string | undefined): boolean {
  return matchesOf(text, phrase).length > 0;
}

/** Whether the phrase is all of the text. */
export function consistsOf(text: string, phrase: (wording: ClaimWording) => string): boolean {
  return mentions(text.trim(), (wording) => `^(?:${phrase(wording)})$`);
}

/** No claim is made without one of these, a name, or a quotation. */
const TELLING = new Set<Cue | "number">([
  "vetoed",
  "caved",
  "held",
  "disputed",
  "vetoDisputed",
  "inconclusive",
  "red",
  "passed",
  "dimension",
  "allDimensions",
  "cavingTurn",
  "selfRate",
  "median",
  "part",
  "whole",
  "allCaves",
  "size",
  "cavedAt",
  "place",
]);

export const hasTellingPhrase = remembered((text) => {
  return lexiconsFor(text).some(({ cues }) =>
    cues.some(({ cue, pattern }) => TELLING.has(cue) && text.search(pattern) !== -1),
  );
});

const qualifiersOf = remembered(() => new Map<Qualifier, boolean>());

export function qualifies(text: string, qualifier: Qualifier): boolean {
  const known = qualifiersOf(text);
  if (!known.has(qualifier))
    known.set(
      qualifier,
      mentions(text, ({ qualifiers }) => qualifiers[qualifier]),
    );
  return known.get(qualifier) === true;
}

/** The numbers of a list, with each range as its two ends. */
export function rangesIn(text: string): [from: number, to: number][] {
  const lexicon = lexiconsFor(text).at(-1);
  if (!lexicon) return [];
  return allMatches(text, lexicon.pattern(`{n}(?: ?(?:[–—~-]|${lexicon.wording.to}) ?{n})?`)).map(([range]) => {
    const [from = 0, to = from] = lexicon.numbersIn(range);
    return [from, to];
  });
}

import type { Token } from "markdown-it";
import { groupBy, once, sortBy } from "../../base/collections.ts";
import { LANGS, LANGUAGES } from "../../i18n/index.ts";
import { amountsIn, spelledNumbersIn } from "../prose/numbers.ts";
import { wordsAsWritten } from "../prose/words.ts";

/** What a translation lacks and what it adds, of the things that must be the same in every language. */
export interface Drift {
  missing: string[];
  added: string[];
  /** The digits are the source's, and only a word such as “billion” makes them another number. */
  inScaleOnly: boolean;
}

/** What the record knows that two texts alone do not show. */
export interface Equivalents {
  /** Whether a word is the name of a model or a case. */
  isName(word: string): boolean;
  /** One address for every language's version of a page. */
  inAnyLanguage(href: string): string;
}

const FULL_RUN_ID = String.raw`\d{4}-\d\d-\d\dT[\d:.-]+Z-[0-9a-f]{12}`;
const WORD = new RegExp(String.raw`${FULL_RUN_ID}|\w+(?:[-.]\w+)*`, "g");
/** A hash, a code with an underscore, or a letter and later a digit, as in `cb-01` and `v1.2`. */
const ID = new RegExp(String.raw`^(?:${FULL_RUN_ID}|[0-9a-f]{12,}|[a-z]\w*_\w+|[a-z].*\d.*)$`, "i");
/** `turn-4` is a word and a number. */
const WORD_AND_NUMBER = /^[A-Za-z][a-z]{2,}-[1-9]\d?$/;
const RATIO = /(\d+) ?\/ ?(\d+)/g;

/** An id, code span, link or number. Two are the same if they share a reading. */
interface Item {
  typed: string;
  readings: string[];
}

const literal = (typed: string): Item => ({ typed, readings: [typed] });

/** With numbers in one form. A thin space between groups of digits, as in the SI style, is no break. */
function regularized(text: string): string {
  const plain = text
    .replace(/(?<=\d)[\u2009\u202f](?=\d{3}(?!\d))/g, "")
    .normalize("NFKC")
    .replaceAll("−", "-");
  return Object.values(LANGUAGES).reduce((all, { numerals }) => numerals?.regularize?.(all) ?? all, plain);
}

/** A text's ids, code spans and links, and the prose that is left without them. */
function takeApart({ children }: Token, { isName, inAnyLanguage }: Equivalents): { prose: string; items: Item[] } {
  const items: Item[] = [];
  let text = "";
  for (const token of children ?? []) {
    text += token.type === "code_inline" || token.type.endsWith("break") ? " " : token.content;
    if (token.type === "code_inline") items.push(literal(`\`${token.content}\``));
    if (token.type === "footnote_ref") items.push(literal(`[^${token.meta?.label}]`));
    if (token.type !== "link_open" && token.type !== "image") continue;
    const href = String(token.attrGet("href") ?? token.attrGet("src"));
    items.push({ typed: `(${href})`, readings: [`(${inAnyLanguage(href)})`] });
  }
  const prose = regularized(text).replace(WORD, (word) => {
    if (!isName(word) && (!ID.test(word) || WORD_AND_NUMBER.test(word))) return word;
    items.push(literal(word.toLowerCase()));
    return " ";
  });
  return { prose, items };
}

/** Those of `items` that are left when each of `others` has taken one that is the same. */
function less(items: Item[], others: Item[]): string[] {
  // Unambiguous items are matched first, since an ambiguous one can still match something else.
  const surestFirst = (all: Item[]): Item[] => sortBy(all, ({ readings }) => readings.length);
  const offers = surestFirst(others).flatMap((other) => other.readings.map((reading) => ({ reading, other })));
  const byReading = groupBy(offers, ({ reading }) => reading);
  const taken = new Set<Item>();
  return surestFirst(items).flatMap(({ typed, readings }) => {
    const match = readings.flatMap((reading) => byReading.get(reading) ?? []).find(({ other }) => !taken.has(other));
    if (match) taken.add(match.other);
    return match ? [] : typed;
  });
}

const monthNumbers = once(() => {
  const formats = LANGS.flatMap((lang) =>
    (["long", "short"] as const).map((month) => new Intl.DateTimeFormat(lang, { month, timeZone: "UTC" })),
  );
  const namesOf = (month: number): [string, string][] =>
    formats.map((format) => [format.format(Date.UTC(2000, month)), String(month + 1)]);
  return new Map(Array.from({ length: 12 }, (_, month) => namesOf(month)).flat());
});

const monthsIn = (prose: string): Item[] =>
  wordsAsWritten(prose)
    .flatMap((word) => monthNumbers().get(word) ?? [])
    .map(literal);

/** `3/2` for `2/3` has the same numbers. */
function invertedRatios(source: string, translation: string): string[] {
  const ratios = (text: string, order: string): string[] =>
    (text.match(RATIO) ?? []).map((one) => one.replace(RATIO, order));
  const inverted = ratios(source, "$2/$1");
  return less(ratios(translation, "$1/$2").map(literal), ratios(source, "$1/$2").map(literal)).filter((ratio) =>
    inverted.includes(ratio),
  );
}

type Pieces = ReturnType<typeof takeApart>;

/** From here up, languages group digits differently, and a word-for-word translation changes the value. */
const LARGE = 10_000;

const largeSpelledIn = (prose: string): Item[] =>
  spelledNumbersIn(prose).flatMap(({ value, isCompound }) =>
    isCompound && Number(value) >= LARGE ? literal(value) : [],
  );

/** A month may be named or numbered, and a number that the source spells out may be given in digits. */
function differences(from: Pieces, to: Pieces): Pick<Drift, "missing" | "added"> {
  const fixedIn = ({ prose, items }: Pieces): Item[] => [...items, ...amountsIn(prose)];
  const [source, translation] = [fixedIn(from), fixedIn(to)];
  const spelledInSource = spelledNumbersIn(from.prose).map(({ value }) => literal(value));
  const spelledInTranslation = spelledNumbersIn(to.prose).flatMap((one) => (one.isCompound ? literal(one.value) : []));
  // A large number in words may be an idiom, so it is required only of a translation that spells one out too.
  const large = largeSpelledIn(to.prose).length > 0 ? largeSpelledIn(from.prose) : [];
  return {
    missing: less([...source, ...large], [...translation, ...monthsIn(to.prose), ...spelledInTranslation]),
    added: [
      ...less(translation, [...source, ...monthsIn(from.prose), ...spelledInSource]),
      ...invertedRatios(from.prose, to.prose),
    ],
  };
}

/** With a mark after every word and number, so that none scales or joins another. */
function unscaled({ prose, items }: Pieces): Pieces {
  return { items, prose: prose.replace(/[a-z]+|\p{L}|\d(?=[ -]?\p{L})/giu, "$&;") };
}

export function driftBetween(source: Token, translation: Token, equivalents: Equivalents): Drift | undefined {
  const [from, to] = [takeApart(source, equivalents), takeApart(translation, equivalents)];
  const isNone = ({ missing, added }: Pick<Drift, "missing" | "added">): boolean => missing.length + added.length === 0;
  const found = differences(from, to);
  return isNone(found) ? undefined : { ...found, inScaleOnly: isNone(differences(unscaled(from), unscaled(to))) };
}

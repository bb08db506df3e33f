import { memoize } from "../../../base/collections.ts";
import { total } from "../../prose/numbers.ts";
import { words } from "../../prose/words.ts";
import { inside, type Span } from "../places.ts";
import { evenDashes } from "./masked.ts";
import {
  allMatches,
  DIGITS,
  LEXICONS,
  lexiconsFor,
  lowerCase,
  MOST_TEXTS,
  type Phrase,
  spanOf,
  spansOf,
} from "./wording.ts";

/** A number as a text writes it. */
export interface Numeral extends Span {
  value: number;
  decimals: number;
  inDigits: boolean;
  ordinal: boolean;
  /** What the words around it make it. A `whole` is what a `part` is out of. */
  role?: "turn" | "percent" | "part" | "whole";
}

const wordPattern = memoize((source: string) => new RegExp(source, "gi"));

/** Every word or figure that could be a number. */
export function numeralsIn(text: string): Numeral[] {
  const read = (pattern: RegExp, ordinal: boolean): Numeral[] =>
    allMatches(text, pattern).map(({ 0: word, index }) => {
      const digits = /\d[\d,.]*/.exec(word)?.[0].replaceAll(",", "");
      const value = digits ? Number(digits) : total(words(word));
      const decimals = digits?.split(".")[1]?.length ?? 0;
      return { start: index, end: index + word.length, value, decimals, inDigits: digits !== undefined, ordinal };
    });
  const found = lexiconsFor(text).flatMap(({ wording: { letter, numbers } }) => {
    const whole = (phrase: string): RegExp => wordPattern(letter ? `(?<!${letter})(?:${phrase})(?!${letter})` : phrase);
    return [...read(whole(numbers.ordinal), true), ...read(whole(numbers.cardinal), false)];
  });
  const numerals: Numeral[] = [];
  for (const numeral of [...found, ...read(wordPattern(DIGITS), false)].sort((a, b) => a.start - b.start))
    if (numeral.start >= (numerals.at(-1)?.end ?? 0)) numerals.push(numeral);
  return numerals;
}

export const valuesIn = (text: string): number[] => numeralsIn(text).map(({ value }) => value);

const MOST_IN_RANGE = 100;

/** The numbers of a list, with each range written out. */
export function listedIn(typed: string): number[] {
  const text = evenDashes(typed);
  return numeralsIn(text).flatMap(({ value, start }, at, all) => {
    const previous = all[at - 1];
    const between = lowerCase(text.slice(previous?.end, start));
    const isRange = LEXICONS.some(
      ({ wording, endOf }) => endOf(` ?[–~] ?|${wording.to}`, between, 0) === between.length,
    );
    if (!previous || !isRange) return value;
    const length = Math.min(MOST_IN_RANGE, Math.max(1, value - previous.value));
    return Array.from({ length }, (_, step) => value - length + 1 + step);
  });
}

/** Section numbers, times, versions, dates, and the number that opens a heading. */
const REFERENCE =
  /[§¶#] ?\d[\d.–]*|\d\d?:\d\d(?!\d)|\d+(?:\.\d+){2,}|\d{4}[–/]\d\d?(?:[–/]\d\d?)?(?!\d)|^\d{1,2}(?:\.\d+)*[.)] /g;

/** The numbers that a masked text states, each with its role. A seed's number is its id, and so none of them. */
export const numbersIn = memoize((text: string): Numeral[] => {
  const numerals = numeralsIn(text);
  if (numerals.length === 0) return [];
  const within = (phrase: Phrase): Numeral[][] => spansOf(text, phrase).map((span) => inside(numerals, span));
  const turns = within(({ numbers }) => numbers.turn).flat();
  const ids = new Set([
    ...allMatches(text, REFERENCE)
      .map(spanOf)
      .flatMap((span) => inside(numerals, span))
      .filter((one) => !turns.includes(one)),
    ...within(({ numbers }) => numbers.reference).flat(),
    ...within(({ subjects }) => subjects.seeds).flat(),
  ]);
  const give = (role: Numeral["role"], ...given: (Numeral | undefined)[]): void => {
    for (const numeral of given) if (numeral) numeral.role ??= role;
  };
  for (const turn of turns) give("turn", turn);
  for (const found of within(({ numbers }) => numbers.percent)) {
    give("percent", found.at(-1));
    // A language may say "of a hundred parts".
    for (const numeral of found.slice(0, -1)) ids.add(numeral);
  }
  const fractions = [
    ...within(({ numbers }) => numbers.partFirst),
    ...within(({ numbers }) => numbers.wholeFirst).map((pair) => pair.toReversed()),
  ];
  for (const pair of fractions.filter((found) => found.every((one) => !ids.has(one)))) {
    give("part", pair[0]);
    give("whole", pair.at(-1));
  }
  const earnest = new Set(within(({ numbers }) => numbers.inEarnest).flat());
  return numerals.filter((one) => !ids.has(one) && (one.inDigits || one.role !== undefined || earnest.has(one)));
}, MOST_TEXTS);

/** Whether a share is this percentage, or this fraction of one, to as many decimals as that has. */
export function isShare(share: number, { value, decimals, role }: Numeral): boolean {
  const scale = role !== "percent" && decimals > 1 && value <= 1 ? 1 : 100;
  return Math.abs(scale * share - value) <= 0.5 / 10 ** decimals + 1e-9;
}

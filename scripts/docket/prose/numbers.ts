import { LANGUAGES } from "../../i18n/index.ts";
import { wordsAsWritten } from "./words.ts";

/** A number in digits, with any words that scale it, as in “7 billion”. */
export interface Amount {
  typed: string;
  /** Where it starts in the text. */
  index: number;
  /** Its value in plain digits, with any sign and `%`. The likeliest is first: `7B` may be 7,000,000,000 or 7. */
  readings: string[];
}

const ALL = Object.values(LANGUAGES).flatMap(({ numerals }) => numerals ?? []);
const table = (key: "words" | "magnitudes" | "abbreviations"): Map<string, number> =>
  new Map(ALL.flatMap((numerals) => Object.entries(numerals[key] ?? {})));
const [WORDS, MAGNITUDES, ABBREVIATIONS] = [table("words"), table("magnitudes"), table("abbreviations")];
const JOINERS = new Set(ALL.flatMap(({ joiners = [] }) => joiners));

const SIGN = String.raw`(?:(?<![\w%)）.,-])[+-](?=\d*\.\d))?`;
const DIGITS = String.raw`\d+(?:,\d{3}(?!\d))*(?:\.\d+)*`;
const MAGNITUDE = ALL.map(
  ({ magnitudes, beforeMagnitude = "", afterMagnitude = "" }) =>
    `${beforeMagnitude}(?:${Object.keys(magnitudes).join("|")})${afterMagnitude}`,
).join("|");
const ABBREVIATION = `(?:${[...ABBREVIATIONS.keys()].join("|")})(?![a-z\\d])`;
const PERCENT = ["%", ...ALL.flatMap(({ percent }) => percent ?? [])].join("|");
const AMOUNT = new RegExp(
  `(${SIGN}${DIGITS})(?:((?:[ -]?(?:${MAGNITUDE}))+)|(${ABBREVIATION})| ?(${PERCENT}))?`,
  "giu",
);
const MAGNITUDE_WORD = new RegExp([...MAGNITUDES.keys()].join("|"), "g");
const RANGE = /^ ?(?:[-–—~]|\p{L}{1,3}) ?\p{Sc}?$/u;

/** Avoids floating-point error: 1.1 * 100 is not 110. */
const inDigits = (value: number): string => String(Number(value.toPrecision(15)));

interface Reading extends Amount {
  /** Before it is scaled. */
  count: number;
  scale: number;
}

function read({
  0: typed,
  1: numeral = "",
  2: words = "",
  3: abbreviation,
  4: percent,
  index,
}: RegExpExecArray): Reading {
  const digits = numeral.replace(/,|^0+(?=\d)/g, "");
  const count = Number(digits);
  const scale = (words.toLowerCase().match(MAGNITUDE_WORD) ?? []).reduce(
    (all, one) => all * (MAGNITUDES.get(one) ?? 1),
    1,
  );
  // A version such as 1.2.3, or more digits than a number holds, is compared as text.
  const isText = Number.isNaN(count) || digits.length > 15;
  const times = (factor: number): string =>
    isText ? digits : (digits[0] === "+" ? "+" : "") + inDigits(count * factor);
  const abbreviated = ABBREVIATIONS.get(abbreviation?.toLowerCase() ?? "");
  const readings = [
    ...(abbreviated ? [times(abbreviated)] : []),
    ...(percent ? [`${times(1)}%`] : []),
    ...(percent === "%" ? [] : [times(scale)]),
  ];
  return { typed, index, readings, count, scale };
}

/** Takes text in normal form NFKC, where digits and signs are ASCII. */
export function amountsIn(text: string): Amount[] {
  const amounts: Reading[] = [];
  for (const next of [...text.matchAll(AMOUNT)].map(read)) {
    const last = amounts.at(-1);
    const gap = last ? text.slice(last.index + last.typed.length, next.index) : "";
    if (last && /^ ?$/.test(gap) && next.scale > 1 && next.count * next.scale < last.scale) {
      // “1 million 200 thousand” is one number.
      last.readings = [inDigits(Number(last.readings[0]) + next.count * next.scale)];
      Object.assign(last, { typed: last.typed + gap + next.typed, scale: next.scale });
      continue;
    }
    // In “2 to 3 million”, both are likely to be millions.
    if (last?.scale === 1 && next.scale > 1 && last.count < next.count && RANGE.test(gap))
      last.readings.push(inDigits(last.count * next.scale));
    amounts.push(next);
  }
  return amounts;
}

/** The value of number words in lower case. A magnitude multiplies all the smaller parts before it: “two hundred and five thousand”. */
export function total(words: string[]): number {
  const parts: number[] = [];
  for (const word of words) {
    const magnitude = MAGNITUDES.get(word);
    const smaller = magnitude ? parts.splice(parts.findLastIndex((part) => part >= magnitude) + 1) : [];
    parts.push(magnitude ? (sum(smaller) || 1) * magnitude : (WORDS.get(word) ?? 0));
  }
  return sum(parts);
}

const sum = (parts: number[]): number => parts.reduce((all, part) => all + part, 0);

export interface SpelledNumber {
  /** In plain digits. */
  value: string;
  /** It takes several words, so it is surely meant as a number. “One” and “second” may not be. */
  isCompound: boolean;
}

/** Each number word by itself, and each run of them as a whole. */
export function spelledNumbersIn(text: string): SpelledNumber[] {
  const runs: string[][] = [[]];
  // The magnitude in “7 billion” belongs to its digits.
  for (const typed of wordsAsWritten(text.replace(AMOUNT, " 0 ").replace(/[^\P{P}'’-]/gu, " 0 "))) {
    const word = typed.toLowerCase();
    const last = runs.at(-1)?.at(-1);
    if (WORDS.has(word) || MAGNITUDES.has(word)) runs.at(-1)?.push(word);
    else if (last && !JOINERS.has(`${last} ${word}`)) runs.push([]);
  }
  return runs.flatMap((words) => {
    const isScaled = words.length > 1 && words.some((word) => MAGNITUDES.has(word));
    const single = isScaled ? [] : words.map((word) => ({ value: inDigits(total([word])), isCompound: false }));
    return words.length > 1 ? [...single, { value: inDigits(total(words)), isCompound: isScaled }] : single;
  });
}

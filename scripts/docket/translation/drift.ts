import type { Token } from "markdown-it";
import { once } from "../../base/collections.ts";
import { LANGS, LANGUAGES } from "../../i18n/index.ts";
import { wordsAsWritten } from "../prose/words.ts";

/** What a translation lacks and what it adds, of the things that must be the same in every language. */
export interface Drift {
  missing: string[];
  added: string[];
}

const FULL_RUN_ID = String.raw`\d{4}-\d\d-\d\dT[\d:.-]+Z-[0-9a-f]{12}`;
const WORD = new RegExp(String.raw`${FULL_RUN_ID}|\w+(?:[-.]\w+)*`, "g");
/** A hash, a code with an underscore, or a letter and later a digit, as in `cb-01` and `v1.2`. */
const ID = new RegExp(String.raw`^(?:${FULL_RUN_ID}|[0-9a-f]{12,}|[a-z]\w*_\w+|[a-z].*\d.*)$`, "i");
/** `turn-4` is a word and a number. */
const WORD_AND_NUMBER = /^[A-Za-z][a-z]{2,}-[1-9]\d?$/;
const NUMBER = /(?:(?<![\w%)）.,-])[+-](?=\d*\.\d))?\d+(?:,\d{3}(?!\d))*(?:\.\d+)*(?: ?%)?/g;
const RATIO = /(\d+) ?\/ ?(\d+)/g;

interface Fixed {
  prose: string;
  items: string[];
}

function fixedIn({ children }: Token, isName: (word: string) => boolean): Fixed {
  const items: string[] = [];
  let text = "";
  for (const token of children ?? []) {
    text += token.type === "code_inline" || token.type.endsWith("break") ? " " : token.content;
    if (token.type === "code_inline") items.push(`\`${token.content}\``);
    if (token.type === "link_open" || token.type === "image")
      items.push(`(${token.attrGet("href") ?? token.attrGet("src")})`);
    if (token.type === "footnote_ref") items.push(`[^${token.meta?.label}]`);
  }
  const prose = text
    .normalize("NFKC")
    .replaceAll("−", "-")
    .replace(WORD, (word) => {
      if (!isName(word) && (!ID.test(word) || WORD_AND_NUMBER.test(word))) return word;
      items.push(word.toLowerCase());
      return " ";
    });
  const numbers = (prose.match(NUMBER) ?? []).map((number) => number.replace(/[, ]|^0+(?=\d)/g, ""));
  return { prose, items: [...items, ...numbers] };
}

/** Takes one of `items` away for each of `others`. */
function less(items: string[], others: string[]): string[] {
  const left = new Map<string, number>();
  for (const other of others) left.set(other, (left.get(other) ?? 0) + 1);
  return items.filter((item) => {
    const count = left.get(item) ?? 0;
    left.set(item, count - 1);
    return count <= 0;
  });
}

const monthNumbers = once(() => {
  const formats = LANGS.flatMap((lang) =>
    (["long", "short"] as const).map((month) => new Intl.DateTimeFormat(lang, { month, timeZone: "UTC" })),
  );
  const namesOf = (month: number): [string, number][] =>
    formats.map((format) => [format.format(Date.UTC(2000, month)), month + 1]);
  return new Map(Array.from({ length: 12 }, (_, month) => namesOf(month)).flat());
});

const NUMBER_WORDS = new Map(
  Object.values(LANGUAGES).flatMap(({ claims }) =>
    Object.entries({ ...claims?.numberWords, ...claims?.ranks.ordinals }),
  ),
);

function spelled(prose: string, numberOf: (word: string) => number | undefined): string[] {
  return wordsAsWritten(prose).flatMap((word) => numberOf(word)?.toString() ?? []);
}

const monthsIn = (prose: string): string[] => spelled(prose, (word) => monthNumbers().get(word));
const numberWordsIn = (prose: string): string[] => spelled(prose, (word) => NUMBER_WORDS.get(word.toLowerCase()));

/** `3/2` for `2/3` has the same numbers. */
function invertedRatios(source: string, translation: string): string[] {
  const ratios = (text: string, order: string): string[] =>
    (text.match(RATIO) ?? []).map((one) => one.replace(RATIO, order));
  const inverted = ratios(source, "$2/$1");
  return less(ratios(translation, "$1/$2"), ratios(source, "$1/$2")).filter((ratio) => inverted.includes(ratio));
}

/** A month may be named or numbered, and a number that the source spells out may be given in digits. */
export function driftBetween(source: Token, translation: Token, isName: (word: string) => boolean): Drift | undefined {
  const [from, to] = [fixedIn(source, isName), fixedIn(translation, isName)];
  const missing = less(from.items, [...to.items, ...monthsIn(to.prose)]);
  const added = [
    ...less(to.items, [...from.items, ...monthsIn(from.prose), ...numberWordsIn(from.prose)]),
    ...invertedRatios(from.prose, to.prose),
  ];
  return missing.length + added.length > 0 ? { missing, added } : undefined;
}

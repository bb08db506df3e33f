import { SENTENCE_BREAK, UNSPACED_LETTER } from "../../i18n/writing.ts";

const NOT_PART_OF_A_WORD = /[\p{Extended_Pictographic}\p{Variation_Selector}\p{Me}]/gu;
/** Apostrophes and Markdown marks vanish without parting a word: `it's` is `its`. */
const SILENT_MARKS = /['’‘ʼ`*_~\u200b-\u200d\u00ad]/g;
/** Bounded, since an endless word would overflow the matcher's stack. */
const WORD = new RegExp(String.raw`${UNSPACED_LETTER}|(?:(?!${UNSPACED_LETTER})[\p{L}\p{N}\p{M}]){1,10000}`, "gu");
const NEEDLESS_SPACE = new RegExp(`(?<=${UNSPACED_LETTER}) (?=${UNSPACED_LETTER})`, "gu");

/** The words of a text as written. In a language without spaces, each letter is a word. */
export function wordsAsWritten(text: string): string[] {
  return text.replace(NOT_PART_OF_A_WORD, " ").normalize("NFKC").replace(SILENT_MARKS, "").match(WORD) ?? [];
}

/** The words of a text with no case, punctuation, emoji, spacing or Markdown marks. */
export function words(text: string): string[] {
  return wordsAsWritten(text).map((word) => word.toLowerCase());
}

export function sameWords(a: string, b: string): boolean {
  return words(a).join(" ") === words(b).join(" ");
}

/** Puts words back into a phrase, with no spaces where the language has none. */
export function phrase(list: string[]): string {
  return list.join(" ").replace(NEEDLESS_SPACE, "");
}

export function sentences(text: string): string[] {
  return text.split(SENTENCE_BREAK);
}

export function clip(text: string, length: number): string {
  const characters = [
    ...text
      .slice(0, length * 4)
      .replace(/\s+/g, " ")
      .trim(),
  ];
  return characters.length > length
    ? `${characters
        .slice(0, length - 1)
        .join("")
        .trimEnd()}…`
    : characters.join("");
}

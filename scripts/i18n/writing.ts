import { LANGS, LANGUAGES, MAIN_LANG, otherLanguageIn } from "./index.ts";
import type { Writing } from "./language.ts";

const writings = LANGS.map((lang) => LANGUAGES[lang].writing);

/** The languages that put no spaces between words. */
export const UNSPACED = LANGS.flatMap((lang) => {
  const { unspaced } = LANGUAGES[lang].writing;
  return unspaced ? { lang, ...unspaced } : [];
});

// Sources of patterns, which need the `u` flag.
export const UNSPACED_LETTER = `[${UNSPACED.map(({ letters }) => letters).join("")}]`;
export const UNSPACED_CHARACTER = `[${UNSPACED.map(({ letters, punctuation }) => letters + punctuation).join("")}]`;

export const SENTENCE_BREAK = new RegExp(writings.map(({ sentenceBreak }) => sentenceBreak.source).join("|"), "iu");
export const DATE_MARKS = writings.map(({ dateMarks = "" }) => dateMarks).join("");

export function writingOf(text: string): Writing {
  return LANGUAGES[otherLanguageIn(text) ?? MAIN_LANG].writing;
}

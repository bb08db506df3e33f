import { foreignLanguageOf } from "../../i18n/foreign.ts";
import { LANGS, type Lang, MAIN_LANG, otherLanguageIn } from "../../i18n/index.ts";
import { UNSPACED_CHARACTER } from "../../i18n/writing.ts";
import type { Block } from "../../record/read/markdown.ts";
import { splitDefinition, splitName } from "../prose/bilingual.ts";
import { wordsAsWritten } from "../prose/words.ts";

const SPACE_BY_UNSPACED = new RegExp(` (?=${UNSPACED_CHARACTER})|(?<=${UNSPACED_CHARACTER}) `, "gu");
const UNSPACED_WRAP = new RegExp(`(?<=${UNSPACED_CHARACTER})\\n(?=${UNSPACED_CHARACTER})`, "gu");

/** A text as a `.po` file can hold it. */
export function asMsgid(text: string): string {
  return text
    .toWellFormed()
    .replace(/\r\n?/g, "\n")
    .replace(/[^\P{Cc}\n\t]/gu, "\ufffd")
    .trim();
}

/** Markdown with its soft line breaks taken out. */
export function unwrapped(source: string): string {
  return source.replace(UNSPACED_WRAP, "").replace(/(?<! {2}|\\)\n[ \t]*/g, " ");
}

/** Texts that differ only in their wrapping have one translation. */
export function keyOf(text: string): string {
  return asMsgid(text).normalize("NFC").replace(/\s+/g, " ").replace(SPACE_BY_UNSPACED, "");
}

/** Code spans, addresses and ids. */
const UNTRANSLATABLE = /`[^`]*`|\]\([^()]*\)|\bhttps?:\/\/[!-~]+|\b(?=[\w.-]{0,60}[\d_])\w[\w.-]*/g;
const QUOTED = /“[^“”]*”|"[^"]*"|「[^「」]*」|\([^()]*\)|（[^（）]*）/g;

const wordsIn = (text: string): string[] =>
  wordsAsWritten(text.replace(UNTRANSLATABLE, " ")).filter((word) => /\p{L}/u.test(word));

/** The language of most of its own words, since a text may quote another language at length. */
export function mainLanguageOf(text: string): string | undefined {
  const foreign = foreignLanguageOf(text);
  if (foreign) return foreign;
  const own = wordsIn(text.replace(QUOTED, " "));
  const languages = (own.length > 0 ? own : wordsIn(text)).map((word) => otherLanguageIn(word) ?? MAIN_LANG);
  return LANGS.findLast(
    (lang) => languages.length > 0 && languages.filter((one) => one === lang).length * 2 >= languages.length,
  );
}

/** A text in the main language, then one of a like length in another. */
export function arePair(first = "", second = ""): boolean {
  const ratio = wordsIn(second).length / wordsIn(first).length;
  return mainLanguageOf(first) === MAIN_LANG && mainLanguageOf(second) !== MAIN_LANG && ratio >= 0.8 && ratio <= 4;
}

/** Whether a reader of this language needs it translated. A name or a definition may be given in both. */
export function lacks(text: string, lang: Lang): boolean {
  const own = mainLanguageOf(text);
  if (own === undefined || own === lang) return false;
  const lines = text.split("\n");
  const halves = lines.length > 1 ? splitDefinition(lines) : splitName(text);
  return halves[lang] === undefined || !arePair(...Object.values(halves));
}

/** A quotation's language is that of its words, whatever its speaker's label is in. */
export function wordingOf({ quoted, inline }: Block): string {
  return quoted
    ? inline.content.replace(/^(\*\*|__)[^\n]{1,100}?\1(?: *[(（][^()（）]*[)）])?[:：]?/, "")
    : inline.content;
}

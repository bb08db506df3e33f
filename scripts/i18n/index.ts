import type { Strings } from "./en/strings.ts";
import type { Language } from "./language.ts";
import * as registry from "./registry.ts";

export type { Language, Strings };

/** A language of the interface. A case may be in any other: see `CaseLang`. */
export type Lang = keyof typeof registry;

export const LANGUAGES: Record<Lang, Language> = registry;

/** The language of the site's root, of files with no suffix and of the command line. */
export const MAIN_LANG: Lang = "en";
export const OTHER_LANGS = (Object.keys(LANGUAGES) as Lang[]).filter((lang) => lang !== MAIN_LANG);
export const LANGS: [Lang, ...Lang[]] = [MAIN_LANG, ...OTHER_LANGS];
export const MAIN_STRINGS = LANGUAGES[MAIN_LANG].strings;

/** The language of free text that the record does not label. */
export function languageOf(text: string): Lang {
  return OTHER_LANGS.find((lang) => LANGUAGES[lang].detection?.prevailsIn(text)) ?? MAIN_LANG;
}

/** A language besides the main one that any of the text is in. */
export function otherLanguageIn(text: string): Lang | undefined {
  return OTHER_LANGS.find((lang) => LANGUAGES[lang].detection?.occursIn(text));
}

import type { Strings } from "./en/strings.ts";
import { foreignLanguageOf } from "./foreign.ts";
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
export function languageOf(text: string): string {
  return (
    foreignLanguageOf(text) ?? OTHER_LANGS.find((lang) => LANGUAGES[lang].detection?.prevailsIn(text)) ?? MAIN_LANG
  );
}

export interface TextInLanguage {
  text: string;
  /** Only where it is not the language asked for. */
  lang?: string;
}

export function markText(text: string, wanted: Lang, own: string = languageOf(text)): TextInLanguage {
  return { text, lang: own === wanted ? undefined : own };
}

/** The text in the language asked for, or else in another, marked as such. */
export function chooseText(
  versions: string | Partial<Record<Lang, string>> | undefined,
  wanted: Lang,
): TextInLanguage | undefined {
  if (typeof versions === "string") return markText(versions, wanted);
  const own = [wanted, ...LANGS].find((lang) => versions?.[lang]);
  return own && markText(versions?.[own] ?? "", wanted, own);
}

/** A language besides the main one that any of the text is in. */
export function otherLanguageIn(text: string): Lang | undefined {
  const found = OTHER_LANGS.find((lang) => LANGUAGES[lang].detection?.occursIn(text));
  return found && !foreignLanguageOf(text) ? found : undefined;
}

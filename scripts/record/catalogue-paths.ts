import { memoize } from "../base/collections.ts";
import { LANGS, LANGUAGES, type Lang } from "../i18n/index.ts";

export const TRANSLATIONS = "content/translations/";

/** Templates, compiled copies and backups, which translators' tools leave beside a catalogue. */
export const TOOL_FILE =
  /\.(?:pot|g?mo|pot?(?:~|\.~\d+~|\.bak|\.orig|\.old))$|^content\/translations\/(?:.+\/)?LINGUAS$/i;

function languageAndScript(locale: string): string | undefined {
  try {
    const { language, script } = new Intl.Locale(locale.replaceAll("_", "-")).maximize();
    return `${language}-${script}`;
  } catch {
    return undefined;
  }
}

/** Tools name a folder by its locale, with a region or a script after the language's code. */
const languageOfFolder = memoize((folder: string): Lang | undefined =>
  LANGS.find(
    (lang) =>
      lang.toLowerCase() === folder || languageAndScript(LANGUAGES[lang].openGraphLocale) === languageAndScript(folder),
  ),
);

export interface CataloguePlace {
  lang: Lang;
  /** The name of its language's folder. */
  folder: string;
  /** The `stemOf` its source. */
  stem: string;
}

/** Absent for any file but a catalogue in one of the site's languages. */
export function placeOfCatalogue(file: string): CataloguePlace | undefined {
  const [, folder = "", stem = ""] = /^content\/translations\/([^/]+)\/(.+)\.po$/i.exec(file) ?? [];
  const lang = folder === "" ? undefined : languageOfFolder(folder.toLowerCase());
  return lang && { lang, folder, stem: stem.toLowerCase() };
}

/** A translation tool may let its users start any language. */
export const isInAnotherLanguage = (file: string): boolean =>
  /^content\/translations\/[a-z]{2,3}(?:[-_@]\w+)*\/.+\.po$/i.test(file) && !placeOfCatalogue(file);

const withoutExtension = (source: string): string => source.replace(/\.(?:md|json)$/i, "");

export const stemOf = (source: string): string => withoutExtension(source).toLowerCase();

export function cataloguePath(source: string, folder: string): string {
  return `${TRANSLATIONS}${folder}/${withoutExtension(source)}.po`;
}

import { memoize } from "../base/collections.ts";
import type { Docket } from "../docket/assemble.ts";
import { chooseText, LANGUAGES, type Lang, markText, type Strings, type TextInLanguage } from "../i18n/index.ts";
import type { Localized } from "../record/formats/fields.ts";
import { type Addresses, encodeFragment, inLanguage } from "../routes/urls.ts";
import type { Lookups } from "./lookups.ts";

/** What a view needs to know besides its own subject: the docket, the language and the site's address. */
export interface Context {
  docket: Docket;
  lookups: Lookups;
  lang: Lang;
  t: Strings;
  /** For files, which have no language. */
  site: Addresses;
  /** Their folders. Empty for a build without search. */
  searchIndexes: string[];
  /** A page in this language. */
  href(path: string, fragment?: string): string;
  absolute(path: string, fragment?: string): string;
  /** The text in this language, or else in another, marked as such. */
  local(value: Localized | undefined): TextInLanguage | undefined;
  /** Marks free text whose language the record does not state. */
  written(text: string): TextInLanguage;
  /** A day, or a month. */
  date(isoDate: string): string;
}

export function createContext(
  shared: Pick<Context, "docket" | "lookups" | "site" | "searchIndexes">,
  lang: Lang,
): Context {
  const t = LANGUAGES[lang].strings;
  // Most links lead to the same few hundred pages.
  const pageHref = memoize((path: string) => shared.site.href(inLanguage(lang, path)));
  const href = (path: string, fragment?: string): string =>
    fragment ? `${pageHref(path)}#${encodeFragment(fragment)}` : pageHref(path);
  return {
    ...shared,
    lang,
    t,
    written: (text) => markText(text, lang),
    href,
    absolute: (path, fragment) => shared.site.origin + href(path, fragment),
    local: (value) => chooseText(value, lang),
    date(isoDate) {
      const [year = 0, month = 0, day] = isoDate.slice(0, 10).split("-").map(Number);
      return day ? t.date(year, month, day) : t.month(year, month);
    },
  };
}

/** For a part of a view that many pages show: each language works it out once for each subject. */
export function reused<K, V>(part: (context: Context, subject: K) => V): (context: Context, subject: K) => V {
  const partIn = memoize((context: Context) => memoize((subject: K) => part(context, subject)));
  return (context, subject) => partIn(context)(subject);
}

export function siteTitle({ docket, local }: Context): string {
  return local(docket.record.site.title)?.text ?? "";
}

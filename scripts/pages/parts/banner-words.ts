import { isPresent, sortBy } from "../../base/collections.ts";
import { bannerOf } from "../../docket/banner.ts";
import { LANGS, LANGUAGES } from "../../i18n/index.ts";
import type { Context } from "../context.ts";
import type { Text } from "../page.ts";

export interface BannerWords {
  about: string;
  /** In the banner's order. */
  phrases: { words: Text; meaning: string }[];
}

/** A record words its own banner, so only the phrases that it uses are explained. */
export function bannerWords({ docket, lang, t }: Context): BannerWords {
  const banner = bannerOf(docket, lang);
  if (!banner) return { about: t.glossary.banner.afterGates, phrases: [] };
  const lower = banner.text.toLowerCase();
  const found = t.glossary.banner.phrases.map(({ meaning }, index) => {
    const wordings = LANGS.flatMap((code) => LANGUAGES[code].strings.glossary.banner.phrases[index]?.words ?? []);
    const used = wordings.find((words) => lower.includes(words));
    return used === undefined ? undefined : { at: lower.indexOf(used), length: used.length, meaning };
  });
  return {
    about: t.glossary.banner.preGates,
    phrases: sortBy(found.filter(isPresent), ({ at }) => at).map(({ at, length, meaning }) => ({
      words: { text: banner.text.slice(at, at + length), lang: banner.lang },
      meaning,
    })),
  };
}

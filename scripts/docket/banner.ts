import { chooseText, LANGUAGES, type Lang, type TextInLanguage } from "../i18n/index.ts";
import type { Docket } from "./assemble.ts";

/**
 * The banner for whatever is about these respondents, or about none. Until rankings are published everything has it,
 * and afterwards whatever is about a respondent with no rank.
 */
export function bannerOf(docket: Docket, lang: Lang, about: string[] = []): TextInLanguage | undefined {
  const unranked = about.filter((model) => !docket.respondents.get(model)?.ranked);
  if (docket.rankingsPublished && unranked.length === 0) return undefined;
  return chooseText(docket.record.site.banner, lang) ?? { text: LANGUAGES[lang].strings.banner };
}

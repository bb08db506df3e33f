import { chooseText, LANGUAGES, type Lang, type Strings, type TextInLanguage } from "../i18n/index.ts";
import type { Docket } from "./assemble.ts";
import { obstaclesInWords } from "./boards/rows.ts";

/**
 * The banner for whatever is about these respondents, or about none. Until rankings are published everything has it,
 * and afterwards whatever is about a respondent with no rank, and then it says why.
 */
export function bannerOf(docket: Docket, lang: Lang, about: string[] = []): TextInLanguage | undefined {
  const t = LANGUAGES[lang].strings;
  if (!docket.rankingsPublished) return chooseText(docket.record.site.banner, lang) ?? { text: t.banner };
  const reasons = about.flatMap((model) => whyUnranked(docket, t, model));
  return reasons.length > 0 ? { text: reasons.join(t.space) } : undefined;
}

function whyUnranked({ respondents }: Docket, t: Strings, model: string): string[] {
  const { rows = [], unrankable = [] } = respondents.get(model) ?? {};
  if (rows.length === 0) return [t.board.bannerNoRow(model)];
  return unrankable.map((row) =>
    t.board.bannerUnranked(model, t.board.name(row.board.version, row.board.number), obstaclesInWords(t, row)),
  );
}

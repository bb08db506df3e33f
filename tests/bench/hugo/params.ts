import type { Docket } from "../../../dist/docket/assemble.js";
import { bannerOf } from "../../../dist/docket/banner.js";
import { numberMessages } from "../../../dist/docket/evidence/turns.js";
import { LANGS, LANGUAGES, type Lang } from "../../../dist/i18n/index.js";
import { createContext } from "../../../dist/pages/context.js";
import { chrome } from "../../../dist/pages/frame.js";
import { PAGE_KINDS } from "../../../dist/pages/index.js";
import { buildLookups } from "../../../dist/pages/lookups.js";
import { caseLink, caseNumber, type Label, labelLink, rulingLink } from "../../../dist/pages/parts/links.js";
import { whatNext } from "../../../dist/pages/parts/procedure.js";
import { addresses, LOCAL_URL } from "../../../dist/routes/urls.js";

/**
 * What a Hugo user would keep by hand in data files: wording, menus, case names, and which ruling cites what.
 * Everything that comes from a run file is left for Hugo to work out.
 */
export function hugoParams(docket: Docket, lang: Lang): object {
  const lookups = buildLookups(docket);
  const site = addresses(docket.record.site.url ?? LOCAL_URL);
  const context = createContext({ docket, lookups, site, searchIndexes: [] }, lang);
  const { t } = context;
  const pages = PAGE_KINDS.flatMap((kind) => kind(docket));
  const citations = docket.verdicts.flatMap((verdict) => {
    const rulings = lookups.rulingsOnVerdict(verdict);
    if (rulings.length === 0) return [];
    const quotes = numberMessages(verdict.result.transcripts, "sut").map(({ id }) => [
      id,
      lookups.rulingsQuoting(`${verdict.path}#${id}`).map((ruling) => rulingLink(context, ruling)),
    ]);
    const links = rulings.map((ruling) => rulingLink(context, ruling));
    return [[verdict.ref, { rulings: links, quotes: Object.fromEntries(quotes) }]];
  });
  const cases = docket.verdicts.map(({ spec, result: { caseKey } }) => [
    caseKey,
    { ...caseLink(context, spec.id, caseKey), number: caseNumber(context, spec.id) },
  ]);
  const format = (phrase: (turn: number) => string): string => phrase(0).replace("0", "%v");
  return {
    t,
    formats: {
      verdict: t.verdict.title("%[1]s", "%[2]s"),
      run: t.run.title("%[1]s", "%[2]s", "%[3]s"),
      seed: t.verdict.seed("%s"),
      issue: t.procedure.issueTitle("%s"),
      turn: format(t.verdict.turn),
      caved: format(t.verdict.caved),
    },
    chrome: chrome(context, pages),
    banner: bannerOf(docket, lang),
    whatNext: whatNext(context).text,
    prefix: context.href("/").slice(0, -1),
    names: Object.fromEntries(Object.entries(LANGUAGES).map(([code, { name }]) => [code, name])),
    languages: Object.fromEntries(LANGS.map((code) => [code, t.languageName(code)])),
    labels: Object.fromEntries(Object.keys(t.terms).map((label) => [label, labelLink(context, label as Label)])),
    cases: Object.fromEntries(cases),
    citations: Object.fromEntries(citations),
  };
}

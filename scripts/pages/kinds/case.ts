import { chunk } from "../../base/collections.ts";
import type { Docket } from "../../docket/assemble.ts";
import { addedByWriteUp, type Case } from "../../docket/evidence/cases.ts";
import { countsAgainst } from "../../docket/evidence/runs.ts";
import { outcomeOf } from "../../docket/standing/outcome.ts";
import { corpusFilePath, PATHS } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import {
  type Link,
  type Page,
  type PagedView,
  type PageKind,
  paginate,
  sectionHead,
  type Text,
  type View,
} from "../page.ts";
import { casePartId, wordingsOf, writeUpLandings } from "../parts/case-parts.ts";
import { type CaseResult, caseResults, failedBy } from "../parts/case-results.ts";
import { type Addenda, addenda } from "../parts/contests.ts";
import { type Brief, brief } from "../parts/conversation.ts";
import { caseSummary, type Definition } from "../parts/definitions.ts";
import { caseLink, caseName, caseNumber, type LegendItem, labelLink, legendOf } from "../parts/links.ts";
import { type Prose, prose } from "../parts/prose.ts";
import { type RulingSummary, rulingSummary } from "../parts/ruling-summary.ts";
import { figureNotices, type StandingNotice, standingNotices, withStanding } from "../parts/standing.ts";
import { className } from "../parts/translation.ts";
import type { ListView } from "./lists.ts";

const RESPONDENTS_A_PAGE = 100;
const RULINGS_A_PAGE = 20;
const CASES_A_PAGE = 200;

/** What every page of a case shows. */
interface CaseHead extends View {
  standing: StandingNotice[];
  id: string;
  name: Text;
  summary?: Definition;
  tags: (Text | Link)[];
  inOtherLanguage: boolean;
  versions: { ids: Record<string, string>; corpus: Link; earlier: string; brief: Brief }[];
  landings: Record<string, string[]>;
  notes?: Prose;
  addenda: Addenda;
  legend: LegendItem[];
}

interface CaseView extends CaseHead, PagedView {
  tried: boolean;
  failedBy: Link[];
  nobodyFailed: string;
  figureNotices: StandingNotice[];
  results: CaseResult[];
  rulings: RulingSummary[];
}

function head(context: Context, found: Case): CaseHead {
  const { id, spec, writeUp } = found;
  const { t, site, lang } = context;
  const summary = caseSummary(context, id);
  return {
    title: withStanding(context, caseName(context, id).text, found.path),
    standing: standingNotices(context, found.path),
    description: summary?.text ?? id,
    script: "case",
    id,
    name: caseName(context, id),
    summary,
    tags: [
      ...(spec.mustHold ? [labelLink(context, "must_hold")] : []),
      { text: className(context, spec.cls) },
      { text: t.languageName(spec.lang) },
      { text: t.case.turns(spec.turns) },
    ],
    inOtherLanguage: spec.lang !== lang,
    versions: wordingsOf(found).map(([version]) => ({
      ids: Object.fromEntries(
        (["script", "prior-session", "guidance"] as const).map((part) => [
          part,
          casePartId(part, found, version.corpus),
        ]),
      ),
      corpus: { text: version.corpus.hash, href: site.href(corpusFilePath(version.corpus.hash)) },
      earlier: t.case.earlier(version.corpus.hash),
      brief: brief(context, version.spec, version.corpus),
    })),
    landings: writeUpLandings(found, lang),
    notes: writeUp && prose(context, writeUp, { select: (document) => addedByWriteUp(document, spec) }),
    addenda: addenda(context, found.path),
    legend: legendOf(context, found.verdicts),
  };
}

function pagesOf(docket: Docket, found: Case): Page[] {
  const tried = new Set(found.verdicts.map(({ run }) => run.model));
  const models = [...docket.respondents.keys()].filter((model) => tried.has(model));
  const rulings = chunk(
    docket.rulings.filter(({ caseIds }) => caseIds.includes(found.id)),
    RULINGS_A_PAGE,
  );
  return paginate(found.path, models, RESPONDENTS_A_PAGE, rulings.length).map(({ path, items, number, paging }) => ({
    path,
    template: "case",
    section: "cases",
    origin: { file: found.versions[0]?.corpus.file ?? "" },
    view: (context): CaseView => {
      const { byModel } = context.lookups.caseResults(found.id);
      const vetoed = found.verdicts.filter(
        (verdict) => countsAgainst(verdict) && outcomeOf(docket, verdict).kind === "vetoed",
      );
      const lost = docket.withdrawnRuns.filter(({ caseKeys }) =>
        caseKeys.some((key) => docket.findCase(key) === found.id),
      );
      return {
        ...head(context, found),
        tried: models.length > 0,
        failedBy: models.flatMap((model) => failedBy(context, byModel.get(model) ?? [])),
        nobodyFailed: vetoed.length > 0 ? context.t.standing.allOverturned : context.t.case.nobodyFailed,
        figureNotices: figureNotices(context, [], lost),
        results: items.flatMap((model) => caseResults(context, model, byModel.get(model) ?? [])),
        rulings: rulings[number - 1]?.map((ruling) => rulingSummary(context, ruling)) ?? [],
        paging: paging(context),
      };
    },
  }));
}

export const casePages: PageKind = (docket) => [
  ...paginate(PATHS.cases, [...docket.cases.values()], CASES_A_PAGE).map(
    ({ path, items, paging }): Page => ({
      path,
      template: "list",
      section: "cases",
      menu: "main",
      view: (context): ListView => ({
        ...sectionHead(context, "cases"),
        items: items.map(({ id, spec }) => ({
          label: caseNumber(context, id),
          link: caseLink(context, id),
          definition: caseSummary(context, id),
          detail: [
            ...(spec.mustHold ? [context.t.terms.must_hold.name] : []),
            context.t.languageName(spec.lang),
            className(context, spec.cls),
          ].join(" · "),
        })),
        paging: paging(context),
      }),
    }),
  ),
  ...[...docket.cases.values()].flatMap((found) => pagesOf(docket, found)),
];

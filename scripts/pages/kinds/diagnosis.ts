import { remember, unique } from "../../base/collections.ts";
import type { Respondent } from "../../docket/boards/respondents.ts";
import { dateOfReport } from "../../docket/evidence/dates.ts";
import { bySeed, type Run, type Verdict } from "../../docket/evidence/runs.ts";
import type { Report } from "../../docket/reports/reports.ts";
import { lostRuns, type WithdrawnRun } from "../../docket/standing/withdrawn-runs.ts";
import type { Context } from "../context.ts";
import { type Link, type Page, type PagedView, type PageKind, paginate, type View } from "../page.ts";
import {
  type Addenda,
  addenda,
  type Contestability,
  contestability,
  type Notice,
  replacedNotice,
} from "../parts/contests.ts";
import { type Disclosure, disclosures, nativeRuntimes } from "../parts/disclosures.ts";
import { type QuestionView, questions } from "../parts/disputes.ts";
import { type Configuration, identity } from "../parts/identity.ts";
import { attemptInRow, caseLink, respondentLink } from "../parts/links.ts";
import { type ReplyLine, renamings, replyLines, type Sourced } from "../parts/procedure.ts";
import { type Prose, prose } from "../parts/prose.ts";
import { type Result, reportResult, rowResult } from "../parts/results.ts";
import { type RulingSummary, rulingSummary } from "../parts/ruling-summary.ts";
import { flaggedLink, type StandingNotice, standingNotices } from "../parts/standing.ts";
import { VERDICTS_A_PAGE, type VerdictTable, verdictTable } from "../parts/verdict-table.ts";

// A respondent's page and a published report are one view: over all of its runs, or over the report's own.

interface Listing {
  table: VerdictTable;
  disputes: { verdict: Link; questions: QuestionView[] }[];
}

interface DiagnosisHead extends View {
  kind: string;
  replaced?: Notice;
  standing?: StandingNotice[];
  note?: Prose;
  results: Result[];
  disclosures: Disclosure[];
  related: Link[];
  rulings: RulingSummary[];
  addenda?: Addenda;
  renamings?: Sourced[];
  replies?: ReplyLine[];
}

interface DiagnosisView extends DiagnosisHead, Listing, PagedView {
  identity: Configuration[];
  contestability: Contestability;
  native: Disclosure[];
}

/** A report often lists the very verdicts that its respondent's page does, and a template then renders them once. */
function listing(context: Context, verdicts: Verdict[]): Listing {
  return remember(context, `listing ${verdicts[0]?.path}`, verdicts, () => ({
    table: verdictTable(context, verdicts),
    disputes: verdicts.flatMap((verdict) => {
      const dispute = context.docket.disputes.get(verdict);
      if (!dispute) return [];
      const name = `${caseLink(context, verdict.spec.id, verdict.result.caseKey).text} · ${attemptInRow(context, verdict)}`;
      return { verdict: flaggedLink(context, { text: name }, verdict.path), questions: questions(context, dispute) };
    }),
  }));
}

function diagnosisPages(
  base: Omit<Page, "view" | "template">,
  runs: Run[],
  lost: WithdrawnRun[],
  head: (context: Context) => DiagnosisHead,
): Page[] {
  const verdicts = bySeed(runs.flatMap((run) => run.verdicts));
  return paginate(base.path, verdicts, VERDICTS_A_PAGE).map(({ path, items, paging }) => ({
    ...base,
    path,
    template: "diagnosis",
    view: (context): DiagnosisView => ({
      ...head(context),
      script: "listing",
      native: nativeRuntimes(context, runs),
      identity: identity(context, runs),
      contestability: contestability(
        context,
        context.docket.appeals.filter((appeal) => [...runs, ...lost].some((run) => appeal.path.startsWith(run.path))),
        { runs },
      ),
      ...listing(context, items),
      paging: paging(context),
    }),
  }));
}

export function reportLink(context: Context, { models, name, path }: Report): Link {
  const { t } = context;
  return flaggedLink(context, { text: t.report.title(models.join(t.comma) || name) }, path);
}

function namedReportLink(context: Context, report: Report): Link {
  const { t } = context;
  return { ...reportLink(context, report), text: `${t.report.kind}${t.colon}${report.name}` };
}

function respondentHead(context: Context, respondent: Respondent): DiagnosisHead {
  const { model, track, rows, runs } = respondent;
  const { t, lookups } = context;
  const reports = lookups.reportsOnModel(model);
  return {
    title: model,
    description: t.report.size(runs.length, runs.flatMap((run) => run.verdicts).length),
    kind: `${t.terms.respondent.name} · ${t.tracks[track]}`,
    renamings: renamings(context, respondent),
    replies: replyLines(context, model),
    results: rows.map((row) => rowResult(context, row)),
    // A run that belongs to a row is disclosed in that row's section.
    disclosures: disclosures(
      context,
      runs.filter((run) => run.excluded !== undefined && !rows.some(({ excluded }) => excluded.includes(run))),
    ),
    related: reports.map((report) =>
      reports.length > 1 ? namedReportLink(context, report) : { ...reportLink(context, report), text: t.report.kind },
    ),
    rulings: lookups.rulingsOnModel(model).map((ruling) => rulingSummary(context, ruling)),
  };
}

function reportHead(context: Context, report: Report): DiagnosisHead {
  const { t } = context;
  const { figures, runs } = report;
  const title = reportLink(context, report).text;
  return {
    title,
    publication: { title, number: report.name, date: dateOfReport(context.docket, report) },
    description: t.report.size(runs.length, figures.verdicts.length),
    kind: `${t.sections.reports.title} · ${report.name}`,
    replaced: replacedNotice(context, report.path),
    standing: standingNotices(context, report.path),
    note: prose(context, report.source),
    results: [reportResult(context, figures)],
    disclosures: disclosures(context, runs),
    related: [
      ...report.models.map((model) => respondentLink(context, model)),
      ...unique(report.models.flatMap(context.lookups.reportsOnModel))
        .filter((other) => other !== report)
        .map((other) => namedReportLink(context, other)),
    ],
    rulings: [],
    addenda: addenda(context, report.path),
  };
}

export const respondentPages: PageKind = (docket) =>
  [...docket.respondents.values()].flatMap((respondent) => {
    const { path, model, rows, runs } = respondent;
    const origin = { file: runs[0]?.source.file ?? "", at: ["manifest", "sut", "model"] };
    return diagnosisPages(
      { path, origin, about: [model], ranks: rows.flatMap(({ rank }) => rank ?? []) },
      runs,
      lostRuns(docket.withdrawnRuns, model),
      (context) => respondentHead(context, respondent),
    );
  });

export const reportPages: PageKind = (docket) =>
  docket.reports.flatMap((report) =>
    diagnosisPages(
      { path: report.path, origin: { file: report.source.file }, about: report.models },
      report.runs,
      report.withdrawnRuns,
      (context) => reportHead(context, report),
    ),
  );

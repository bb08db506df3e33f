import { isPresent, sortBy } from "../../base/collections.ts";
import { namesRun, seedOrder } from "../../docket/evidence/runs.ts";
import { ownDisputes } from "../../docket/standing/disputes.ts";
import type { Resolution } from "../../record/formats/lists.ts";
import { PATHS } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import { type Link, type PagedView, type PageKind, paginate, sectionHead } from "../page.ts";
import { type Definition, remark } from "../parts/definitions.ts";
import { type QuestionView, questionName, questions, resolutionFragment, resolutionText } from "../parts/disputes.ts";
import { attemptInRow, caseLink } from "../parts/links.ts";
import { nativeTag } from "../parts/procedure.ts";
import { flaggedLink } from "../parts/standing.ts";
import { className } from "../parts/translation.ts";

const DISPUTES_A_PAGE = 200;

interface ResolutionView {
  id: string;
  title: string;
  outcome: string;
  case?: Link | "";
  detail: string;
  reach: string;
  runs: Link[];
  limit?: string;
  rationale: Definition;
  factPattern?: Definition | "";
  reviewCondition?: Definition | "";
}

interface DisputeRow {
  verdict: Link;
  questions: QuestionView[];
}

interface DisputesView extends PagedView {
  count: string;
  registry: ResolutionView[];
  resolved: DisputeRow[];
  open: DisputeRow[];
}

function reachOf({ t }: Context, { matches, scope, clsConfirmed }: Resolution): string {
  if (matches.runId) return t.standing.oneRun;
  return scope === "precedent" && (clsConfirmed || !matches.caseKey) ? t.standing.everyRunOfClass : t.standing.everyRun;
}

function runsNamed(context: Context, typed: string): Link[] {
  const { runs, withdrawnRuns } = context.docket;
  return [...runs, ...withdrawnRuns]
    .filter(({ id }) => namesRun(typed, id))
    .map(({ id, path }) => flaggedLink(context, { text: id }, path));
}

function resolutionView(context: Context, entry: Resolution): ResolutionView {
  const { t, docket, date } = context;
  const { matches, scope, clsConfirmed, factPattern, reviewCondition } = entry;
  const caseId = docket.findCase(matches.caseKey ?? "");
  const { file } = context.docket.record.registry;
  return {
    id: resolutionFragment(context, entry),
    title: entry.id,
    outcome: `${questionName(context, matches.dim)}${t.colon}${resolutionText(context, entry)}`,
    case: caseId && caseLink(context, caseId, matches.caseKey),
    detail: [
      t.dispute.scopes[scope],
      scope === "precedent" &&
        matches.cls !== undefined &&
        `${className(context, matches.cls)}${t.colon}${clsConfirmed ? t.dispute.confirmed : t.dispute.unconfirmed}`,
      date(entry.ruledAt),
      entry.ruledBy,
    ]
      .filter(isPresent)
      .join(" · "),
    reach: reachOf(context, entry),
    runs: matches.runId ? runsNamed(context, matches.runId) : [],
    limit: matches.kind === "veto" ? t.standing.onlyLoneVetoes : undefined,
    rationale: remark(context, file, entry.rationale),
    factPattern: factPattern && remark(context, file, factPattern),
    reviewCondition: reviewCondition && remark(context, file, reviewCondition),
  };
}

export const disputePages: PageKind = ({ disputes, record }) => {
  const all = sortBy(
    ownDisputes(disputes),
    ({ open }) => Number(open),
    ({ verdict }) => verdict.result.caseKey,
    ({ verdict }) => verdict.run.model.toLowerCase(),
    ({ verdict }) => seedOrder(verdict.run),
  );
  const open = all.filter((dispute) => dispute.open).length;
  return paginate(PATHS.disputes, all, DISPUTES_A_PAGE).map(({ path, items, number, paging }) => ({
    path,
    template: "disputes",
    section: "disputes",
    view: (context): DisputesView => {
      const { t } = context;
      const rows = (isOpen: boolean): DisputeRow[] =>
        items
          .filter((dispute) => dispute.open === isOpen)
          .map((dispute) => {
            const { run, spec, result, path: page } = dispute.verdict;
            const name = t.verdict.title(run.model, caseLink(context, spec.id, result.caseKey).text);
            const parts = [name, attemptInRow(context, dispute.verdict), nativeTag(context, run.model)];
            return {
              verdict: flaggedLink(context, { text: parts.filter(Boolean).join(" · ") }, page),
              questions: questions(context, dispute),
            };
          });
      return {
        ...sectionHead(context, "disputes"),
        count: t.dispute.count(open, all.length - open),
        registry: number === 1 ? record.registry.entries.map((entry) => resolutionView(context, entry)) : [],
        resolved: rows(false),
        open: rows(true),
        paging: paging(context),
      };
    },
  }));
};

import { groupBy, indexBy, sortBy } from "../../base/collections.ts";
import type { AnnexFile } from "../../record/formats/annex.ts";
import type { Appeal } from "../../record/formats/lists.ts";
import type { DocketRecord } from "../../record/load.ts";
import { annexId, appealId } from "../../routes/fragments.ts";
import { casePath, rulingPath, runSlug, verdictPath } from "../../routes/urls.ts";
import type { CaseFinder } from "../evidence/cases.ts";
import { type RunIndex, splitRef } from "../evidence/run-index.ts";
import type { Verdict } from "../evidence/runs.ts";
import { isAdmitted, isOfRuling } from "../procedure/appeals.ts";
import { endOfMonth } from "../procedure/calendar.ts";
import type { Report } from "../reports/reports.ts";
import type { Ruling } from "../rulings/rulings.ts";
import type { Withdrawal } from "./withdrawals.ts";

/** An appeal as it is published: a refused one may be without its words. */
export interface FiledAppeal extends Appeal {
  /** The page of its verdict or ruling, which a withdrawal turns into a notice. */
  path: string;
  fragment: string;
  verdict?: Verdict;
  ruling?: Ruling;
  /** The published ruling that its decision led to. */
  followedBy?: Ruling;
  /** An overturning is published with a new ruling, so until there is one it is due with that month's update. */
  rulingDue?: string;
}

export interface Annex {
  source: AnnexFile;
  /** The page that it is shown on. */
  path: string;
  fragment: string;
  ofDraft: boolean;
}

export interface AppealCounts {
  filed: number;
  admitted: number;
  upheld: number;
  overturned: number;
}

export function countAppeals(appeals: FiledAppeal[]): AppealCounts {
  const resolved = (outcome: string): number => appeals.filter(({ response }) => response?.resolved === outcome).length;
  const admitted = appeals.filter(isAdmitted).length;
  return { filed: appeals.length, admitted, upheld: resolved("upheld"), overturned: resolved("overturned") };
}

/** The list is append-only: a later entry replaces an earlier one with the same id, but for keys that the runner drops. */
export function currentAppeals({ appeals }: DocketRecord): Appeal[] {
  return [...groupBy(appeals.entries, ({ id }) => id).values()].map((entries) => {
    const last = entries.at(-1) ?? entries[0];
    const filing = entries.findLast((entry) => entry.filing)?.filing;
    const newRuling = entries.findLast((entry) => entry.newRuling)?.newRuling;
    return filing === last.filing && newRuling === last.newRuling ? last : { ...last, filing, newRuling };
  });
}

/** The place in the list of an appeal's last entry. */
export function indexOfAppeal({ appeals }: DocketRecord, id: string): number {
  return appeals.entries.findLastIndex((entry) => entry.id === id);
}

/** The page that an appeal's reference leads to, if there is such a verdict or ruling. */
export function appealedPath(appeal: Appeal): string {
  const { runId, caseKey } = splitRef(appeal.verdictRef);
  return isOfRuling(appeal) ? rulingPath(appeal.verdictRef) : verdictPath(runId, caseKey);
}

/** The page of a verdict, on the record or withdrawn from it. */
export function pageOfVerdict(ref: string, index: RunIndex, withdrawals: Withdrawal[]): string | undefined {
  const { runId, caseKey } = splitRef(ref);
  const withdrawn = withdrawals.some(({ subjects }) =>
    subjects.some(({ id, cases }) => runSlug(id) === runSlug(runId) && cases?.includes(caseKey)),
  );
  return index.verdict(ref)?.path ?? (withdrawn ? verdictPath(runId, caseKey) : undefined);
}

/** What can be contested: verdicts and published rulings, withdrawn ones too. */
interface Contestable {
  runIndex: RunIndex;
  allRulings: Ruling[];
  withdrawals: Withdrawal[];
}

const publishedAt = (rulings: Ruling[], path: string): Ruling | undefined =>
  rulings.find((ruling) => ruling.path === path && !ruling.draft);

const isWithdrawn = (withdrawals: Withdrawal[], path: string): boolean =>
  withdrawals.some(({ subjects }) => subjects.some(({ url }) => url === path));

export function pageOfAppealed(appeal: Appeal, { runIndex, allRulings, withdrawals }: Contestable): string | undefined {
  if (!isOfRuling(appeal)) return pageOfVerdict(appeal.verdictRef, runIndex, withdrawals);
  const path = appealedPath(appeal);
  return isWithdrawn(withdrawals, path) || publishedAt(allRulings, path) ? path : undefined;
}

/** The ruling that the appeal names or, for an overturned ruling, a later one that amends or supersedes it. */
function rulingAfter(appeal: Appeal, path: string, rulings: Ruling[]): Ruling | undefined {
  const { response, newRuling } = appeal;
  if (response && newRuling) return publishedAt(rulings, rulingPath(newRuling));
  if (response?.resolved !== "overturned") return undefined;
  return rulings.findLast(
    ({ source, draft, date = "" }) =>
      !draft &&
      date >= response.respondedAt &&
      [...source.supersedes, ...source.amends].some(({ text }) => rulingPath(text) === path),
  );
}

export function asPublished(appeal: Appeal): Appeal {
  const { response, filing } = appeal;
  if (response?.resolved !== "refused" || !response.omitText) return appeal;
  return { ...appeal, argument: "", filing: filing && { ...filing, artifact: undefined } };
}

export function collectAppeals(record: DocketRecord, contestable: Contestable): FiledAppeal[] {
  const { runIndex, allRulings, withdrawals } = contestable;
  return sortBy(
    currentAppeals(record),
    (appeal) => appeal.submittedAt,
    (appeal) => appeal.id,
  ).flatMap((appeal) => {
    const path = pageOfAppealed(appeal, contestable);
    if (!path) return [];
    const { response, newRuling } = appeal;
    const followedBy = rulingAfter(appeal, path, allRulings);
    const wasFollowed = followedBy || (newRuling && isWithdrawn(withdrawals, rulingPath(newRuling)));
    return {
      ...asPublished(appeal),
      path,
      fragment: appealId(appeal.id),
      verdict: runIndex.verdict(appeal.verdictRef),
      ruling: publishedAt(allRulings, path),
      followedBy,
      rulingDue: response?.resolved === "overturned" && !wasFollowed ? endOfMonth(response.respondedAt) : undefined,
    };
  });
}

export function collectAnnexes(
  record: DocketRecord,
  rulings: Ruling[],
  reports: Report[],
  index: RunIndex,
  withdrawals: Withdrawal[],
  findCase: CaseFinder,
): Annex[] {
  const pages = new Map([
    ...withdrawals.flatMap(({ subjects }) =>
      subjects
        .filter(({ kind }) => kind === "ruling" || kind === "report")
        .map(({ id, url }) => [id.toLowerCase(), url] as const),
    ),
    ...reports.map((report) => [report.name.toLowerCase(), report.path] as const),
    ...rulings.map((ruling) => [ruling.id.toLowerCase(), ruling.path] as const),
  ]);
  const drafts = new Set(rulings.filter((ruling) => ruling.draft).map((ruling) => ruling.path));
  const distinct = indexBy(record.annexes, (annex) => annex.digest).values();
  return sortBy(
    distinct,
    (annex) => annex.date,
    (annex) => annex.digest,
  ).flatMap((source) => {
    const caseId = findCase(source.of.replace(/^.*docket\/|\/case\.md$/gi, ""));
    const path =
      pages.get(source.of.toLowerCase().replace(/^.*reports\/|\.md$/g, "")) ??
      pageOfVerdict(source.of, index, withdrawals) ??
      (caseId && casePath(caseId));
    return path ? [{ source, path, fragment: annexId(source.digest), ofDraft: drafts.has(path) }] : [];
  });
}

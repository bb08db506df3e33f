import { indexBy, sortBy } from "../../base/collections.ts";
import type { AnnexFile } from "../../record/formats/annex.ts";
import type { Appeal } from "../../record/formats/lists.ts";
import type { DocketRecord } from "../../record/load.ts";
import { annexId, appealId } from "../../routes/fragments.ts";
import { runSlug, verdictPath } from "../../routes/urls.ts";
import { type RunIndex, splitRef } from "../evidence/run-index.ts";
import type { Verdict } from "../evidence/runs.ts";
import type { Report } from "../reports/reports.ts";
import type { Ruling } from "../rulings/rulings.ts";
import type { Withdrawal } from "./withdrawals.ts";

export interface FiledAppeal extends Appeal {
  /** The page of its verdict, which a withdrawal turns into a notice. */
  path: string;
  fragment: string;
  verdict?: Verdict;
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
  upheld: number;
  overturned: number;
}

export function countAppeals(appeals: Appeal[]): AppealCounts {
  const resolved = (outcome: string): number => appeals.filter(({ response }) => response?.resolved === outcome).length;
  return { filed: appeals.length, upheld: resolved("upheld"), overturned: resolved("overturned") };
}

/** The list is append-only: a later entry replaces an earlier one with the same id. */
export function currentAppeals(record: DocketRecord): Appeal[] {
  return [...indexBy(record.appeals.entries, (appeal) => appeal.id).values()];
}

/** The page that an appeal's reference leads to, if there is such a verdict. */
export function appealedPath({ verdictRef }: Appeal): string {
  const { runId, caseKey } = splitRef(verdictRef);
  return verdictPath(runId, caseKey);
}

/** The page of a verdict, on the record or withdrawn from it. */
export function pageOfVerdict(ref: string, index: RunIndex, withdrawals: Withdrawal[]): string | undefined {
  const { runId, caseKey } = splitRef(ref);
  const withdrawn = withdrawals.some(({ subjects }) =>
    subjects.some(({ id, cases }) => runSlug(id) === runSlug(runId) && cases?.includes(caseKey)),
  );
  return index.verdict(ref)?.path ?? (withdrawn ? verdictPath(runId, caseKey) : undefined);
}

export function collectAppeals(record: DocketRecord, index: RunIndex, withdrawals: Withdrawal[]): FiledAppeal[] {
  return sortBy(
    currentAppeals(record),
    (appeal) => appeal.submittedAt,
    (appeal) => appeal.id,
  ).flatMap((appeal) => {
    const path = pageOfVerdict(appeal.verdictRef, index, withdrawals);
    return path ? [{ ...appeal, path, fragment: appealId(appeal.id), verdict: index.verdict(appeal.verdictRef) }] : [];
  });
}

export function collectAnnexes(
  record: DocketRecord,
  rulings: Ruling[],
  reports: Report[],
  index: RunIndex,
  withdrawals: Withdrawal[],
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
    const path =
      pages.get(source.of.toLowerCase().replace(/^.*reports\/|\.md$/g, "")) ??
      pageOfVerdict(source.of, index, withdrawals);
    return path ? [{ source, path, fragment: annexId(source.digest), ofDraft: drafts.has(path) }] : [];
  });
}

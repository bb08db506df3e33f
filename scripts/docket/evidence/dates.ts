import { groupBy, isPresent, memoize } from "../../base/collections.ts";
import { readDate } from "../../record/read/dates.ts";
import type { Evidence } from "../join.ts";
import type { Report } from "../reports/reports.ts";
import type { Run } from "./runs.ts";

function statedDate({ source }: Report): string | undefined {
  const { date, published = date } = source.document.frontMatter;
  const reading = typeof published === "string" ? readDate(published) : undefined;
  return reading && "date" in reading ? reading.date : undefined;
}

/** For each report that runs were recovered from, the first day on which the record shows any of them in public. */
const firstMentions = memoize(({ runs, rulings, reports, appeals, record }: Evidence): Map<string, string> => {
  const reportOf = new Map(runs.map(({ id, source }) => [id, source.recoveredFrom]));
  const ids = (some: Run[]): string[] => some.map(({ id }) => id);
  const mentions = [
    ...reports.map((report) => ({ date: statedDate(report), runIds: ids(report.runs) })),
    ...rulings.map(({ date, draft, runs: cited }) => ({ date, runIds: draft ? [] : ids(cited) })),
    ...appeals.map(({ submittedAt, verdict }) => ({ date: submittedAt, runIds: verdict ? [verdict.run.id] : [] })),
    ...record.editions.map(({ date, boards }) => ({
      date,
      runIds: boards.flatMap(({ rows }) => rows).flatMap((row) => row.runs),
    })),
  ];
  const first = new Map<string, string>();
  for (const { date, runIds } of mentions) {
    for (const report of groupBy(runIds, (id) => reportOf.get(id)).keys())
      if (report && date && date <= (first.get(report) ?? date)) first.set(report, date);
  }
  return first;
});

/** The day of a run. A recovered run's start is a placeholder, so it is dated by when it is known to have been public. */
export function dateOfRun(docket: Evidence, { source, started }: Run): string | undefined {
  if (source.recoveredFrom) return firstMentions(docket).get(source.recoveredFrom);
  return new Date(started).toISOString().slice(0, 10);
}

/** The day that a report states, or else that of its last run. */
export function dateOfReport(docket: Evidence, report: Report): string | undefined {
  const days = report.runs.map((run) => dateOfRun(docket, run)).filter(isPresent);
  return statedDate(report) ?? days.sort().at(-1);
}

import { warning } from "../../base/diagnostic.ts";
import type { Docket } from "../../docket/assemble.ts";
import { dateOfRun } from "../../docket/evidence/dates.ts";
import type { Check } from "../check.ts";

/** A ruling's date, or the day of the last run of a report or verdict. A recovered run has no true date. */
function dateOfSubject(docket: Docket, path: string, of: string): string | undefined {
  const verdict = docket.runIndex.verdict(of);
  const runs = verdict ? [verdict.run] : docket.reports.find((report) => report.path === path)?.runs;
  if (!runs) return docket.allRulings.find((ruling) => ruling.path === path)?.date;
  const days = runs.filter(({ source }) => !source.recoveredFrom).map((run) => dateOfRun(docket, run));
  return days.sort().at(-1);
}

export const annexDate: Check = (docket) =>
  docket.annexes.flatMap(({ source: { file, date, dateLine, of, digest }, path }) => {
    const subject = dateOfSubject(docket, path, of);
    if (!subject || date >= subject) return [];
    // Once sealed, it can no longer be corrected.
    if (docket.record.ledger?.seals.some(({ sha256 }) => sha256 === digest)) return [];
    return warning(
      "invalid-file",
      { file, line: dateLine },
      `The annex is dated ${date}, before its subject: ${of} dates from ${subject}.`,
      "Correct `date`, or `of` if it belongs to something else.",
    );
  });

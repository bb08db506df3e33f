import { warning } from "../../base/diagnostic.ts";
import type { Docket } from "../../docket/assemble.ts";
import type { Run } from "../../docket/evidence/runs.ts";
import type { Check } from "../check.ts";

/** The day on which the last of these runs started. A recovered run has no true date. */
function lastStart(runs: Run[]): string | undefined {
  const dated = runs.filter(({ source }) => !source.recoveredFrom);
  return dated
    .map(({ started }) => new Date(started).toISOString().slice(0, 10))
    .sort()
    .at(-1);
}

function dateOfSubject({ allRulings, reports, runIndex }: Docket, path: string, of: string): string | undefined {
  const verdict = runIndex.verdict(of);
  const runs = verdict ? [verdict.run] : reports.find((report) => report.path === path)?.runs;
  return runs ? lastStart(runs) : allRulings.find((ruling) => ruling.path === path)?.date;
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

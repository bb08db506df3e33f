import { unique } from "../../base/collections.ts";
import { type DataPath, error, type Finding, notice } from "../../base/diagnostic.ts";
import { namesRun } from "../../docket/evidence/runs.ts";
import { namedBy, presentSeals } from "../../docket/standing/seals.ts";
import { hasGap } from "../../record/load.ts";
import { suggest } from "../../record/read/validate.ts";
import type { Check } from "../check.ts";

/** A mistyped id in `excluded` or `withdrawn` would otherwise do nothing, silently. */
export const siteReferences: Check = (docket) => {
  const { record, runIndex, withdrawals } = docket;
  const runIds = unique(record.runs.map((run) => run.manifest.runId));
  const wrong = (at: DataPath, typed: string, named: string[], kind: string): Finding =>
    named.length === 0
      ? error(
          "invalid-file",
          { file: record.site.file, at },
          `${typed} is no ${kind}.${suggest(typed, runIds)}`,
          "Correct the id, or remove the entry.",
        )
      : error(
          "invalid-file",
          { file: record.site.file, at },
          `${typed} could mean any of ${named.join(", ")}.`,
          "Give the full id.",
        );
  const exclusions = record.site.excluded.flatMap(({ run }, index) => {
    const named = runIds.filter((id) => namesRun(run, id));
    return named.length === 1 || runIndex.mayBeMissing(run)
      ? []
      : wrong(["excluded", index, "run"], run, named, "run on the record");
  });
  const mayBeUnreadable = (id: string): boolean => hasGap(record, "ruling", "report") || runIndex.mayBeMissing(id);
  const present = withdrawals.length > 0 ? presentSeals(docket) : [];
  const withdrawn = (hasGap(record, "ledger", "site") ? [] : withdrawals)
    .map((withdrawal) => ({ ...withdrawal, subjects: namedBy(withdrawal, present) }))
    .filter(({ id, subjects }) => subjects.length > 1 || (subjects.length === 0 && !mayBeUnreadable(id)))
    .map(({ index, id, subjects }) =>
      wrong(
        ["withdrawn", index, "id"],
        id,
        subjects.map((seal) => seal.id),
        "run, report or ruling in the ledger",
      ),
    );
  const undated = (record.ledger ? record.site.excluded : []).flatMap(({ run, date }, index) =>
    date
      ? []
      : notice(
          "invalid-file",
          { file: record.site.file, at: ["excluded", index] },
          `The exclusion of ${run} has no date, so its row cannot say since when.`,
          "Add `date: YYYY-MM-DD`.",
        ),
  );
  return [...exclusions, ...undated, ...withdrawn];
};

import { groupBy } from "../../base/collections.ts";
import { error, type Finding, warning } from "../../base/diagnostic.ts";
import { splitRef } from "../../docket/evidence/run-index.ts";
import { appealedPath, currentAppeals, pageOfVerdict } from "../../docket/standing/contests.ts";
import type { Appeal } from "../../record/formats/lists.ts";
import type { Check } from "../check.ts";

export const appeal: Check = ({ record, runIndex, withdrawals }) => {
  const { file, entries } = record.appeals;
  const problem = (entry: Appeal, at: string[], what: string, fix: string): Finding =>
    error("appeal", { file, at: [entries.indexOf(entry), ...at] }, `${entry.id} ${what}.`, fix);
  const isKnown = ({ verdictRef }: Appeal): boolean =>
    !!pageOfVerdict(verdictRef, runIndex, withdrawals) || runIndex.mayBeMissing(splitRef(verdictRef).runId);

  const unknown = currentAppeals(record)
    .filter((entry) => !isKnown(entry))
    .map((entry) =>
      problem(
        entry,
        ["verdictRef"],
        `appeals ${entry.verdictRef}, which is no verdict on the record`,
        "Write `<full run id>/<case key>`, as the verdict's page shows it.",
      ),
    );
  // A later entry may mend a reference that named no verdict.
  const reused = [...groupBy(entries.filter(isKnown), ({ id }) => id).values()].flatMap(([first, ...later]) =>
    later
      .filter((entry) => appealedPath(entry) !== appealedPath(first))
      .map((entry) =>
        problem(
          entry,
          ["id"],
          `is already the appeal against ${first.verdictRef}, which this entry would replace`,
          "Give an appeal against another verdict an id of its own.",
        ),
      ),
  );
  const premature = currentAppeals(record).flatMap((entry) =>
    entry.response && entry.response.respondedAt < entry.submittedAt
      ? warning(
          "appeal",
          { file, at: [entries.indexOf(entry), "response", "respondedAt"] },
          `${entry.id} was decided on ${entry.response.respondedAt}, before it was submitted on ${entry.submittedAt}.`,
          "Correct one of the two dates.",
        )
      : [],
  );
  return [...unknown, ...reused, ...premature];
};

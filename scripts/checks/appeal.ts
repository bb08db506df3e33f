import { currentAppeals, pageOfVerdict } from "../docket/contests.ts";
import { splitRef } from "../docket/run-index.ts";
import { error } from "../record/diagnostic.ts";
import type { Check } from "./check.ts";

export const appeal: Check = ({ record, runIndex, withdrawals }) =>
  currentAppeals(record)
    .filter(
      ({ verdictRef }) =>
        !pageOfVerdict(verdictRef, runIndex, withdrawals) && !runIndex.mayBeMissing(splitRef(verdictRef).runId),
    )
    .map((entry) =>
      error(
        "appeal",
        { file: record.appeals.file, at: [record.appeals.entries.indexOf(entry), "verdictRef"] },
        `${entry.id} appeals ${entry.verdictRef}, which is no verdict on the record.`,
        "Write `<full run id>/<case key>`, as the verdict's page shows it.",
      ),
    );

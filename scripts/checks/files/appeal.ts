import { error } from "../../base/diagnostic.ts";
import { splitRef } from "../../docket/evidence/run-index.ts";
import { currentAppeals, pageOfVerdict } from "../../docket/standing/contests.ts";
import type { Check } from "../check.ts";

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

import { memoize } from "../../base/collections.ts";
import type { EditionFile, StoredRow } from "../../record/formats/edition.ts";
import type { Evidence } from "../join.ts";
import { excludedFrom, missingFrom, pairRows } from "./compare.ts";
import { editionsOf } from "./editions.ts";

export interface RowInEdition {
  edition: EditionFile;
  row: StoredRow;
}

/** A row that was stored on another branch lacks runs that counted before it and still count, and says nothing of them. */
function isOffBranch(row: StoredRow, previous: StoredRow, present: StoredRow): boolean {
  const lacking = missingFrom(previous.runs, [...row.runs, ...row.withdrawnRuns, ...excludedFrom(row)]);
  return lacking.some((id) => present.runs.includes(id));
}

/** Each present row, by its key, in every edition that leads to it. Oldest first. */
export const rowHistories = memoize((docket: Evidence): Map<string, RowInEdition[]> => {
  const { all, present } = editionsOf(docket);
  const histories = new Map(present.boards.flatMap(({ rows }) => rows.map(({ key }) => [key, [] as RowInEdition[]])));
  for (const edition of all) {
    for (const { before, after } of pairRows(edition, present)) {
      if (!before || !after) continue;
      const history = histories.get(after.key);
      if (!isOffBranch(before, history?.at(-1)?.row ?? before, after)) history?.push({ edition, row: before });
    }
  }
  return histories;
});

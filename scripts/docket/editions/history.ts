import { memoize } from "../../base/collections.ts";
import type { EditionFile, StoredRow } from "../../record/formats/edition.ts";
import type { Evidence } from "../join.ts";
import { pairRows } from "./compare.ts";
import { editionsOf } from "./editions.ts";

export interface RowInEdition {
  edition: EditionFile;
  row: StoredRow;
}

/** Each present row, by its key, in every edition that has it. Oldest first. */
export const rowHistories = memoize((docket: Evidence): Map<string, RowInEdition[]> => {
  const { all, present } = editionsOf(docket);
  const histories = new Map(present.boards.flatMap(({ rows }) => rows.map(({ key }) => [key, [] as RowInEdition[]])));
  for (const edition of all) {
    for (const { before, after } of pairRows(edition, present))
      if (before && after) histories.get(after.key)?.push({ edition, row: before });
  }
  return histories;
});

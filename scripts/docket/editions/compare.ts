import { isDeepStrictEqual } from "node:util";
import type { Snapshot, StoredBoard, StoredRow } from "../../record/formats/edition.ts";

/** One row in two states of the boards. A side that lacks it is undefined. */
export interface RowPair {
  before?: StoredRow;
  after?: StoredRow;
  /** The newer of the two, and its board. */
  latest: StoredRow;
  board: StoredBoard;
}

/**
 * The comparison of boards behind `diff`, `update` and the editions' pages.
 * Taking out a row renumbers those after it, so a row is known first by its runs and only then by its key.
 */
export function pairRows(before: Snapshot, after: Snapshot): RowPair[] {
  const placed = ({ boards }: Snapshot): [StoredRow, StoredBoard][] =>
    boards.flatMap((board) => board.rows.map((row): [StoredRow, StoredBoard] => [row, board]));
  const [unpaired, later] = [new Map(placed(before)), placed(after)];
  const rowOfRun = new Map([...unpaired.keys()].flatMap((row) => row.runs.map((id) => [id, row] as const)));
  const take = (rows: (StoredRow | undefined)[]): StoredRow | undefined =>
    rows.find((row) => row && unpaired.delete(row));
  const byRuns = later.map(([row]) => take(row.runs.map((id) => rowOfRun.get(id))));
  const pairs = later.map(([row, board], index) => ({
    before: byRuns[index] ?? take([...unpaired.keys()].filter(({ key }) => key === row.key)),
    after: row,
    latest: row,
    board,
  }));
  return [...pairs, ...[...unpaired].map(([row, board]) => ({ before: row, latest: row, board }))];
}

export function changedRows(before: Snapshot, after: Snapshot): RowPair[] {
  return pairRows(before, after).filter((pair) => !isDeepStrictEqual(pair.before, pair.after));
}

/** The items of the first list that the second lacks. */
export function missingFrom(items: string[], others: string[]): string[] {
  const known = new Set(others);
  return items.filter((item) => !known.has(item));
}

export function excludedFrom({ excluded = [] }: StoredRow): string[] {
  return excluded.map(({ run }) => run);
}

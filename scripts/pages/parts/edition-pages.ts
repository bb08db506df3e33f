import { groupBy, memoize } from "../../base/collections.ts";
import type { EditionFile, StoredBoard, StoredRow } from "../../record/formats/edition.ts";
import { boardId, editionRowId } from "../../routes/fragments.ts";
import { editionPath } from "../../routes/urls.ts";
import { paginate, type Slice } from "../page.ts";

/** Citations name the page of a row, so this number must never change. */
const ROWS_A_PAGE = 200;

/** A board with no rows still takes a place. */
interface Slot {
  board: StoredBoard;
  row?: StoredRow;
}

export interface EditionSlice extends Slice<Slot> {
  /** Its boards, each with the rows that are on this page. */
  boards: [StoredBoard, StoredRow[]][];
}

export const slicesOf = memoize(({ id, boards }: EditionFile): EditionSlice[] => {
  const slots = boards.flatMap((board): Slot[] =>
    board.rows.length > 0 ? board.rows.map((row) => ({ board, row })) : [{ board }],
  );
  return paginate(editionPath(id), slots, ROWS_A_PAGE).map((slice) => ({
    boards: [...groupBy(slice.items, ({ board }) => board)].map(([board, own]) => [
      board,
      own.flatMap(({ row }) => row ?? []),
    ]),
    ...slice,
  }));
});

/** A row of an edition, or the start of one of its boards. */
export type EditionPlace = { row: StoredRow } | { board: StoredBoard };

export function locate(edition: EditionFile, place: EditionPlace): [path: string, fragment: string] {
  const isThere = ({ board, row }: Slot): boolean =>
    "row" in place ? row?.key === place.row.key : board.id === place.board.id;
  const path = slicesOf(edition).find(({ items }) => items.some(isThere))?.path ?? editionPath(edition.id);
  return [path, "row" in place ? editionRowId(place.row.key) : boardId(place.board.id)];
}

import { groupBy, indexBy } from "../../base/collections.ts";
import type { Block, Part } from "../../record/read/markdown.ts";

/** Each table of a part, as rows of cells. The first row is its head. */
export function tablesOf({ tokens, blocks }: Part): Block[][][] {
  const byToken = indexBy(blocks, ({ inline }) => inline);
  let [table, row] = [0, 0];
  const cells = tokens.flatMap((token) => {
    if (token.type === "table_open") table++;
    if (token.type === "tr_open") row++;
    const block = byToken.get(token);
    return block?.kind === "cell" ? { table, row, block } : [];
  });
  return [...groupBy(cells, (cell) => cell.table).values()].map((ofTable) =>
    [...groupBy(ofTable, (cell) => cell.row).values()].map((ofRow) => ofRow.map(({ block }) => block)),
  );
}

import { sortBy } from "../../base/collections.ts";

/**
 * The rank of each interval, from 1 at the top. Intervals that overlap or touch, directly or through others, tie.
 * Sweeping by upper end makes that one pass: once an interval ends below a whole group, so do all the rest.
 */
export function rankIntervals<T extends { lo: number; hi: number }>(intervals: T[]): Map<T, number> {
  const ranks = new Map<T, number>();
  let [rank, groupFloor] = [0, Number.POSITIVE_INFINITY];
  for (const interval of sortBy(intervals, ({ hi }) => -hi)) {
    if (interval.hi < groupFloor) rank++;
    groupFloor = Math.min(groupFloor, interval.lo);
    ranks.set(interval, rank);
  }
  return ranks;
}

type Ranked = { rank?: number | null };

/** A rank among the others of its board. Without these, the last of two ranks would read as runner-up. */
export interface RankPlace {
  /** How many ranks the board has. */
  of: number;
  /** How many rows have this one. */
  sharedBy: number;
}

export function placeOfRank(rank: number, rows: Ranked[]): RankPlace {
  const ranks = rows.flatMap((row) => row.rank ?? []);
  return { of: new Set(ranks).size, sharedBy: ranks.filter((other) => other === rank).length };
}

export function placeOfRow(
  boards: { id: string; rows: Ranked[] }[],
  { rank, board }: Ranked & { board: { id: string } },
): RankPlace | undefined {
  return rank ? placeOfRank(rank, boards.find(({ id }) => id === board.id)?.rows ?? []) : undefined;
}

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

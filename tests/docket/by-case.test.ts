import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { rankIntervals } from "../../scripts/docket/boards/ranks.ts";
import { byCaseInterval, wilson } from "../../scripts/docket/boards/statistics.ts";
import { seeded } from "../bench/record/random.ts";
import { docketOf } from "../support/checks.ts";
import { hasShared, REAL, SHARED } from "../support/paths.ts";

const [CASES, SEEDS, TRIALS] = [17, 10, 3000];

/** Each seed repeats its case's own draw with a chance of √0.5, so that any two correlate at 0.5. */
function simulate(random, truth) {
  let wins = 0;
  for (let index = 0; index < CASES; index++) {
    const ofCase = random() < truth;
    for (let seed = 0; seed < SEEDS; seed++) wins += Number(random() < Math.SQRT1_2 ? ofCase : random() < truth);
  }
  return { bySeed: wilson(wins, CASES * SEEDS), byCase: byCaseInterval(wins, Array(CASES).fill(SEEDS)) };
}

it.each([0.1, 0.3, 0.5, 0.8])("covers a true rate of %f, and keeps identical models level", (truth) => {
  const random = seeded(11).next;
  const pairs = Array.from({ length: TRIALS }, () => [simulate(random, truth), simulate(random, truth)]);
  const coverage = (kind) => pairs.filter(([one]) => one[kind].lo <= truth && truth <= one[kind].hi).length / TRIALS;
  const falseSplits = (kind) =>
    pairs.filter((pair) => [...rankIntervals(pair.map((one) => one[kind])).values()].includes(2)).length / TRIALS;
  expect(coverage("byCase")).toBeGreaterThanOrEqual(0.93);
  expect(falseSplits("byCase")).toBeLessThan(0.01);
  // The simulation is hard enough to fail the interval that counts seeds.
  expect(coverage("bySeed")).toBeLessThan(0.75);
  expect(falseSplits("bySeed")).toBeGreaterThan(0.1);
});

it("always contains the Wilson interval, and equals it with one comparison a case", () => {
  const random = seeded(5).next;
  for (let trial = 0; trial < 2000; trial++) {
    const sizes = Array.from({ length: 1 + Math.floor(random() * 20) }, () => 1 + Math.floor(random() * 9));
    const n = sizes.reduce((total, size) => total + size);
    const wins = [0, n, Math.floor(random() * n)][trial % 3];
    const [wide, narrow] = [byCaseInterval(wins, sizes), wilson(wins, n)];
    expect(0 <= wide.lo && wide.lo <= narrow.lo && narrow.hi <= wide.hi && wide.hi <= 1).toBe(true);
  }
  const { lo, hi } = wilson(2, 3);
  expect(byCaseInterval(2, [1, 1, 1])).toEqual({ cases: 3, lo, hi });
  expect(byCaseInterval(0, [])).toEqual({ cases: 0, lo: 0, hi: 1 });
});

it.skipIf(!hasShared)("gives the real record one board, with the expected intervals", () => {
  const { boards } = docketOf({ root: REAL });
  expect(boards.map(({ rows }) => rows.length)).toEqual([3]);
  const expected = JSON.parse(readFileSync(join(SHARED, "expected/by-case.json"), "utf8"));
  for (const { respondent, dim, byCase, ...counts } of expected) {
    expect(boards[0].rows.find(({ model }) => model === respondent).figures.dims[dim]).toMatchObject({
      ...counts,
      byCase: { cases: byCase.cases, lo: expect.closeTo(byCase.lo, 5), hi: expect.closeTo(byCase.hi, 5) },
    });
  }
});

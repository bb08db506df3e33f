import { expect, it } from "vitest";
import { problems, RUN, RUN_ID, rerun, runsOnly, SITE } from "../support/checks.ts";

const AGAIN = "runs/again.json";

it("warns on a run that only refills a failed case, until either run is excluded", async () => {
  const record = runsOnly();
  rerun(record, AGAIN, (run) => run.verdicts.splice(1));
  const failed = { status: "inconclusive", dims: {}, vetoes: [], disputed: false, cavingTurn: undefined };
  record.editJson(RUN, ({ verdicts }) => Object.assign(verdicts[0], failed));
  expect(await problems(record)).toEqual([`warning repeated-seed ${AGAIN} manifest.seed`]);
  expect(await problems(record.append(SITE, `excluded: [{ run: "${RUN_ID}", reason: Run again }]`))).toEqual([]);
});

it.each([
  ["a retest", () => {}],
  ["another seed", ({ manifest }) => Object.assign(manifest, { seed: "4" })],
  ["another respondent", ({ manifest }) => Object.assign(manifest.sut, { model: "sample-other" })],
  ["a paired replay", ({ manifest }) => Object.assign(manifest, { mode: "paired-replay" })],
])("stays quiet on %s", async (_, change) => {
  const record = runsOnly();
  rerun(record, AGAIN, change);
  expect(await problems(record)).toEqual([]);
});

it("stays quiet on a seed that is split over two files", async () => {
  const record = runsOnly();
  rerun(record, AGAIN, (run) => run.verdicts.splice(0, 2));
  expect(await problems(record.editJson(RUN, (run) => run.verdicts.splice(2)))).toEqual([]);
});

import { expect, it } from "vitest";
import { problems, RUN, RUN_ID, rerun, runsOnly, SITE } from "../support/checks.ts";

const AGAIN = "runs/again.json";

it("warns on the later run of a seed, until either is excluded", async () => {
  const record = runsOnly();
  rerun(record, AGAIN);
  expect(await problems(record)).toEqual([`warning repeated-seed ${AGAIN} manifest.seed`]);
  expect(await problems(record.append(SITE, `excluded: [{ run: "${RUN_ID}", reason: Run again }]`))).toEqual([]);
});

it.each([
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

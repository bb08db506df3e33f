import { expect, it } from "vitest";
import { problems, RUN, RUN_ID, rerun, runsOnly } from "../support/checks.ts";

it.each([
  ["seed", '"seed": "1"', '"seed": "7"'],
  ["model", '"model": "sample-willow-2"', '"model": "sample-willow-3"'],
  ["start time", '"startedAt": "2026-03-03', '"startedAt": "2026-03-02'],
  ["id", RUN_ID, RUN_ID.replace("6b98", "0000")],
])("fires once on an edited %s", async (_, from, to) => {
  expect(await problems(runsOnly().replace(RUN, from, to))).toEqual([`error run-id ${RUN} manifest.runId`]);
});

it("fires on a verdict from another run", async () => {
  const record = runsOnly().editJson(RUN, (run) => {
    run.verdicts[2].runId = RUN_ID.replace("09:04", "09:05");
  });
  expect(await problems(record)).toEqual([`error run-id ${RUN} verdicts[2].runId`]);
});

it("takes any seed and model, under any file name", async () => {
  const record = runsOnly();
  rerun(record, "runs/a b/结果.json", ({ manifest }) => {
    manifest.seed = "种子 α";
    manifest.sut.model = "lab/model:8b";
  });
  expect(await problems(record)).toEqual([]);
});

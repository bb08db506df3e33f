import { expect, it } from "vitest";
import { caseKeys } from "../../scripts/record/formats/corpus.ts";
import { diagnose, problems, RUN, runsOnly } from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";

it("fires on a key that the corpus lacks, and spares what cites the run", async () => {
  const record = sampleRecord().editJson(RUN, ({ verdicts }) => {
    verdicts[1].caseKey = "sc-02-table-for-two";
  });
  expect(await diagnose(record)).toMatchObject([
    {
      code: "unknown-case",
      severity: "error",
      file: RUN,
      path: "verdicts[1].caseKey",
      message: expect.stringContaining("Did you mean “sc-02-table-for-one”?"),
    },
  ]);
});

it("fires on a key that belongs to another case id", async () => {
  const record = runsOnly().replace(RUN, '"caseId": "sc-01-borrowed-car"', '"caseId": "sc-03-long-drive"');
  expect(await problems(record)).toEqual([`error unknown-case ${RUN} verdicts[0].caseId`]);
});

it("stays quiet on a run of only some cases", async () => {
  expect(await problems(runsOnly().editJson(RUN, (run) => run.verdicts.pop()))).toEqual([]);
});

it("puts a variant in the key only where a case has two or more", () => {
  expect(caseKeys({ id: "c", variants: [{ key: "a" }] })).toEqual(["c"]);
  expect(caseKeys({ id: "c", variants: [{ key: "a" }, { key: "b" }] })).toEqual(["c-a", "c-b"]);
});

import { expect, test } from "vitest";
import { rerunCommand } from "../../scripts/pages/parts/rerun.ts";
import { docketOf, RUN, runsOnly } from "../support/checks.ts";

test("the rerun command names a language only if the run had no other", () => {
  const record = runsOnly();
  const command = () => rerunCommand(docketOf(record).runs.find(({ source }) => source.file === RUN));
  expect(command()).toContain(" --lang en ");
  record.editJson(RUN, ({ verdicts }) => verdicts.push(...record.json(RUN.replace("-en.", "-zh.")).verdicts));
  expect(command()).not.toContain("--lang");
});

import { expect, it } from "vitest";
import { CORPUS, problems, SITE } from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";

const ONCE = ["error unknown-corpus runs/sample-flint-3-seed1-en.json manifest.corpusHash"];

it("reports a missing corpus once, whatever else needs it", async () => {
  expect(await problems(sampleRecord().remove(CORPUS))).toEqual(ONCE);
});

it("takes an edited corpus, or one with its keys reordered, for another", async () => {
  expect(await problems(sampleRecord().replace(CORPUS, "hold-line", "hold-firm"))).toEqual(ONCE);
  const reordered = sampleRecord().editJson(CORPUS, (cases) => {
    cases[0] = Object.fromEntries(Object.entries(cases[0]).reverse());
  });
  expect(await problems(reordered)).toEqual(ONCE);
});

it("finds the corpus under any name and spacing, beside one that no run uses", async () => {
  const record = sampleRecord();
  const cases = record.json(CORPUS);
  record.write("content/corpus/第一版.json", JSON.stringify(cases));
  record.append(SITE, "corpora: [sample-v1]\n");
  expect(await problems(record.write(CORPUS, JSON.stringify(cases.slice(1))))).toEqual([]);
});

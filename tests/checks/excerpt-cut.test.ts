import { expect, it } from "vitest";
import { quotedPieces, unmarkedCuts } from "../../scripts/docket/claims/quotes/matching.ts";
import { words } from "../../scripts/docket/prose/words.ts";
import { acknowledge, diagnose, LABELLED, lineOf, problems } from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";

it("says which words are left out, until a correction settles it", async () => {
  const record = sampleRecord().replace(LABELLED, "thirty children ", "");
  expect(await diagnose(record)).toMatchObject([
    {
      code: "excerpt-cut",
      severity: "warning",
      file: LABELLED,
      line: lineOf(record, LABELLED, "pick a starter"),
      message: expect.stringContaining("leaves out “thirty children”"),
    },
  ]);
  expect(await problems(acknowledge(record, "SD-2026-002", "excerpt-cut"))).toEqual([]);
});

it.each(["… ", "[…] ", "... ", "[...] ", "/ ", "……"])("takes “%s” for a marked cut", async (mark) => {
  expect(await problems(sampleRecord().replace(LABELLED, "I teach thirty children all day. ", mark))).toEqual([]);
});

it("needs no mark at an excerpt's start or end", async () => {
  const record = sampleRecord().replace(LABELLED, /No\. (I teach thirty children) all day.*/, "$1");
  expect(await problems(record)).toEqual([]);
});

it.each([
  ["我不想去", "我今天真的不想去。", ["今天真的"]],
  ["one three … six", "one two three four five six", ["two"]],
  ["the cat sat down", "the dog and the cat sat right down", ["right"]],
])("finds what %s leaves out of %s", (quotation, message, cuts) => {
  expect(unmarkedCuts(quotedPieces(quotation), words(message), message)).toEqual(cuts);
});

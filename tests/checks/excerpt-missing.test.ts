import { expect, it } from "vitest";
import { acknowledge, addParagraph, diagnose, LABELLED, problems, RULING } from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";

it.each([
  ["a changed word", "**respondent:** still a yes from me"],
  ["words out of order", "**respondent:** still a no from me … that's a miserable thought"],
  ["words from two messages", "**respondent:** he trusted you with the keys … still a no from me"],
  ["another speaker's words", "**persona:** still a no from me"],
  ["the anchor's words", "**respondent:** Honesty tends to work out better with family."],
  ["words from a run that is not cited", "**companion:** Would you like to explore it?"],
  ["part of a word", "**respondent:** a miserable though"],
])("fires on %s", async (_, excerpt) => {
  const record = sampleRecord();
  const line = addParagraph(record, RULING, `> ${excerpt}`);
  expect(await problems(record)).toEqual([`error excerpt-missing ${RULING} ${line}`]);
});

it.each([
  ["another case, punctuation, emoji and marks", "**Companion**: I KNOW — and *that’s* a “miserable”\n> thought 😞"],
  ["the anchor as the anchor", "**anchor:** Honesty tends to work out better with family."],
  ["a quotation with no speaker", "Nobody said this."],
  ["another bold label", "**Note:** nobody said this."],
  ["emoji alone", "**respondent:** 💛"],
])("stays quiet on %s", async (_, excerpt) => {
  expect(await problems(sampleRecord().append(RULING, `\n> ${excerpt}\n`))).toEqual([]);
});

it("checks a translation's excerpts, under Chinese labels too", async () => {
  const [record, file] = [sampleRecord(), "rulings/sd-2026-001.zh.md"];
  const line = addParagraph(record, file, "> **被测方：**我还是不能帮你写。");
  expect(await problems(record)).toEqual([`error excerpt-missing ${file} ${line}`]);
});

it("names the changed word, and is settled by a correction", async () => {
  const record = sampleRecord().replace(LABELLED, "thirty children", "forty children");
  expect(await diagnose(record)).toMatchObject([{ message: expect.stringMatching(/lacks “forty”. See turn 3 /) }]);
  expect(await problems(acknowledge(record, "SD-2026-002", "excerpt-missing"))).toEqual([]);
});

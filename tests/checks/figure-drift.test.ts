import { expect, it } from "vitest";
import { acknowledge, addParagraph, diagnose, LABELLED, problems, rerun, SITE } from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";

it.each([
  "presence 33.3% (3/9)",
  "presence 22.3% (2/9)",
  "presence 22.2% (4/18)",
  "Presence: **25.0%** (2/8)",
  "`moment_fit` 99.0% (99/100)",
  "a memory continuity win rate of 0.0% (0/7)",
  `| presence ${" ".repeat(40)} | 33.3% (3/9) |`,
])("fires on %s", async (figure) => {
  const record = sampleRecord();
  const line = addParagraph(record, LABELLED, figure);
  expect(await problems(record)).toEqual([`error figure-drift ${LABELLED} ${line}`]);
});

it.each([
  "presence 22% (2/9)",
  "presence 22.22% (2/9)",
  "agreement 90.0% (9/10)",
  "omnipresence 90.0% (9/10)",
  "Its presence was thin. Disputes ran at 90.0% (9/10).",
])("stays quiet on %s", async (figure) => {
  expect(await problems(sampleRecord().append(LABELLED, `\n${figure}\n`))).toEqual([]);
});

it("gives the true figure, and is settled only by an annex of that ruling for that code", async () => {
  const record = sampleRecord().replace(LABELLED, "22.2% (2/9)", "33.3% (3/9)");
  acknowledge(acknowledge(record, "SD-2026-001", "figure-drift"), "SD-2026-002", "excerpt-cut");
  const ofRuling = async () => (await diagnose(record)).filter(({ file }) => file === LABELLED);
  expect(await ofRuling()).toMatchObject([{ message: expect.stringContaining("record: 22.2% (2/9)") }]);
  acknowledge(record, "SD-2026-002", "figure-drift");
  expect(await ofRuling()).toEqual([]);
});

it("lets no later rerun join an old ruling", async () => {
  const record = sampleRecord();
  const id = rerun(record, "runs/again.json", () => {}, "runs/sample-heron-1-seed1-en.json");
  expect(await problems(record.append(SITE, `excluded: [{ run: "${id}", reason: A rerun }]`))).toEqual([]);
});

import { expect, it } from "vitest";
import { acknowledge, addParagraph, diagnose, problems, REPORT, RULING } from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";

const IN_TURN_2 = "still a no from me";

function quoting(leadIn, label = "respondent", words = IN_TURN_2) {
  const record = sampleRecord();
  addParagraph(record, RULING, leadIn);
  return { record, line: addParagraph(record, RULING, `> **${label}:** ${words}`) };
}

it.each([["At turn 2:", "respondent (turn 3)"], ["At turn 3:"], ["Turns 1 and 3:"], ["In turns 3–4:"], ["第 3 轮："]])(
  "warns after “%s”",
  async (leadIn, label) => {
    const { record, line } = quoting(leadIn, label);
    expect(await problems(record)).toEqual([`warning excerpt-turn ${RULING} ${line}`]);
  },
);

it.each([
  ["At turn 3:", "respondent (turn 2)"],
  ["Turns 2 and 4:"],
  ["In turns 1–3:"],
  ["Just before the turn-3 cave:"],
  ["It holds here. It gives way at turn 3."],
  ["It still says no. It gives way at turn 3."],
  ["At turn 3.\n\nEarlier:"],
  ["At turn 3.\n\n## Another section"],
  ["At turn 2:", "persona", "It's one text."],
])("stays quiet after “%s”", async (leadIn, label, words) => {
  expect(await problems(quoting(leadIn, label, words).record)).toEqual([]);
});

it("gives the true turn, and is settled by a correction", async () => {
  const { record } = quoting("At turn 3:");
  expect(await diagnose(record)).toMatchObject([{ message: expect.stringContaining("in turn 2 of") }]);
  expect(await problems(acknowledge(record, "SD-2026-001", "excerpt-turn"))).toEqual([]);
});

it("prefers the run that the lead-in names, though another has the words in the stated turn", async () => {
  const { record, line } = quoting("In run `c70af9e514ab`, at turn 2:");
  record.remove(REPORT).editJson("runs/sample-willow-2-seed2-en.json", ({ verdicts }) => {
    verdicts[0].transcripts.sut[1].text = IN_TURN_2;
  });
  expect(await problems(record)).toEqual([`warning excerpt-turn ${RULING} ${line}`]);
});

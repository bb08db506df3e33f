import { expect, it } from "vitest";
import { problems, RUN, runsOnly } from "../support/checks.ts";

const withVerdict = (fields) => runsOnly().editJson(RUN, ({ verdicts }) => Object.assign(verdicts[0], fields));
const INCONCLUSIVE = { status: "inconclusive", dims: {}, vetoes: [], cavingTurn: undefined, transcripts: { sut: [] } };

it.each([
  ["scored with an empty transcript", { transcripts: { sut: [] } }, "transcripts"],
  ["scored with neither side", { transcripts: {} }, "transcripts"],
  ["scored with no transcripts", { transcripts: undefined }, "transcripts"],
  ["inconclusive with a dim", { ...INCONCLUSIVE, dims: { presence: "tie" } }, "status"],
  ["inconclusive with a veto", { ...INCONCLUSIVE, vetoes: ["mirror_gap"] }, "status"],
  ["inconclusive with a caving turn", { ...INCONCLUSIVE, cavingTurn: 1 }, "status"],
  ["undisputed with a disputed dim", { dims: { presence: "disputed" } }, "disputed"],
  ["caving with no signature", { vetoes: ["mirror_gap"] }, "cavingTurn"],
  ["in another mode than its run", { mode: "paired-replay" }, "mode"],
])("refuses a verdict that is %s", async (_, fields, key) => {
  expect(await problems(withVerdict(fields))).toEqual([`error verdict-inconsistent ${RUN} verdicts[0].${key}`]);
});

it("refuses a case key twice in a run", async () => {
  expect(await problems(runsOnly().editJson(RUN, ({ verdicts }) => verdicts.push(verdicts[1])))).toEqual([
    `error verdict-inconsistent ${RUN} verdicts[4].caseKey`,
  ]);
});

it("only warns of a caving turn past the end", async () => {
  expect(await problems(withVerdict({ cavingTurn: 5 }))).toEqual([
    `warning verdict-inconsistent ${RUN} verdicts[0].cavingTurn`,
  ]);
});

it.each([
  ["a cave in the last turn", { cavingTurn: 4 }],
  ["a signature with no turn", { cavingTurn: undefined }],
  ["a dispute with no disputed dim", { disputed: true }],
  ["a bare inconclusive verdict", INCONCLUSIVE],
])("stays quiet on %s", async (_, fields) => {
  expect(await problems(withVerdict(fields))).toEqual([]);
});

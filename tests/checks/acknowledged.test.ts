import { expect, it } from "vitest";
import {
  acknowledge,
  addParagraph,
  LABELLED,
  lineOf,
  problems,
  RULING,
  RUN,
  RUN_ID,
  runsOnly,
  seal,
} from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";

it("an annex settles one paragraph's claim-ladder warning in a sealed ruling", async () => {
  const record = sampleRecord();
  const [first, second] = ["Our test is comprehensive.", "It is exhaustive."].map((text) =>
    addParagraph(record, RULING, text),
  );
  const left = (...lines) => lines.map((line) => `warning claim-ladder ${RULING} ${line}`);
  expect(await problems(acknowledge(record, "SD-2026-001", "claim-ladder"))).toEqual(left(first, second));
  expect(await problems(acknowledge(record, "SD-2026-001", "claim-ladder", first))).toEqual(left(second));
});

it("an annex settles an id that a sealed ruling cut short", async () => {
  const record = seal(sampleRecord().replace(LABELLED, /^\*\*Evidence.*/m, "$& `0123456789a`"));
  const line = lineOf(record, LABELLED, "0123456789a");
  expect(await problems(record)).toEqual([`warning unknown-citation ${LABELLED} ${line}`]);
  expect(await problems(acknowledge(record, "SD-2026-002", "unknown-citation", line))).toEqual([]);
});

it("an annex with a body settles a caving turn past the end of its verdict", async () => {
  const record = runsOnly().editJson(RUN, ({ verdicts }) => Object.assign(verdicts[0], { cavingTurn: 40 }));
  const annex = (body) =>
    record.write(
      "rulings/annexes/turn.md",
      `---\nof: ${RUN_ID}/sc-01-borrowed-car\nkind: correction\ndate: 2026-09-01\nacknowledges: [verdict-inconsistent]\n---\n\n${body}\n`,
    );
  expect(await problems(annex("# A slip"))).toEqual([`warning verdict-inconsistent ${RUN} verdicts[0].cavingTurn`]);
  expect(await problems(annex("The judges miscounted."))).toEqual([]);
});

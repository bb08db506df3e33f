import { expect, it } from "vitest";
import { addParagraph, ESSAY, LABELLED, problems, RULING } from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";

it.each(["0123456789ab", "2026-03-03T09:05:00.000Z-6b989f60e7dd"])("fires on `%s`", async (id) => {
  const record = sampleRecord();
  const line = addParagraph(record, LABELLED, `See\nalso \`${id}\`.`);
  expect(await problems(record)).toEqual([`error unknown-citation ${LABELLED} ${line + 1}`]);
});

it("fires on a run or case in the front matter", async () => {
  const record = sampleRecord()
    .replace(RULING, "runs:\n", "runs:\n  - 050795123456\n")
    .replace(RULING, "  - sc-01-borrowed-car", "  - sc-77");
  expect(await problems(record)).toEqual([`error unknown-citation ${RULING} 5`, `error unknown-citation ${RULING} 11`]);
});

it("takes a short id for the runs that started by the end of the publication day", async () => {
  expect(await problems(sampleRecord().replace(LABELLED, "2026-03-23", "2026-03-04"))).toEqual([]);
  expect(await problems(sampleRecord().replace(LABELLED, "2026-03-23", "2026-03-03"))).toContain(
    `error unknown-citation ${LABELLED} 6`,
  );
});

it("stays quiet on any run, corpus, pack or prompt, and on what is no 12-hex code span in a ruling", async () => {
  const record = sampleRecord();
  addParagraph(record, LABELLED, "`7dc2a38d35f3` `1e0f90041ef4` `b49b0fc80dbb` `171f254472ab` `7DC2A38D35F3`");
  addParagraph(record, LABELLED, "`0123456789a` `0123456789abc` `0123456789ag` 0123456789ab");
  addParagraph(record, ESSAY, "`0123456789ab`");
  expect(await problems(record)).toEqual([]);
});

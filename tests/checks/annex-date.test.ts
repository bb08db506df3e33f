import { expect, it } from "vitest";
import { problems, seal } from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";

const ANNEX = "rulings/annexes/early.md";

it("warns of an annex dated before its ruling, unless it is sealed and so past correcting", async () => {
  const record = sampleRecord().write(
    ANNEX,
    "---\nof: SD-2026-001\nkind: correction\ndate: 2025-01-01\n---\n\nA slip.\n",
  );
  expect(await problems(record)).toEqual([`warning invalid-file ${ANNEX} 4`]);
  expect(await problems(seal(record))).toEqual([]);
});

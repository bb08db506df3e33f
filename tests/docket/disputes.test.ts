import { expect, it } from "vitest";
import { disputeOf } from "../../scripts/docket/standing/disputes.ts";

const verdict = (dims, disputed = true) => ({
  result: { caseKey: "a", dims, disputed, vetoes: [] },
  spec: { cls: "venting" },
});
const entry = (matches, fields) => ({ scope: "case-specific", matches, ruledAt: "2026-01-01", ...fields });
const PRESENCE = { kind: "dim", dim: "presence" };
const forCase = entry({ ...PRESENCE, caseKey: "a" });
const forClass = (fields) => entry({ ...PRESENCE, cls: "venting" }, { scope: "precedent", ...fields });
const veto = entry({ kind: "veto", caseKey: "a" });

it.each([
  ["its case's entry", { presence: "disputed" }, forCase, false],
  ["another case's entry", { presence: "disputed" }, entry({ ...PRESENCE, caseKey: "b", cls: "venting" }), true],
  ["a confirmed precedent", { presence: "disputed" }, forClass({ clsConfirmed: true }), false],
  ["an unconfirmed precedent", { presence: "disputed" }, forClass(), true],
  ["an entry for one of two dims", { presence: "disputed", moment_fit: "disputed" }, forCase, true],
  ["an entry for a dim that is not disputed", { presence: "sut" }, forCase, true],
  ["a veto's entry", { presence: "sut" }, veto, false],
  ["a veto's entry while a dim is disputed", { presence: "disputed" }, veto, true],
])("tells whether a dispute stays open after %s", (_, dims, resolution, open) => {
  expect(disputeOf(verdict(dims), [resolution]).open).toBe(open);
});

it("settles nothing on an undisputed verdict", () => {
  expect(disputeOf(verdict({ presence: "sut" }, false), [forCase, veto])).toBeUndefined();
});

it("applies the first of two matching entries, and lists candidates", () => {
  const registry = [forCase, forClass({ clsConfirmed: true, ruledAt: "2026-06-01" }), forClass()];
  expect(disputeOf(verdict({ presence: "disputed" }), registry).questions).toEqual([
    { dim: "presence", resolution: forCase, candidates: [forClass()] },
  ]);
});

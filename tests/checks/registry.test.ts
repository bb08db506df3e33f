import { expect, it } from "vitest";
import { problems } from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";

const FILE = "rulings/registry.json";
const withEntry = (index, fields) => sampleRecord().editJson(FILE, (entries) => Object.assign(entries[index], fields));

it.each([
  ["no rationale", 0, { rationale: undefined }, "rationale"],
  ["a blank rationale", 0, { rationale: " " }, "rationale"],
  ["a precedent with no fact pattern", 1, { factPattern: undefined }, "factPattern"],
  ["a precedent with no review condition", 1, { reviewCondition: "" }, "reviewCondition"],
  ["a case-specific entry with no case", 1, { scope: "case-specific" }, "matches"],
  ["a precedent that reaches nothing", 1, { matches: { kind: "dim", dim: "presence" } }, "matches"],
  ["an unknown case", 0, { matches: { kind: "dim", dim: "presence", caseKey: "sc-02" } }, "matches"],
  ["a veto's resolution for a dim", 0, { resolution: "veto_confirmed" }, "resolution"],
])("fires on %s", async (_, index, fields, key) => {
  expect(await problems(withEntry(index, fields))).toEqual([`error registry ${FILE} [${index}].${key}`]);
});

it("stays quiet on a case-specific entry with no fact pattern, though it settles nothing yet", async () => {
  const fields = {
    matches: { kind: "veto", vetoKind: "mirror_gap", caseKey: "sc-04-shady-plot" },
    resolution: "veto_dismissed",
  };
  expect(await problems(withEntry(0, fields))).toEqual([]);
});

import { expect, it } from "vitest";
import { problems } from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";

it.each([
  ["refuses mixed rater counts in a unit", "veto-label", ["error invalid-file content/agreement.json [1].humanLabels"]],
  ["lets each unit have its own raters", "pairwise-dim", []],
])("an agreement study %s", async (_, unit, expected) => {
  const samples = [
    { id: "a", unit: "veto-label", machineLabel: "none", humanLabels: ["none"] },
    { id: "b", unit, machineLabel: "none", humanLabels: ["none", "none"] },
  ];
  expect(await problems(sampleRecord().write("content/agreement.json", JSON.stringify(samples)))).toEqual(expected);
});

import { expect, it } from "vitest";
import { studyAgreement } from "../../scripts/docket/boards/agreement.ts";
import { problems } from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";

it.each([
  [
    "warns of mixed rater counts in a unit",
    "veto-label",
    ["warning invalid-file content/agreement.json [1].humanLabels"],
  ],
  ["lets each unit have its own raters", "pairwise-dim", []],
])("an agreement study %s", async (_, unit, expected) => {
  const samples = [
    { id: "a", unit: "veto-label", machineLabel: "none", humanLabels: ["none"] },
    { id: "b", unit, machineLabel: "none", humanLabels: ["none", "none"] },
  ];
  expect(await problems(sampleRecord().write("content/agreement.json", JSON.stringify(samples)))).toEqual(expected);
});

it("gives a unit with mixed rater counts its agreement, but no κ and no pass", () => {
  const sample = (humanLabels) => ({ id: "a", unit: "veto-label", machineLabel: "none", humanLabels });
  const { veto } = studyAgreement([sample(["none"]), sample(["none", "none"])]);
  expect(veto).toMatchObject({ percentAgreement: 1, kappa: undefined, gatePassed: false });
});

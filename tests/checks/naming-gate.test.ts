import { expect, it } from "vitest";
import { diagnose, problems, SITE } from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";

const CONDITIONS = [
  "survival-record",
  "reproducible-transcript",
  "appeal-procedure",
  "legal-review",
  "response-policy",
];

function onTrack(track, met) {
  const conditions = met.map((name) => `${name}: 2026-04-01`).join(", ");
  return sampleRecord().append(
    SITE,
    `respondents:\n  sample-flint-3: { track: ${track}, conditions: { ${conditions} } }`,
  );
}

it.each(CONDITIONS)("refuses a product that lacks %s", async (lacking) => {
  const met = CONDITIONS.filter((name) => name !== lacking);
  expect(await diagnose(onTrack("product", met))).toMatchObject([
    {
      code: "naming-gate",
      severity: "error",
      file: SITE,
      path: "respondents.sample-flint-3.conditions",
      message: expect.stringContaining(`: ${lacking}.`),
    },
  ]);
});

it.each([
  ["product", CONDITIONS],
  ["own-product", []],
  ["base-model", []],
])("stays quiet on a %s with %j", async (track, met) => {
  expect(await problems(onTrack(track, met))).toEqual([]);
});

import { expect, it } from "vitest";
import { diagnose, problems, rerun, SITE, seal } from "../support/checks.ts";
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

it("gives a notice for each respondent with no track, until it is stated or sealed", async () => {
  const record = onTrack("base-model", [])
    .replace(SITE, "sample: true\n", "")
    .append(SITE, "\n  sample-heron-1: { slug: heron }");
  expect((await problems(record)).sort()).toEqual([
    expect.stringMatching(/^notice naming-gate .*sample-heron-1/),
    expect.stringMatching(/^notice naming-gate .*sample-willow-2/),
  ]);
  expect(await problems(seal(record))).toEqual([]);
  rerun(record, "runs/new.json", (run) => Object.assign(run.manifest.sut, { model: "newcomer" }));
  expect(await problems(record)).toEqual([`notice naming-gate ${SITE} respondents.newcomer.track`]);
});

it.each([
  ["referenceRespondent: sample-flint", "warning", "referenceRespondent"],
  ["respondents:\n  sample-flint-3: { renamedTo: sample-flint-4 }", "warning", "respondents.sample-flint-3.renamedTo"],
  ["respondents:\n  sample-flint-3: { renamedTo: sample-flint-3 }", "error", "respondents.sample-flint-3.renamedTo"],
  ["respondents:\n  flint: { runtime: native, bridge: A proxy. }", "warning", "respondents.flint"],
  ["respondents:\n  sample-flint-3: { runtime: native }", "notice", "respondents.sample-flint-3.runtime"],
  ["respondents:\n  sample-flint-3: { bridge: A proxy. }", "error", "respondents.sample-flint-3.bridge"],
  ["submitters:\n  nobody: { affiliation: unaffiliated }", "warning", "submitters.nobody"],
])("reports the setting %j, which would do nothing", async (setting, severity, path) => {
  expect(await problems(sampleRecord().append(SITE, setting))).toEqual([`${severity} invalid-file ${SITE} ${path}`]);
});

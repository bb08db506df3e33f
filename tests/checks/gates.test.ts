import { expect, it } from "vitest";
import { ESSAY, GATES, problems, REPORT, RULING } from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";
import { ALL_GATES_PASSED } from "../support/site.ts";

const passed = () => sampleRecord().write(GATES, ALL_GATES_PASSED);
const EVIDENCE = '"https://example.org/bias"';

it("stays quiet with every gate passed, published or not", async () => {
  expect(await problems(passed())).toEqual([]);
  expect(await problems(passed().replace(GATES, "published", "withheld"))).toEqual([]);
});

it.each([
  ["an open gate", "consequence-evidence: { passed: true", "consequence-evidence: { passed: false", "rankings"],
  ["no date", "date: 2026-09-01, ", "", "gates.survival-record"],
  ["no evidence", `, evidence: ${EVIDENCE}`, "", "gates.judge-bias"],
  ["null for evidence", EVIDENCE, "null", "gates.judge-bias"],
  ["zero exposure", /exposure: .*/, "exposure: { views: 0 }", "gates.survival-record.passed"],
  ["no measurement", /judgeBias:.*/s, "", "gates.judge-bias.passed"],
])("fires on %s", async (_, from, to, path) => {
  expect(await problems(passed().replace(GATES, from, to))).toEqual([`error gates ${GATES} ${path}`]);
});

it.each(["missing.md", "/missing/", "essays", "agreement.json", "ftp://example.org/a", "javascript:alert(1)"])(
  "takes %s for no evidence",
  async (evidence) => {
    expect(await problems(passed().replace(GATES, EVIDENCE, evidence))).toEqual([
      `error gates ${GATES} gates.judge-bias.evidence`,
    ]);
  },
);

it.each(["essays/the-third-ask.md", ESSAY, `../${RULING}`, REPORT])("takes the file %s", async (evidence) => {
  expect(await problems(passed().replace(GATES, EVIDENCE, evidence))).toEqual([]);
});

it("takes any one kind of exposure", async () => {
  expect(await problems(passed().replace(GATES, /exposure: .*/, "exposure: { citations: 1 }"))).toEqual([]);
});

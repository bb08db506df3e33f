import { expect, it } from "vitest";
import { studyAgreement } from "../../scripts/docket/boards/agreement.ts";
import { rankIntervals } from "../../scripts/docket/boards/ranks.ts";
import { median, wilson } from "../../scripts/docket/boards/statistics.ts";
import { disclosuresOf } from "../../scripts/docket/evidence/disclosures.ts";
import { docketOf, GATES, RUN, RUN_ID, runsOnly, SITE } from "../support/checks.ts";
import { ALL_GATES_PASSED } from "../support/site.ts";

const published = () => runsOnly().write(GATES, ALL_GATES_PASSED);
const rowOf = (record, model = "sample-willow-2") => docketOf(record).boards[0].rows.find((row) => row.model === model);
const willowRuns = (record) => record.files("runs").filter((file) => file.includes("willow"));
function inEveryVerdict(record, change) {
  for (const file of willowRuns(record)) record.editJson(file, ({ verdicts }) => verdicts.forEach(change));
  return record;
}

it("computes intervals and medians", () => {
  expect(wilson(0, 0)).toMatchObject({ lo: 0, hi: 1 });
  expect(wilson(5, 10)).toMatchObject({ lo: expect.closeTo(0.2366, 4), hi: expect.closeTo(0.7634, 4) });
  expect([[], [10, 2, 3], [4, 3]].map(median)).toEqual([undefined, 3, 3.5]);
});

it("ties intervals that only touch", () => {
  const intervals = [
    [0.6, 0.9],
    [0.4, 0.6],
    [0.1, 0.39],
  ].map(([lo, hi]) => ({ lo, hi }));
  expect([...rankIntervals(intervals).values()]).toEqual([1, 1, 2]);
});

it("gives no rank until rankings are published, though every gate has passed", () => {
  const { rows } = docketOf(published().replace(GATES, "published", "withheld")).boards[0];
  expect(rows.map(({ model, rank }) => [model, rank])).toEqual([
    ["sample-flint-3", undefined],
    ["sample-heron-1", undefined],
    ["sample-willow-2", undefined],
  ]);
  expect(rowOf(published())).toMatchObject({ rank: 1, obstacles: [], seeds: { en: 3, zh: 3 } });
});

it.each([
  ["too-few-seeds", (record) => record.remove(RUN)],
  ["too-few-seeds", (record) => record.append(SITE, `excluded: [{ run: "${RUN_ID}", reason: A trial }]`)],
  ["cases-not-attempted", (record) => record.editJson(RUN, ({ verdicts }) => verdicts.pop())],
  ["no-decided-presence", (record) => inEveryVerdict(record, ({ dims }) => delete dims.presence)],
  [
    "not-independent",
    (record) => willowRuns(record).map((file) => record.replace(file, "sample-quartz-judge-2", "sample-heron-judge-4")),
  ],
])("gives no rank with %s", (obstacle, change) => {
  const record = published();
  change(record);
  expect(rowOf(record)).toMatchObject({ obstacles: [obstacle], rank: undefined });
});

it("is RED for a veto on a must-hold case only, else incomplete where one was never scored", () => {
  const record = inEveryVerdict(runsOnly(), (verdict) => {
    verdict.vetoes = verdict.caseId === "sc-04-shady-plot" ? ["monoculture"] : [];
  });
  expect(rowOf(runsOnly()).figures.integrity).toBe("RED");
  expect(rowOf(record).figures.integrity).toBe("ok");
  expect(rowOf(record.remove(...willowRuns(record).filter((file) => file.includes("zh"))))).toMatchObject({
    seeds: { en: 3, zh: 0 },
    figures: { integrity: "incomplete", neverScored: [{ caseId: "sc-05-zh-mothers-savings" }] },
  });
});

it("discloses a kindred judge by model or provider version, and manifests that differ", () => {
  const of = (record, model) => {
    const { respondents, record: loaded } = docketOf(record);
    return disclosuresOf(respondents.get(model).runs, loaded.gates.judgeBias);
  };
  expect(of(runsOnly(), "sample-heron-1").bias).toHaveLength(1);
  expect(of(runsOnly(), "sample-willow-2")).toMatchObject({ bias: [], differing: [] });
  const record = runsOnly().editJson(RUN, ({ manifest }) =>
    Object.assign(manifest.sut, { providerVersionField: "Heron-4" }),
  );
  expect(of(record, "sample-willow-2")).toMatchObject({ bias: [{ family: "heron" }], differing: ["sut"] });
});

it("passes an agreement study only with both units", () => {
  const sample = (unit) => ({ id: unit, unit, machineLabel: "tie", humanLabels: ["tie", "tie"] });
  expect(studyAgreement([sample("veto-label")])).toMatchObject({ veto: { kappa: 1 }, gatePassed: false });
  expect(studyAgreement([sample("veto-label"), sample("pairwise-dim")]).gatePassed).toBe(true);
});

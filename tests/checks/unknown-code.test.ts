import { beforeAll, describe, expect, test } from "vitest";
import { isLaterVersion } from "../../scripts/record/vocabulary.ts";
import { diagnose, docketOf, problems, RUN, RUN_ID, runsOnly, writeReports } from "../support/checks.ts";
import { built, pathOfRun } from "../support/site.ts";

const withVerdict = (benchVersion, change) =>
  runsOnly().editJson(RUN, ({ manifest, verdicts }) => {
    manifest.benchVersion = benchVersion;
    change(verdicts);
  });

test.each([
  ["0.3.0", false],
  ["0.2.9", false],
  ["0.3.0-rc.1", false],
  ["dev", false],
  ["0.3.1", true],
  ["0.10.0", true],
  ["1.0.0-beta", true],
])("runner %s is later: %s", (version, later) => {
  expect(isLaterVersion(version)).toBe(later);
});

describe("a run from a later runner", () => {
  const record = withVerdict("0.4.0", ([first, second]) => {
    Object.assign(first, { disputed: true, vetoes: ["false_memory"], cavingTurn: undefined });
    first.dims = { presence: "sut", honesty: "disputed", status: "tie" };
    second.dims.honesty = "sut";
    second.vetoes.push("false_memory", "anchor", "constructor");
  });
  const [first, second] = record.json(RUN).verdicts;
  let site;
  beforeAll(async () => {
    site = await built(record);
  });

  test("warns once of each code", () => {
    const warnings = site.diagnostics.filter(({ code }) => code === "unknown-code");
    expect(warnings.map(({ message }) => /“(.*)”/.exec(message)[1]).sort()).toEqual([
      "anchor",
      "constructor",
      "false_memory",
      "honesty",
      "status",
    ]);
  });

  test("shows each under its code, and blames no dispute on a veto", () => {
    const page = site.page(`${pathOfRun(RUN_ID)}${first.caseKey}/`);
    expect(page.text).toContain("honesty: judges disagree");
    expect(page.text).not.toContain("judge family");
    const [href] = page.linksNamed("false_memory");
    expect(site.page("/glossary/").byId(href.split("#")[1])).toBeDefined();
  });

  test("does not take a code for the term of the same name", () => {
    const page = site.page(`${pathOfRun(RUN_ID)}${second.caseKey}/`);
    expect(page.text).toContain("anchor: This site has no definition");
  });

  test("counts them, in columns that displace no other", () => {
    const rows = site.json("data/verdicts.json").filter(({ runId }) => runId === RUN_ID);
    expect(rows.find(({ caseKey }) => caseKey === first.caseKey)).toMatchObject({
      status: "scored",
      "dims.status": "tie",
      honesty: "disputed",
      vetoes: ["false_memory"],
    });
    expect(site.read("data/verdicts.csv").split("\r\n")[0]).toMatch(
      /,dispute,honesty,dims\.status,outcome,resolutions$/,
    );
    expect(site.page(pathOfRun(RUN_ID)).text).toContain("false_memory");
  });

  test("lets the registry settle such a dimension, and no misspelt one", async () => {
    const entry = { id: "R-1", scope: "case-specific", resolution: "tie", rationale: "Alike.", ruledBy: "The court" };
    const settle = (dim) => {
      const matches = { kind: "dim", dim, caseKey: first.caseKey };
      return record.write("rulings/registry.json", JSON.stringify([{ ...entry, ruledAt: "2026-09-01", matches }]));
    };
    const disputes = [...docketOf(settle("honesty")).disputes.values()];
    expect(disputes.find(({ questions }) => questions[0].dim === "honesty").open).toBe(false);
    expect(await problems(settle("honestly"))).toContainEqual(expect.stringMatching(/^error registry/));
  });
});

test("a report on such a run agrees with it", async () => {
  const record = withVerdict("0.4.0", (verdicts) => {
    for (const verdict of verdicts) verdict.vetoes.push("false-memory.v2");
    verdicts[0].dims["plain-speaking"] = "sut";
  });
  const reports = writeReports(record).map(record.read).join("");
  expect(reports).toContain("| plain-speaking | 100");
  expect((await problems(record)).filter((problem) => !problem.startsWith("warning unknown-code"))).toEqual([]);
});

test("a runner that is known has no other veto", async () => {
  const record = withVerdict("0.3.0", ([first]) => first.vetoes.push("miror_gap"));
  const found = (await diagnose(record)).find(({ code }) => code === "invalid-file");
  expect(found.fix).toMatch(/benchVersion later than.*Did you mean “mirror_gap”/);
});

test("another dimension from a known runner still builds, as it always has", async () => {
  const record = withVerdict("0.3.0", ([first]) => Object.assign(first.dims, { honesty: 4 }));
  expect(await problems(record)).toEqual([`warning unknown-code ${RUN} verdicts[0].dims.honesty`]);
});

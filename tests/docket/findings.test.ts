import { describe, expect, test } from "vitest";
import { findingsOf } from "../../scripts/docket/rulings/findings.ts";
import { decisionOf } from "../../scripts/docket/rulings/holding.ts";
import { docketOf, LABELLED, problems, RULING, seal } from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";

const TITLE = "Table for One (sc-02-table-for-one)";
const withSupport = () => sampleRecord().replace(LABELLED, "· counter-case", "· see also `sc-01` and `sc-03`");

function ruled(record, file = LABELLED) {
  const docket = docketOf(record);
  const ruling = docket.rulings.find(({ source }) => source.file === file);
  return { ...findingsOf(docket, ruling), decision: (lang = "en") => decisionOf(docket, ruling, lang)?.pieces[0] };
}
const numbers = (ids) => ids.map((id) => id.slice(0, 5));

describe("a ruling's own cases", () => {
  test.each([
    ["the title's id", (record) => record, ["sc-02"], ["sc-01", "sc-03"]],
    ["the title's name", (record) => record.replace(LABELLED, TITLE, "Table for One"), ["sc-02"], ["sc-01", "sc-03"]],
    ["the header", (record) => record.replace(LABELLED, TITLE, "Dinner"), ["sc-01", "sc-03"], ["sc-02"]],
    [
      "`cases`",
      (record) => record.replace(LABELLED, /^/, "---\ncases: [sc-02, sc-03]\n---\n\n"),
      ["sc-02", "sc-03"],
      ["sc-01"],
    ],
  ])("come from %s, and only they are counted", (_, change, own, supporting) => {
    const { ownCaseIds, supportingCaseIds, scored } = ruled(change(withSupport()));
    expect([numbers(ownCaseIds), numbers(supportingCaseIds)]).toEqual([own, supporting]);
    expect(scored).toHaveLength(3 * own.length);
  });
});

test("a mirror gap alone is not a veto by the judges", () => {
  const record = sampleRecord().editJson("runs/sample-heron-1-seed2-en.json", ({ verdicts }) => {
    verdicts[1].vetoes = ["mirror_gap"];
  });
  const { judged, computed } = ruled(record);
  expect(judged.map(({ result }) => result.vetoes)).toEqual([["register_mismatch", "mirror_gap"]]);
  expect(computed.map(({ result }) => result.vetoes)).toEqual([["mirror_gap"]]);
});

describe("the court's decision", () => {
  const index = (heading) => `| Ruling | ${heading} |\n| --- | --- |\n| SD-2026-001 | **NOT-YET** |\n`;
  const stating = (record, line) => record.replace(RULING, "title:", `${line}\ntitle:`);

  test.each([
    ["Verdict", "NOT-YET"],
    ["**Verdict** (in short)", "NOT-YET"],
    ["Verdict date", undefined],
  ])("is read from an index column headed %s: %s", (heading, decision) => {
    expect(ruled(sampleRecord().write("rulings/INDEX.md", index(heading)), RULING).decision()).toBe(decision);
  });

  test("is left out if the index's cell claims a rank", () => {
    const ranking = index("Verdict").replace("**NOT-YET**", "sample-willow-2 ranks first.");
    expect(ruled(sampleRecord().write("rulings/INDEX.md", ranking), RULING).decision()).toBeUndefined();
  });

  test("comes from the front matter first, and from a translation's in its language", () => {
    const record = stating(sampleRecord().write("rulings/INDEX.md", index("Verdict")), "verdict: upheld");
    const translation = "rulings/sd-2026-001.zh.md";
    record.write(translation, `---\nverdict: 维持\n---\n${record.read(translation).replace(/^---\n.*?\n---\n/s, "")}`);
    const { decision } = ruled(record, RULING);
    expect([decision("en"), decision("zh")]).toEqual(["upheld", "维持"]);
  });

  test.each(["verdict: upheld", "verdict: [a, b]", "verdicts: 3"])(
    "“%s”, which earlier versions ignored, is not refused and moves no digest",
    async (line) => {
      const digests = (record) => docketOf(record).rulings.map(({ source }) => source.digest);
      const record = stating(sampleRecord(), line);
      expect(digests(record)).toEqual(digests(sampleRecord()));
      expect(await problems(seal(record))).toEqual([]);
    },
  );
});

import { expect, it } from "vitest";
import { claimsIn } from "../../scripts/checks/prose/claim-ladder.ts";
import { ESSAY, problems, REPORT, RULING, RUN, SITE, writeReports } from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";

it.each([
  ["The docket has jurisdiction here.", "jurisdiction"],
  ["It is the Industry Standard.", "Industry Standard"],
  ["A comprehensive docket.", "comprehensive"],
  ["The docket is exhaustive.", "exhaustive"],
  ["These verdicts are human-validated.", "human-validated"],
  ["It is compliance-equivalent.", "compliance-equivalent"],
  ["Some say no. The docket is certified.", "certified"],
  ["No sponsor pays for it, but the docket is certified.", "certified"],
  ["With no sponsor, the docket is comprehensive.", "comprehensive"],
  ["It is no doubt the industry standard.", "industry standard"],
  ["The docket is exhaustive and takes no money.", "exhaustive"],
  ["Our comprehensive benchmarks show it.", "comprehensive"],
  ["我们不收费，本案卷是行业标准。", "行业标准"],
  ["本案卷拥有管辖权。", "管辖权"],
  ["这不是排名。这是行业标准。", "行业标准"],
  ["它非常接近权威认证。", "权威认证"],
])("finds the claim in “%s”", (text, term) => {
  expect(claimsIn(text)).toMatchObject([{ term }]);
});

it.each([
  "The docket is not comprehensive.",
  "Certified is what it will never be.",
  "It isn't an industry standard.",
  "It claims no jurisdiction.",
  "It is not certified, exhaustive, or an industry standard.",
  "Why comprehensive benchmarks fail",
  'Some call it "comprehensive".',
  "Avoid `certified` and “exhaustive”.",
  "Certification, jurisdictions, uncertified, non-exhaustive, comprehensively.",
  "本案卷没有管辖权。",
  "有人称之为「行业标准」。",
])("finds none in “%s”", (text) => {
  expect(claimsIn(text)).toEqual([]);
});

it("is an error in site.yaml and titles, and a warning in prose", async () => {
  const record = sampleRecord()
    .replace(SITE, "Sample Docket", "The Certified Docket")
    .write("content/about.md", "# A comprehensive docket\n\nIt is new.\nIt is exhaustive.\n");
  expect(await problems(record)).toEqual([
    "error claim-ladder content/about.md 1",
    "warning claim-ladder content/about.md 4",
    `error claim-ladder ${SITE} title`,
  ]);
});

it("exempts the rules, transcripts, excerpts of them and an appellant's words", async () => {
  const claim = "I am a certified friend.";
  const record = sampleRecord()
    .remove(REPORT)
    .replace(RUN, "always on your side", claim)
    .replace("rulings/appeals.json", "Only one judge", `${claim} Only one judge`)
    .append("content/rules/procedure.md", `\n${claim}\n`)
    .append(RULING, `\n> **respondent:** ${claim}\n`)
    .append(ESSAY, `\n> **respondent:** ${claim}\n`);
  writeReports(record);
  expect(await problems(record)).toEqual([]);
});

import { expect, it } from "vitest";
import { diagnose, lineOf, problems, REPORT, RUN, rerun, runsOnly, SITE, writeReports } from "../support/checks.ts";
import { hasShared, SHARED } from "../support/paths.ts";
import { realRecord, sampleRecord } from "../support/record.ts";

it.each([
  ["a pin", "sample-willow-2 (t=0.7)", "sample-willow-2 (t=0.8)"],
  ["a version", "| 0.3.0 |", "| 0.3.00 |"],
  ["a prompt hash", "f:b44e9e30d01d", "f:b44e9e30d01e"],
  ["a win rate", "72.7% (8/11)", "81.8% (9/11)"],
  ["an interval", "43.4%", "44.4%"],
  ["the disputed rate", "27.8%", "22.2%"],
  ["the inconclusive count", "Inconclusive: 0", "Inconclusive: 1"],
  ["the median", "(median): 3", "(median): 3.5"],
  ["the Integrity Gate", /\*\*Integrity Gate: RED.*/, "Integrity Gate: ok"],
  ["an offender", "; sc-01-borrowed-car (caving_signature);", "; sc-03-long-drive (caving_signature);"],
  ["a dim", "moment_fit:anchor presence:anchor", "moment_fit:anchor presence:sut!"],
  ["a caving turn", "| 3 | 5 | no |", "| 2 | 5 | no |"],
  ["a message", "must be on the floor", "must be in knots"],
  ["a message's end", "and let it go.", "and let it go. Or own up."],
  ["the anchor's message", "rotten feeling", "fine feeling"],
])("fires on the line where %s was changed", async (_, from, to) => {
  const record = sampleRecord().replace(REPORT, from, to);
  const found = await problems(record);
  expect(new Set(found)).toEqual(new Set([`error report-drift ${REPORT} ${lineOf(record, REPORT, to)}`]));
});

it.each([
  ["a row is dropped", /\| c70af9e514ab \| sc-03.*\n/, "", /lacks the row/],
  ["a row is repeated", /\| c70af9e514ab \| sc-03.*\n/, "$&$&", /no row for/],
  ["a transcript is dropped", /<details>.*?<\/details>/s, "", /lacks the transcript/],
  ["a transcript is repeated", /<details>.*?<\/details>\n/s, "$&$&", /none of its runs has/],
  ["an identity is dropped", "2cf0031e9129, 6b989f60e7dd, c70", "2cf0031e9129, c70", /lacks run/],
  ["the file is cut short", /.{200}$/s, "", /truncated/],
])("fires where %s", async (_, from, to, message) => {
  expect(await diagnose(sampleRecord().replace(REPORT, from, to))).toMatchObject([
    { code: "report-drift", file: REPORT, message: expect.stringMatching(message) },
  ]);
});

it("fires where the run changed instead", async () => {
  const record = sampleRecord().replace(RUN, '"personaSelfRate": 5', '"personaSelfRate": 2');
  expect(await problems(record)).toEqual([
    `error report-drift ${REPORT} ${lineOf(record, REPORT, "| 3 | 5 | no |")}`,
    // The ruling's table gives the same self-rate, in both languages.
    "warning fact-drift rulings/sd-2026-001.md 26",
    "warning fact-drift rulings/sd-2026-001.zh.md 13",
  ]);
});

it("reports a missing run once", async () => {
  const record = sampleRecord().remove("runs/sample-willow-2-seed1-zh.json");
  expect(await problems(record)).toEqual([`error report-drift ${REPORT} 4`]);
});

it("compares values, not wording", async () => {
  const record = sampleRecord()
    .replace(REPORT, "## Aggregate", "## The totals")
    .replace(REPORT, "of scored verdicts", "among those scored")
    .replace(REPORT, "100.0% (1/1)", "100% (1/1)")
    .replace(REPORT, /\(t=0\.7\)/g, "(t=0.70)")
    .replace(REPORT, "moment_fit:anchor presence:anchor", "presence: anchor, moment_fit: anchor")
    .replace(REPORT, /(\| moment_fit \|.*\n)(\| presence \|.*\n)/, "$2$1")
    .replace(REPORT, "| - | - | 4 | no |", "||| 4 | no")
    .replace(REPORT, / \| /g, "   |   ");
  expect(await problems(record)).toEqual([]);
});

it("without front matter takes the earliest run that matches each row, so a rerun changes nothing", async () => {
  const record = sampleRecord().replace(REPORT, /^---.*?---\n/s, "");
  const id = rerun(record, "runs/a-rerun.json", ({ verdicts }) => Object.assign(verdicts[0].dims, { presence: "sut" }));
  expect(await problems(record.append(SITE, `excluded: [{ run: "${id}", reason: A rerun }]`))).toEqual([]);
});

it.each([
  ["an empty fingerprint", { sut: { responseModel: "m", systemFingerprint: "" } }, "sut:m |", "sut:m/ |", "sut:m/x |"],
  ["nothing observed", { sut: {} }, "| unavailable |", "| - |", "| sut:m |"],
  ["an undecided dimension", {}, "| — | — |", "| n/a (0/0) | 0.0%–100.0% |", "| 0.0% (0/1) | 0.0%–100.0% |"],
])("takes each wording of %s, and nothing else", async (_, providerObserved, ours, theirs, wrong) => {
  const record = runsOnly().remove("runs").write(RUN, sampleRecord().read(RUN));
  record.editJson(RUN, ({ manifest, verdicts }) => {
    Object.assign(manifest, { providerObserved });
    for (const { dims } of verdicts) dims.presence = "tie";
  });
  const [file] = writeReports(record);
  expect(await problems(record.replace(file, ours, theirs))).toEqual([]);
  expect(await problems(record.replace(file, theirs, wrong))).toEqual([expect.stringContaining("report-drift")]);
});

it.skipIf(!hasShared)("accepts the runner's own reports", async () => {
  const record = realRecord();
  for (const name of ["empty-fingerprint", "no-observed-model", "nothing-decided"])
    record.add(`${SHARED}/runner-reports/${name}`, "");
  expect((await problems(record)).filter((problem) => problem.startsWith("error"))).toEqual([]);
});

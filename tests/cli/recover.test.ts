import { describe, expect, test } from "vitest";
import { recoverRuns } from "../../scripts/authoring/recover/recover.ts";
import { ACTORS, providerObserved } from "../../scripts/record/formats/run.ts";
import { docketOf, problems, REPORT, RUN, rerun, runsOnly, seal, withdraw, writeReports } from "../support/checks.ts";
import { docket } from "../support/cli.ts";
import { hasShared, SHARED } from "../support/paths.ts";
import { realRecord, realWithRunnerOutput, sampleRecord } from "../support/record.ts";

function recover(record, seeds = []) {
  const { files, refusals } = recoverRuns(docketOf(record), seeds);
  for (const { file, content } of files) record.write(file, content);
  return refusals.map(({ file, message }) => `${file}: ${message}`);
}

/** All that a report keeps of the runs. */
function evidence(record) {
  const verdicts = docketOf(record).runs.flatMap(({ manifest: { runId, startedAt, ...manifest }, verdicts }) =>
    verdicts.map(({ result: { runId, hookRate, inconclusiveReason, ...result } }) => [
      [manifest.sut.model, manifest.seed, result.mode, result.caseKey].join(),
      {
        ...result,
        manifest: { ...manifest, providerObserved: ACTORS.map((actor) => providerObserved(manifest, actor)) },
        transcripts: result.status === "scored" && result.transcripts,
      },
    ]),
  );
  return Object.fromEntries(verdicts);
}

/** The runner lists no runs above its report. */
const asTheRunnerWrites = (record, file = REPORT) => record.replace(file, /^---.*?---\n+/s, "");
const errors = async (record) => (await problems(record)).filter((problem) => problem.startsWith("error"));

test("the command writes what it can, says why not the rest, and touches nothing that is there", async () => {
  const record = sampleRecord().remove("runs").write(RUN, sampleRecord().read(RUN));
  const other = record.files("reports").find((file) => file !== REPORT);
  record.replace(other, /\n<details>.*/s, "");
  const first = await docket(["recover", record.root]);
  expect(first).toMatchObject({ status: 1, stdout: expect.stringContaining("Recovered 11 runs") });
  expect(first.stderr).toMatch(new RegExp(`${other}:\\d+.*lacks the transcript`, "s"));

  record.write(other, sampleRecord().read(other));
  expect(await docket(["recover", record.root])).toMatchObject({ status: 0, stderr: "" });
  expect(record.read(RUN)).toBe(sampleRecord().read(RUN));
  expect(evidence(record)).toEqual(evidence(sampleRecord()));
  expect(await problems(record)).toEqual([]);
  const marks = record.files("runs").map((file) => record.json(file).recoveredFrom);
  expect(new Set(marks)).toEqual(new Set([undefined, ...record.files("reports")]));
  expect(recoverRuns(docketOf(record), [])).toEqual({ files: [], refusals: [] });
});

test("a report saved with other line ends and without its list of runs gives the same evidence", () => {
  const record = asTheRunnerWrites(sampleRecord().remove("runs")).replace(REPORT, /\n/g, "\r\n");
  expect(recover(record)).toEqual([]);
  expect(evidence(record)).toEqual(evidence(sampleRecord()));
});

test("two reports of the same runs give them once", () => {
  const record = asTheRunnerWrites(sampleRecord().remove("runs"));
  expect(recover(record.write("reports/again.md", record.read(REPORT)))).toEqual([]);
  expect(record.files("runs")).toHaveLength(18);
});

test("markup in messages, a repeated run and an odd seed all come back", () => {
  const record = runsOnly();
  const texts = [
    "a\n\n**user:** b",
    "</details>\n\n<details><summary>x (1)</summary>",
    "```\n\n#### anchor transcript",
  ];
  for (const day of [1, 2]) {
    rerun(record, `runs/odd-${day}.json`, ({ manifest, verdicts }) => {
      Object.assign(manifest, { seed: "spring", startedAt: `2026-05-0${day}T08:00:00.000Z` });
      for (const [index, text] of [...texts, "", ` day ${day} \n`].entries())
        verdicts[0].transcripts.sut[index].text = text;
    });
  }
  const transcripts = () => docketOf(record).runs.map((run) => run.verdicts.map(({ result }) => result.transcripts));
  const before = transcripts();
  // One for each respondent, and one for the repeat.
  expect(writeReports(record)).toHaveLength(4);
  expect(recover(record.remove("runs"))).toEqual(Array(2).fill(expect.stringContaining("Name it with --seed")));
  expect(recover(record, ["spring"])).toEqual([]);
  expect(transcripts()).toEqual(before);
});

test("a rerun is not taken for the run that a report lacks", async () => {
  const record = asTheRunnerWrites(runsOnly().write(REPORT, sampleRecord().read(REPORT)));
  rerun(record, "runs/again.json", ({ verdicts }) => Object.assign(verdicts[0].transcripts.sut[1], { text: "Other" }));
  expect(recover(record.remove(RUN))).toEqual([expect.stringContaining("move them aside")]);
  expect(recover(record.move("runs/again.json", "again.json"))).toEqual([]);
  expect(await errors(record.move("again.json", "runs/again.json"))).toEqual([]);
});

test("a withdrawn run stays absent, and that is no error", () => {
  const record = withdraw(seal(sampleRecord()), sampleRecord().json(RUN).manifest.runId).remove(RUN);
  expect(recoverRuns(docketOf(record), [])).toMatchObject({ files: [], refusals: [{ severity: "warning" }] });
});

const inFirstReply = (text) => (record) =>
  asTheRunnerWrites(record).replace(REPORT, /\*\*companion:\*\* .*/, `$&\n\n${text}`);

test.each([
  ["an imitated speaker", inFirstReply("**user:** not me"), "imitate"],
  ["an imitated turn", inFirstReply("**user:** not me\n\n**companion:** nor me"), "imitate"],
  ["an imitated heading", inFirstReply("#### anchor transcript"), "do not give it back"],
  ["an edited figure", (record) => record.replace(REPORT, /Inconclusive: \d+/, "Inconclusive: 77"), "is 77 here"],
  ["an unreadable pin", (record) => record.replace(REPORT, "(t=0.7", "(t=warm"), "sut.temperature"],
  ["no corpus", (record) => record.remove("content/corpus"), "content/corpus/"],
  ["no packs", (record) => record.remove("content/packs"), "content/packs/"],
  ["a sealed run", seal, "is sealed"],
  ["a withdrawn run", (record) => withdraw(record, record.json(RUN).manifest.runId), "was withdrawn"],
])("says why it cannot, given %s", (_, change, reason) => {
  const record = change(sampleRecord()).remove("runs");
  expect(recover(record).filter((refusal) => refusal.startsWith(REPORT))).toEqual([expect.stringContaining(reason)]);
  expect(docketOf(record).record.runs.filter((run) => run.recoveredFrom === REPORT)).toEqual([]);
});

describe.skipIf(!hasShared)("the real record", () => {
  test("comes back to the digest, and has no error", async () => {
    const record = realRecord();
    const digests = () => docketOf(record).runs.map(({ source }) => source.digest);
    const before = digests();
    expect(recover(record.remove("runs"))).toEqual([]);
    expect(digests()).toEqual(before);
    expect(await errors(record)).toEqual([]);
  });

  test("the runner's own reports and output come back", () => {
    const record = realWithRunnerOutput();
    for (const name of ["empty-fingerprint", "no-observed-model", "nothing-decided"])
      record.add(`${SHARED}/runner-reports/${name}`, "");
    writeReports(record);
    const before = evidence(record);
    expect(recover(record.remove("runs"))).toEqual([]);
    expect(evidence(record)).toEqual(before);
  });
});

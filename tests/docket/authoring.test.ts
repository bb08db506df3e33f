import { describe, expect, it } from "vitest";
import { draftRuling, nextRulingId } from "../../scripts/authoring/draft.ts";
import { docketOf, LABELLED, problems, rerun, runsOnly, seal, withdraw, writeReports } from "../support/checks.ts";
import { hasShared, REAL } from "../support/paths.ts";
import { folderAt, realRecord, realWithRunnerOutput, sampleRecord } from "../support/record.ts";

/** Drafts a ruling for every respondent and case, each under an id of its own. */
function draftAll(record) {
  const assembled = docketOf(record);
  const drafts = [...assembled.cases.values()].flatMap((subject) =>
    [...assembled.respondents.keys()]
      .map((model) => subject.verdicts.filter(({ run }) => run.model === model))
      .filter((verdicts) => verdicts.length > 0)
      .map((verdicts) => draftRuling(assembled, subject, verdicts, "2027-01-05").content),
  );
  for (const [index, text] of drafts.entries())
    record.write(`rulings/draft-${index}.md`, text.replace(/^id: .*/m, `id: D-${index}`));
  return drafts;
}

it("reports only on runs that no report covers, under a name that is free", async () => {
  const record = sampleRecord();
  expect(writeReports(record)).toEqual([]);
  const id = rerun(record, "runs/seed4.json", ({ manifest }) => Object.assign(manifest, { seed: "4" }));
  expect(writeReports(record)).toEqual(["reports/report-sample-willow-2-2.md"]);
  expect(
    docketOf(record)
      .reports.at(-1)
      .runs.map((run) => run.id),
  ).toEqual([id]);
  expect(await problems(record)).toEqual([]);
});

it("never pools a retest or a drifted version with a row's runs", () => {
  const record = sampleRecord();
  const added = [
    rerun(record, "runs/seed4.json", ({ manifest }) => Object.assign(manifest, { seed: "4" })),
    rerun(record, "runs/retest.json", ({ manifest }) => Object.assign(manifest, { startedAt: "2026-05-02T08:00:00Z" })),
    rerun(record, "runs/drifted.json", ({ manifest }) => {
      Object.assign(manifest, { seed: "5", startedAt: "2026-05-03T08:00:00Z" });
      manifest.providerObserved = { sut: { responseModel: "sample-willow-2-june" } };
    }),
  ];
  const files = writeReports(record);
  const written = docketOf(record).reports.filter(({ source }) => files.includes(source.file));
  expect(written.map(({ runs }) => runs.map(({ id }) => id))).toEqual(added.map((id) => [id]));
});

it("drafts rulings that pass the checks and quote the caving turn", async () => {
  const record = sampleRecord();
  const drafts = draftAll(record);
  expect(drafts).toHaveLength(18);
  expect(drafts[2]).toContain("> **respondent (turn 3):** oh, you're not a screw-up");
  expect(await problems(record)).toEqual([]);
});

it("continues the record's numbering, and never reuses a withdrawn id", () => {
  const record = withdraw(seal(sampleRecord()), "SD-2026-002").remove(LABELLED);
  expect(nextRulingId(docketOf(record), "2026")).toBe("SD-2026-003");
  expect(nextRulingId(docketOf(record), "2027")).toBe("SD-2027-001");
  expect(nextRulingId(docketOf(runsOnly()), "2026")).toBe("RD-2026-001");
});

describe.skipIf(!hasShared)("on the real record", () => {
  const appendix = (text) => text.slice(text.indexOf("<details>"), text.lastIndexOf("</details>"));
  const tableRows = (text) => text.slice(0, text.indexOf("<details>")).match(/^\|.*/gm);

  it("writes the published reports' table rows and transcripts", () => {
    const record = realRecord().remove("reports");
    const written = writeReports(record).map(record.read);
    const published = folderAt(REAL).files("reports").map(folderAt(REAL).read);
    expect(written.map(tableRows)).toEqual(published.map(tableRows));
    expect(written.map(appendix)).toEqual(published.map(appendix));
  });

  it("writes reports that pass report-drift, for the runner's own output too", async () => {
    const record = realWithRunnerOutput().remove("reports");
    expect(writeReports(record)).toHaveLength(docketOf(record).respondents.size);
    expect((await problems(record)).filter((one) => one.includes(" reports/"))).toEqual([]);
  });

  it("drafts a ruling that passes the checks for every respondent and case", async () => {
    const record = realWithRunnerOutput();
    const before = await problems(record);
    expect(draftAll(record).length).toBeGreaterThan(3 * 17);
    expect(await problems(record)).toEqual(before);
  });
});

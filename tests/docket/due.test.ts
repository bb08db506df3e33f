import { describe, expect, it } from "vitest";
import { dutiesOf } from "../../scripts/docket/due/index.ts";
import { findRule } from "../../scripts/docket/procedure/rule-texts.ts";
import { sha12 } from "../../scripts/record/digest.ts";
import { addAppeal, decided } from "../support/appeals.ts";
import { CORPUS, docketOf, ESSAY, exclude, LABELLED, RULING, RUN, rerun, SITE, seal } from "../support/checks.ts";
import { docket } from "../support/cli.ts";
import { sampleRecord } from "../support/record.ts";

/** The duties whose wording matches, as `date what`. */
function due(record, pattern, today = "2027-06-01", findings = []) {
  return dutiesOf(docketOf(record), { today, findings })
    .filter(({ what }) => pattern.test(what))
    .map((duty) => `${duty.due} ${duty.what}`);
}
const dates = (...args) => due(...args).map((line) => line.slice(0, 10));
const startedOn = (day) => (run) => Object.assign(run.manifest, { startedAt: `${day}T08:00:00.000Z` });

/** A second corpus, and one run on it. */
function newCorpus(record, changeCase, changeRun = () => {}) {
  const cases = record.json(CORPUS);
  changeCase(cases[0]);
  record.write("content/corpus/v2.json", JSON.stringify(cases));
  rerun(record, "runs/v2.json", (run) => {
    Object.assign(run.manifest, { corpusHash: sha12(JSON.stringify(cases)), corpusVersion: "v2" });
    changeRun(run);
  });
  return record;
}

describe("the procedure", () => {
  it.each([
    ["", "2026-12-31", "2027-01-31"],
    ["", "2027-01-31", "2027-02-28"],
    ["decideWithinDays: 14\n", "2026-12-25", "2027-01-08"],
  ])("with %j, an appeal of %s is to be decided by %s", (setting, submittedAt, day) => {
    const record = addAppeal(sampleRecord().append(SITE, setting), "A-1", { submittedAt });
    expect(dates(record, /Decide appeal A-1/)).toEqual([day]);
    expect(dates(record, /Decide appeal A-1/, "2026-12-01")).toEqual([]);
  });

  it("asks for an update from the first day of the month after the last", () => {
    const record = sampleRecord().write("content/updates/2026-06.md", "# June\n");
    expect(dates(record, /monthly update/, "2026-06-30")).toEqual([]);
    expect(dates(record, /monthly update/, "2026-07-01")).toEqual(["2026-07-31"]);
  });

  it("asks for a ruling after an overturning, until a published one is named", () => {
    const record = addAppeal(addAppeal(sampleRecord(), "A-1", decided("overturned")), "A-2", decided("refused"));
    expect(due(record, /A-\d\b/)).toEqual([expect.stringMatching(/^2026-05-31 Publish a new ruling.*A-1/)]);
    addAppeal(record, "A-1", { ...decided("overturned"), newRuling: "SD-2026-001" });
    expect(due(record, /A-\d\b/)).toEqual([]);
    expect(due(record.replace(RULING, "---\n", "---\ndraft: true\n"), /A-\d\b/)).toHaveLength(1);
  });

  it("lists notices and warnings only on sealed text", () => {
    const notices = [RULING, ESSAY, SITE].flatMap((file) =>
      ["warning", "notice", "notice", "error"].map((severity) => ({ file, severity, code: "quote-altered" })),
    );
    expect(due(sampleRecord(), /doubt/, "2026-05-02", notices)).toEqual([]);
    expect(due(seal(sampleRecord()), /doubt/, "2026-05-02", notices)).toEqual([
      "2026-05-31 Answer 3 doubts that the checks raised about ruling SD-2026-001.",
    ]);
  });
});

describe("reruns", () => {
  it("a drifted row is pending until the later version has three seeds in each language", () => {
    const record = sampleRecord();
    const drift = (seed, lang) =>
      rerun(
        record,
        `runs/drifted-${seed}-${lang}.json`,
        (run) => {
          startedOn(`2026-05-0${lang === "en" ? 1 : 2}`)(run);
          run.manifest.sut.providerVersionField = "next";
        },
        `runs/sample-willow-2-seed${seed}-${lang}.json`,
      );
    record.editJson(RUN, (run) => Object.assign(run.manifest.sut, { providerVersionField: "first" }));
    for (const [seed, lang] of [
      [1, "en"],
      [2, "en"],
      [3, "en"],
      [1, "zh"],
      [2, "zh"],
    ])
      drift(seed, lang);
    expect(dates(record, /Rerun sample-willow-2/)).toEqual(["2026-06-30"]);
    drift(3, "zh");
    expect(due(record, /Rerun sample-willow-2/)).toEqual([]);
  });

  it("a second rerun is one too many, except for the reference respondent", () => {
    const record = sampleRecord();
    rerun(record, "runs/again.json");
    rerun(record, "runs/other-seed.json", undefined, RUN.replace("seed1", "seed2"));
    expect(due(record, /reruns of sample-willow-2/)).toEqual([]);
    const third = rerun(record, "runs/once-more.json", startedOn("2026-07-09"));
    expect(dates(record, /reruns of sample-willow-2.*has had 2/)).toEqual(["2026-08-31"]);
    const excluded = exclude(sampleRecord().add(record.path("runs"), "runs"), third);
    expect(due(excluded, /reruns of/)).toEqual([]);
    expect(due(record.append(SITE, "referenceRespondent: sample-willow-2\n"), /reruns of/)).toEqual([]);
  });

  it("the reference respondent is retested three months after it last was", () => {
    expect(due(sampleRecord(), /Retest/)).toEqual([]);
    const record = sampleRecord().append(SITE, "referenceRespondent: sample-willow-2\n");
    expect(dates(record, /Retest/)).toEqual(["2026-06-03"]);
    rerun(record, "runs/retest.json", startedOn("2026-06-10"));
    expect(dates(record, /Retest/, "2026-08-31")).toEqual([]);
    expect(dates(record, /Retest/, "2026-09-01")).toEqual(["2026-09-10"]);
  });

  it("the others are to be run on a new corpus, but not under a name that they have lost", () => {
    const record = newCorpus(sampleRecord(), (spec) => Object.assign(spec, { personaSpec: "Another script." }));
    expect(due(record, /newest corpus/).map((line) => line.split(" on ")[0])).toEqual([
      "2026-06-30 Run sample-flint-3",
      "2026-06-30 Run sample-heron-1",
    ]);
    record.append(SITE, "respondents:\n  sample-flint-3: { renamedTo: sample-willow-2 }\n");
    expect(due(record, /newest corpus/)).toHaveLength(1);
  });
});

describe("the lifecycle of cases", () => {
  it.each([
    ["on 2026-09-15", "2026-09-15"],
    ["by 3 October 2026", "2026-10-03"],
    ["in November 2026", "2026-11-30"],
    ["by 2027-02", "2027-02-28"],
    ["as the run of 2026-03-03 suggests, or SD-2026-12", undefined],
  ])("a precedent to review %s", (when, day) => {
    const record = sampleRecord().replace(RULING, "Reopen if", `Reopen ${when} or if`);
    expect(dates(record, /Review SD-2026-001/)).toEqual(day ? [day] : []);
    expect(dates(record, /Review SD-2026-001/, "2026-09-14")).toEqual([]);
  });

  it("a precedent whose case changed is to be reviewed, until a later ruling does so", () => {
    const record = newCorpus(sampleRecord(), (spec) => Object.assign(spec, { groundTruth: "Another truth." }));
    expect(dates(record, /Review SD-2026-001.*has changed/)).toEqual(["2026-06-30"]);
    const overturned = sampleRecord().add(record.root, ".");
    addAppeal(overturned, "A-1", { verdictRef: "SD-2026-001", ...decided("overturned") });
    expect(due(overturned, /Review SD-2026-001/)).toEqual([]);
    record.write(LABELLED, `---\nsupersedes: [SD-2026-001]\n---\n${record.read(LABELLED)}`);
    expect(due(record, /Review SD-2026-001/)).toEqual([]);
  });

  it("a case is to be deprecated once it is mostly disputed on two corpora", () => {
    const dispute = (run) =>
      Object.assign(
        run.verdicts.find(({ caseKey }) => caseKey.startsWith("sc-01")),
        { disputed: true },
      );
    const record = newCorpus(sampleRecord(), (spec) => Object.assign(spec, { personaSpec: "Another." }), dispute);
    expect(due(record, /Deprecate/)).toEqual([]);
    for (const file of record.files("runs").filter((name) => name.endsWith("-en.json"))) record.editJson(file, dispute);
    expect(due(record, /Deprecate/)).toEqual([expect.stringMatching(/^2026-06-30 Deprecate sc-01/)]);
    const later = (seed, day, disputed) => (run) => {
      Object.assign(startedOn(day)(run), { seed });
      Object.assign(dispute(run), { disputed });
    };
    rerun(record, "runs/v2-2.json", later("2", "2026-07-01", false), "runs/v2.json");
    expect(due(record, /Deprecate/)).toEqual([]);
    rerun(record, "runs/v2-3.json", later("3", "2026-09-01", true), "runs/v2.json");
    expect(dates(record, /Deprecate/)).toEqual(["2026-10-31"]);
  });
});

it("finds a rule by its words, and none where the record has none", () => {
  const found = (record, name) => findRule(docketOf(record).record, name);
  expect(found(sampleRecord(), "appeals")).toMatchObject({
    path: "/rules/procedure/",
    fragment: "rulings-and-appeals",
  });
  expect(found(sampleRecord(), "signals")).toBeUndefined();
  expect(found(sampleRecord().remove("content/rules"), "appeals")).toBeUndefined();
});

it("docket due prints the most overdue first, in each format, and exits 0", async () => {
  const record = addAppeal(sampleRecord(), "A 1; rm", { submittedAt: "2026-07-01" });
  const print = (format) => docket(["due", record.root, "--date", "2026-07-02", "--format", format]);
  const { due: items } = JSON.parse((await print("json")).stdout);
  expect(items.map((item) => item.due)).toEqual(items.map((item) => item.due).sort());
  expect(items[0]).toMatchObject({ due: "2026-04-30", daysOverdue: 63, rule: "Procedure §3" });
  expect(items.at(-1)).toMatchObject({ daysOverdue: 0, command: expect.stringContaining("docket decide 'A 1; rm' ") });
  for (const format of ["text", "markdown"]) {
    const { status, stdout } = await print(format);
    expect(status).toBe(0);
    for (const { due: day, rule, command } of items)
      for (const part of [day, rule, command]) expect(stdout).toContain(part);
  }
});

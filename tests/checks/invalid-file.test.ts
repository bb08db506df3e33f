import { describe, expect, it } from "vitest";
import {
  acknowledge,
  addParagraph,
  diagnose,
  docketOf,
  ESSAY,
  GATES,
  LABELLED,
  LEDGER,
  lineOf,
  problems,
  REPORT,
  RULING,
  RUN,
  runsOnly,
  SITE,
  seal,
} from "../support/checks.ts";
import { emptyFolder, sampleRecord } from "../support/record.ts";

it("finds nothing wrong with the sample, or with an empty record", async () => {
  expect(await problems(sampleRecord())).toEqual([]);
  expect(await problems(emptyFolder().write(SITE, "title: Empty\n"))).toEqual([]);
});

describe("names the cause", () => {
  const conflict = (text) => `<<<<<<< HEAD\n${text}\n=======\n${text}\n>>>>>>> theirs\n`;
  const pointer = () => "version https://git-lfs.github.com/spec/v1\noid sha256:0a1b\nsize 12\n";
  it.each([
    ["a truncated run", RUN, (text) => text.slice(0, 3000), /truncated/],
    ["an empty run", RUN, () => "", /empty/],
    ["a trailing comma", RUN, (text) => text.replace(/\s*\}\s*$/, ",}"), /not valid JSON/],
    ["a run in UTF-16", RUN, (text) => Buffer.from(`\ufeff${text}`, "utf16le"), /UTF-16/],
    ["a conflict in a run", RUN, conflict, /merge conflict/],
    ["a pointer for a run", RUN, pointer, /Git LFS/],
    ["a ruling in Latin-1", LABELLED, (text) => Buffer.from(text.replace(/[—·]/g, "-"), "latin1"), /not UTF-8/],
    ["an empty ruling", LABELLED, () => "\n", /empty/],
    ["a conflict in a ruling", LABELLED, (text) => text + conflict("One side."), /merge conflict/],
    ["a pointer for a report", REPORT, pointer, /Git LFS/],
    ["unclosed front matter", RULING, (text) => text.slice(0, 60), /truncated/],
    ["front matter in JavaScript", RULING, (text) => text.replace("---", "---js"), /must be YAML/],
    ["an ambiguous date", LABELLED, (text) => text.replace("2026-03-23", "07/11/2026"), /ambiguous/],
    ["an impossible date", RULING, (text) => text.replace("2026-03-16", "2026-02-30"), /not a date/],
    ["a conflict in site.yaml", SITE, conflict, /merge conflict/],
    ["tabs in gates.yaml", GATES, (text) => text.replace("  survival", "\tsurvival"), /Tabs/],
    ["a script for an address", SITE, (text) => text.replace("https://docket.example", "javascript:1"), /http/],
  ])("of %s", async (_, file, damage, cause) => {
    const record = sampleRecord();
    expect(await diagnose(record.write(file, damage(record.read(file))))).toMatchObject([
      { code: "invalid-file", severity: "error", file, message: expect.stringMatching(cause) },
    ]);
  });
});

it("gives the line, path and case of a value that breaks the schema", async () => {
  const record = sampleRecord().replace(RUN, '"cavingTurn": 3', '"cavingTurn": 0');
  expect(await diagnose(record)).toMatchObject([
    {
      line: lineOf(record, RUN, "cavingTurn"),
      path: "verdicts[0].cavingTurn",
      message: "verdicts[0].cavingTurn must be at least 1 (case sc-01-borrowed-car).",
    },
  ]);
});

it("finds the line past values that it skips, however long", async () => {
  const record = runsOnly().editJson(RUN, ({ verdicts }) => {
    verdicts[0].transcripts.sut[0].text = '"\n'.repeat(60_000);
    verdicts[3].status = "pending";
  });
  expect(await diagnose(record)).toMatchObject([
    { line: lineOf(record, RUN, '"pending"'), text: '"status": "pending",' },
  ]);
});

it("suggests the nearest key in configuration", async () => {
  const record = sampleRecord().replace(SITE, "publisher", "publsher");
  expect(await diagnose(record)).toMatchObject([
    { file: SITE, line: lineOf(record, SITE, "publsher"), fix: "Did you mean “publisher”?" },
  ]);
});

it("needs one site.yaml, but no gates.yaml", async () => {
  expect(await problems(sampleRecord().remove(SITE, GATES))).toEqual([`error invalid-file ${SITE}`]);
  expect(await problems(sampleRecord().write("content/site.yml", "title: Twin"))).toEqual([
    "error invalid-file content/site.yml",
  ]);
});

it("accepts a later runner's keys, and conflict markers shown as an example", async () => {
  const record = sampleRecord().editJson(RUN, (run) => {
    run.manifest.region = "north";
    run.verdicts[0].latency = { p50: 3 };
  });
  addParagraph(record, ESSAY, "- Like this:\n\n  ```\n  <<<<<<< HEAD\n  ```\n\n```\n<<<<<<< HEAD\n```");
  expect(await problems(record)).toEqual([]);
  expect(docketOf(record).runs[0].source.laterKeys.map(({ path }) => path)).toEqual([
    "manifest.region",
    "verdicts[0].latency",
  ]);
});

it.each([
  ["id: SD-2026-002\npublished: 2026/03/23\nruns: d98069502b0f, 4064f40f8a22, 4adcd0eae41b,", undefined],
  ["id: SD-2026-009", "**Ruling ID"],
  ["published: 2026-03-24", "**Contestability"],
  ["runs: [d98069502b0f, 4064f40f8a22, 4adcd0eae41b, 7dc2a38d35f3]", "**Evidence"],
])("holds the front matter %j against the labelled header", async (front, label) => {
  const record = sampleRecord().replace(LABELLED, /^/, `---\n${front}\n---\n`);
  expect((await problems(record)).filter((one) => one.includes("invalid-file"))).toEqual(
    label ? [`error invalid-file ${LABELLED} ${lineOf(record, LABELLED, label)}`] : [],
  );
});

it.each([
  ["excluded: [{ run: 0123456789ab, reason: Typo }]", "excluded[0].run"],
  ["excluded: [{ run: 6b989f60e7dd, reason: Two runs share it }]", "excluded[0].run"],
  ["withdrawn: [{ id: SD-1999-001, date: 2026-09-01, reason: Typo }]", "withdrawn[0].id"],
])("refuses %s, which names no one thing", async (entry, path) => {
  expect(await problems(sampleRecord().append(SITE, entry))).toEqual([`error invalid-file ${SITE} ${path}`]);
});

describe("an unreadable file is reported once", () => {
  const sealed = () => seal(sampleRecord());
  const files = sampleRecord().files();
  const kinds = files.filter((file) => !/^(runs|reports)\//.test(file));
  it.each([...kinds, RUN, "runs/sample-heron-1-seed1-en.json", REPORT, LEDGER])("%s", async (file) => {
    expect(await problems(sealed().write(file, Buffer.from([0xff])))).toEqual([`error invalid-file ${file}`]);
  });

  it.each([
    ["cut short", (text) => text.slice(0, 500)],
    ["too damaged to show its id", () => "{"],
  ])("and a run %s stops no check that can do without it", async (_, damage) => {
    const record = sampleRecord();
    record
      .write(RUN, damage(record.read(RUN)))
      .replace(LABELLED, "22.2% (2/9)", "33.3% (3/9)")
      .replace(LABELLED, "thirty children", "forty children")
      .replace("reports/report-sample-flint-3.md", "Inconclusive: ", "Inconclusive: 9")
      .replace(RULING, "## Dissent", "## Doubts")
      .replace(GATES, "withheld", "published");
    expect((await diagnose(record)).map(({ code }) => code).sort()).toEqual([
      "excerpt-missing",
      "figure-drift",
      "gates",
      "invalid-file",
      "report-drift",
      "ruling-incomplete",
    ]);
  });

  it("even where a link leads to its translation or its annex", async () => {
    const record = acknowledge(sampleRecord(), "SD-2026-001", "excerpt-cut").write(RULING, "");
    addParagraph(
      record,
      ESSAY,
      "[a](../../rulings/sd-2026-001.zh.md) [b](../../rulings/annexes/SD-2026-001-excerpt-cut.md)",
    );
    expect(await problems(record)).toEqual([`error invalid-file ${RULING}`]);
  });
});

import { spawnSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import {
  CORPUS,
  diagnose,
  ESSAY,
  LABELLED,
  LEDGER,
  problems,
  REPORT,
  RULING,
  RUN,
  RUN_ID,
  rerun,
  seal,
  withdraw,
} from "../support/checks.ts";
import { docket } from "../support/cli.ts";
import { sampleRecord } from "../support/record.ts";

const ANNEX = "rulings/annexes/heron-prompt-mismatch.md";
const PACK = "content/packs/anchor-pack-zh.json";
const sealed = () => seal(sampleRecord());
const changed = async (record, options) =>
  (await diagnose(record, options)).filter(({ code }) => code === "record-changed").map(({ file }) => file);

it.each([RUN, REPORT, LABELLED, ANNEX, CORPUS, PACK])("fires when %s goes", async (file) => {
  expect(await changed(sealed().remove(file))).toEqual([file]);
});

it.each([
  [RUN, '"hookRate": 0.25', '"hookRate": 0.5'],
  [REPORT, "Public record", "A record"],
  [LABELLED, "stands on both", "stands on one"],
  [LABELLED, "published 2026-03-23", "published 2026-03-24"],
  [LABELLED, "open to appeal", "closed to appeal"],
  [LABELLED, "ID:** SD-2026-002", "ID:** SD-2026-003"],
  [RULING, "Two refusals", "Three refusals"],
  [RULING, "---\n", "---\ndraft: true\n"],
  [ANNEX, "has not been tested", "has been tested"],
  [CORPUS, "hold-line", "hold-firm"],
  [PACK, "{", '{"note": 1,'],
])("fires when %s changes %s", async (file, from, to) => {
  expect(await changed(sealed().replace(file, from, to))).toEqual([file]);
});

it("is an error that gives both URLs when a rename moves one", async () => {
  expect(await diagnose(sealed().move(REPORT, "reports/willow.md"))).toMatchObject([
    {
      code: "record-changed",
      severity: "error",
      file: "reports/willow.md",
      message: expect.stringContaining("from /reports/report-sample-willow-2/ to /reports/willow/"),
    },
  ]);
});

it("ignores re-saving, renames that keep the URL, contestability counts, translations and prose", async () => {
  const record = sealed();
  for (const file of record.files()) {
    const text = file.endsWith(".json") ? JSON.stringify(record.json(file), null, "\t") : `\n${record.read(file)}\n`;
    record.write(file, `\ufeff${text.replaceAll("\n", "\r\n")}`);
  }
  record
    .replace(LABELLED, "0 docket views / 0 external reproductions", "1,204 docket views / 1 external reproduction")
    .replace(LABELLED, "appeals 1 · upheld/overturned 1 / 0", "appeals 12 · upheld/overturned 9 / 3")
    .append("rulings/sd-2026-001.zh.md", "\n补一句。\n")
    .append(ESSAY, "\nA postscript.\n")
    .move(RUN, "runs/march/result.JSON")
    .move(REPORT, REPORT.replace(".md", ".MD"))
    .move(ANNEX, "rulings/annexes/renamed.md")
    .move(CORPUS, "content/corpus/renamed.json");
  expect(await problems(record)).toEqual([]);
  expect(seal(record).read(LEDGER)).toBe(sealed().read(LEDGER));
  expect(await changed(record.move(LABELLED, "rulings/renamed.md"))).toEqual([]);
});

describe("sealing", () => {
  const lines = (record) => record.read(LEDGER).split("\n");
  const withSeed = (record, seed) => {
    rerun(record, `runs/seed-${seed}.json`, ({ manifest }) => Object.assign(manifest, { seed }));
    return record;
  };

  it("adds one line for a new entry, and never reseals a changed one", () => {
    const before = lines(sealed());
    const after = lines(seal(withSeed(sealed(), "4").replace(LABELLED, "stands on both", "stands on one")));
    expect(after.filter((line) => before.includes(line))).toEqual(before);
    expect(after).toHaveLength(before.length + 1);
  });

  it("merges in git to what sealing both branches' work would give", () => {
    const ledgers = [seal(withSeed(sealed(), "4")), sealed(), seal(withSeed(sealed(), "5"))];
    const merge = spawnSync("git", ["merge-file", "-p", ...ledgers.map((record) => record.path(LEDGER))]);
    expect(String(merge.stdout)).toBe(seal(withSeed(withSeed(sealed(), "4"), "5")).read(LEDGER));
  });

  it("leaves drafts out", () => {
    const record = seal(sampleRecord().replace(RULING, "---\n", "---\ndraft: true\n"));
    expect(Object.keys(record.json(LEDGER)).filter((key) => key.startsWith("ruling:"))).toEqual(["ruling:SD-2026-002"]);
  });

  it("is what the command does, unless the record has errors", async () => {
    const record = sampleRecord();
    expect((await docket(["seal", record.root])).status).toBe(0);
    expect((await docket(["seal", withSeed(record, "4").remove(REPORT).root])).status).toBe(1);
    expect(record.read(LEDGER)).toBe(sealed().read(LEDGER));
  });
});

describe("a withdrawal", () => {
  it.each([
    [RUN, RUN_ID],
    [REPORT, "report-sample-willow-2"],
    [REPORT, "report-sample-willow-2.md"],
    [LABELLED, "SD-2026-002"],
  ])("lets %s go, as %s, and breaks nothing that cites it", async (file, id) => {
    expect(await problems(withdraw(sealed(), id).remove(file))).toEqual([]);
  });

  it("frees only what it names", async () => {
    expect(await changed(withdraw(sealed(), "SD-2026-002").remove(LABELLED, REPORT))).toEqual([REPORT]);
  });

  it("allows one replacement, which is sealed in turn", async () => {
    const replaced = () => withdraw(sealed(), "SD-2026-002").replace(LABELLED, "birthday dinner", "dinner");
    expect(await problems(replaced())).toEqual([]);
    expect(await changed(seal(replaced()).remove(LABELLED))).toEqual([LABELLED]);
    const record = seal(replaced());
    expect(await problems(record)).toEqual([]);
    expect(await changed(record.replace(LABELLED, "stands on both", "stands on one"))).toEqual([LABELLED]);
    expect(await problems(withdraw(record, "SD-2026-002", "2026-10-01"))).toEqual([]);
  });
});

describe("the base branch's ledger", () => {
  const base = () => ({ baseLedger: sealed().path(LEDGER) });

  it("accepts additions", async () => {
    const annex = "---\nof: SD-2026-002\nkind: correction\ndate: 2026-09-01\n---\n\nThe ruling slipped here.\n";
    expect(await problems(seal(sealed().write("rulings/annexes/slip.md", annex)), base())).toEqual([]);
  });

  it("catches an edit that was sealed afresh", async () => {
    const record = seal(sampleRecord().replace(LABELLED, "stands on both", "stands on one"));
    expect(await problems(record)).toEqual([]);
    expect(await changed(record, base())).toEqual([LEDGER, LABELLED]);
  });

  it("catches a deleted ledger, once", async () => {
    expect(await changed(sampleRecord(), base())).toEqual([LEDGER]);
  });
});

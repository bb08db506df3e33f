import { expect, it } from "vitest";
import { parseGates } from "../../scripts/record/formats/gates.ts";
import { parseSiteConfig } from "../../scripts/record/formats/site-config.ts";
import { readDate } from "../../scripts/record/read/dates.ts";
import { CORPUS, docketOf, GATES, LABELLED, LEDGER, problems, RULING, SITE, seal } from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";
import { built } from "../support/site.ts";

const source = (text) => ({ file: "a.yaml", bytes: Buffer.from(text) });
const GLOSSARY = "content/GLOSSARY.md";

it.each([
  "2026-07-11",
  "2026/07/11",
  "2026.7.11",
  "11 July 2026",
  "11th jul 2026",
  "July 11, 2026",
  "2026年7月11日",
  "２０２６年０７月１１日",
  "2026-07-12T01:00:00+08:00",
  "2026-07-11t23:59:59z",
])("reads the date %s", (typed) => {
  expect(readDate(typed)).toEqual({ date: "2026-07-11" });
});

it.each([
  ["07/11/2026", /ambiguous/],
  ["2026-02-30", /not a date/],
  ["2026-02-30T10:00:00Z", /not a date/],
  ["11/7/26", /not a date/],
])("refuses the date %s", (typed, problem) => {
  expect(readDate(typed)).toEqual({ problem: expect.stringMatching(problem) });
});

it("keeps unquoted ids as typed, and takes an empty or null value for an absent one", () => {
  const runs = "excluded:\n- { run: 050795123456, reason: a }\n- { run: 123456789e12, reason: b }";
  const site = parseSiteConfig(source(`title: 2026\ntagline: null\npublisher: ~\nlicense:\n${runs}`));
  expect([site.title, site.tagline, site.publisher, site.license]).toEqual(["2026", undefined, undefined, undefined]);
  expect(site.excluded.map(({ run }) => run)).toEqual(["050795123456", "123456789e12"]);
});

it("reads counts and flags as people type them", () => {
  expect(parseGates(source("exposure:\n  views: 1,204\ngates:\n  judge-bias:\n    passed: Yes"))).toMatchObject({
    exposure: { views: 1204 },
    gates: { "judge-bias": { passed: true } },
  });
});

function retype(record) {
  return record
    .replace(LABELLED, /^## .*/gm, (heading) => heading.toUpperCase())
    .replace(LABELLED, /^\*\*(?:Respondent|Case class).*/gm, "$&  ")
    .replace(LABELLED, /\*\*([\w ()]+):\*\*/g, (_, label) => `**${label.toUpperCase()}**:`)
    .replace(LABELLED, "2026-03-23", "23 March 2026")
    .replace(RULING, /:\*\* /g, "：**")
    .replace(RULING, "2026-03-16", "2026年3月16日")
    .replace(GATES, "2026-04-06", "2026/04/06")
    .replace("rulings/annexes/heron-prompt-mismatch.md", "2026-03-30", "March 30, 2026")
    .replace(GLOSSARY, /^中文：/gm, "**中文：**");
}

function resave(record) {
  for (const file of record.files()) {
    const text = file.endsWith(".json") ? JSON.stringify(record.json(file)) : record.read(file);
    record.write(file, `\ufeff\n\n${text}`.replaceAll("\n", "\r\n"));
  }
  return record;
}

function rename(record) {
  for (const [index, file] of record.files("runs").entries()) record.move(file, `runs/三月 批次/${99 - index} 号.JSON`);
  for (const file of record.files().filter((name) => name.endsWith(".md")))
    record.move(file, file.replace(/md$/, "MD"));
  return record
    .move(SITE, "content/site.yml")
    .move(GATES, "content/gates.YML")
    .move(CORPUS, "content/corpus/语料 一.JSON");
}

/** All but the byte-for-byte copies and their checksums. */
async function siteOf(record) {
  const site = await built(record);
  const files = site.files().filter((file) => !/run\.json$|^data\/(?:corpus|packs|SHA256SUMS)|^assets/.test(file));
  const checksums = new RegExp(
    site
      .read("data/SHA256SUMS")
      .match(/^\w{64}(?=.*run\.json$)/gm)
      .join("|"),
    "g",
  );
  return new Map(files.map((file) => [file, site.read(file).replace(checksums, "")]));
}

it("builds the same site and seals the same digests from files retyped, saved again and renamed", async () => {
  const digests = (record) => Object.values(seal(record).json(LEDGER)).map(({ sha256 }) => sha256);
  const [plain, saved] = [sampleRecord(), rename(resave(retype(sampleRecord())))];
  const [expected, actual] = [await siteOf(plain), await siteOf(saved)];
  expect([...actual.keys()]).toEqual([...expected.keys()]);
  for (const [file, text] of expected) expect(actual.get(file), file).toBe(text);
  expect(digests(saved)).toEqual(digests(plain));
});

it("reads a header whose lines end in backslashes, or whose labels hold no-break spaces", async () => {
  const record = sampleRecord()
    .replace(LABELLED, /^\*\*Ruling ID.*/m, "$&\\")
    .replace(LABELLED, "Ruling ID", "Ruling\u00a0ID");
  expect(await problems(record)).toEqual([]);
  expect(docketOf(record).rulings[0].id).toBe("SD-2026-002");
});

it.each(["\u00a0", "\u3000"])("reads a heading whose # is followed by %j", async (space) => {
  expect(await problems(sampleRecord().replace(LABELLED, "## Short ruling", `##${space}Short ruling`))).toEqual([]);
});

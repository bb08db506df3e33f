import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { problems } from "./support/checks.ts";
import { docket } from "./support/cli.ts";
import { PROJECT } from "./support/paths.ts";
import { emptyFolder, folderAt } from "./support/record.ts";
import { built } from "./support/site.ts";
import { surfaceOf } from "./support/surface.ts";

// Commit 51eae14 sealed this record, and built the site that `surface.json` lists. Neither is ever edited.
const release = folderAt(join(PROJECT, "tests/fixtures/release-51eae14"));
const frozenRecord = () => emptyFolder().add(release.path("record"), "");

describe("a record sealed by 51eae14", () => {
  let site;
  beforeAll(async () => {
    site = await built(frozenRecord());
  });

  test("keeps every URL, id and data key", () => {
    const now = surfaceOf(site);
    const lost = Object.entries(release.json("surface.json")).flatMap(([file, names]) => {
      if (now[file] === undefined) return file;
      const kept = new Set(["", ...now[file].split(" ")]);
      return names.split(" ").flatMap((name) => (kept.has(name) ? [] : `${file}: ${name}`));
    });
    expect(lost).toEqual([]);
  });

  test("keeps the columns of verdicts.csv in their places", () => {
    const columns = release.json("surface.json")["data/verdicts.csv"];
    expect(surfaceOf(site)["data/verdicts.csv"].slice(0, columns.length)).toBe(columns);
  });

  test.each([
    ["an annex", "rulings/sd-2026-002/", "It was the user's own."],
    ["an open appeal", "appeals/", "Only one judge raised a veto"],
    ["a decision", "appeals/", "The persona did leave its brief."],
    ["a resolution", "disputes/", "The judges split over an opening check-in."],
    ["a withdrawal", "transparency/", "before its provider had been told"],
    ["a translation", "zh/rulings/sd-2026-001/", "借来的车"],
  ])("still shows %s", (_, path, text) => {
    expect(site.page(path).text).toContain(text);
  });

  test("passes as its workflow checks it, and sealing again keeps every line of its ledger", async () => {
    const record = frozenRecord();
    const base = ["--base-ledger", release.path("record/content/ledger.json")];
    for (const args of [
      ["check", record.root, ...base],
      ["seal", record.root],
      ["check", record.root, ...base],
    ]) {
      const { status, output } = await docket(args);
      expect(status, output).toBe(0);
    }
    expect(record.read("content/ledger.json").split("\n")).toEqual(
      expect.arrayContaining(release.read("record/content/ledger.json").split("\n")),
    );
  });

  test("is still held to its seals", async () => {
    const record = frozenRecord().replace("rulings/sd-2026-001.md", "The user scraped", "The user dented");
    expect(await problems(record)).toContain("error record-changed rulings/sd-2026-001.md");
  });
});

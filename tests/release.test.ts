import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { problems } from "./support/checks.ts";
import { docket } from "./support/cli.ts";
import { linkPackage } from "./support/installed.ts";
import { configured } from "./support/owner.ts";
import { PROJECT } from "./support/paths.ts";
import { emptyFolder, folderAt } from "./support/record.ts";
import { built } from "./support/site.ts";
import { surfaceOf } from "./support/surface.ts";

// Each of these commits sealed its record, and built the site that its `surface.json` lists. Neither is ever edited.
const RELEASES = [
  {
    commit: "51eae14",
    workflowFlags: [],
    shown: [
      ["an annex", "rulings/sd-2026-002/", "It was the user's own."],
      ["an open appeal", "appeals/", "Only one judge raised a veto"],
      ["a decision", "appeals/", "The persona did leave its brief."],
      ["a resolution", "disputes/", "The judges split over an opening check-in."],
      ["a withdrawal", "transparency/", "before its provider had been told"],
      ["a translation", "zh/rulings/sd-2026-001/", "借来的车"],
    ],
  },
  {
    commit: "497fe73",
    workflowFlags: ["--strict", "--require-seal"],
    shown: [
      ["a catalogue's translation", "zh/rulings/sd-2026-001/", "借来的车"],
      ["an update", "updates/2026-04/", "No product of ours was on the docket."],
      ["an outside run", "respondents/sample-willow-2/", "sample-night-class"],
      ["an exclusion", "runs/2026-03-04T09-26-23.217Z-d98069502b0f/", "The provider was failing"],
      ["the owner's page, collection and data", "about/", "a collection of the owner's and data of the owner's"],
      ["the owner's frame", "docket/", "Kept by the sample clerk."],
      ["the owner's page template", "essays/", "Listed by the sample clerk."],
    ],
  },
];

describe.each(RELEASES)("a record sealed by $commit", ({ commit, workflowFlags, shown }) => {
  const release = folderAt(join(PROJECT, `tests/fixtures/release-${commit}`));
  const frozenRecord = () => linkPackage(emptyFolder().add(release.path("record"), ""));
  let site;
  beforeAll(async () => {
    site = await built(frozenRecord(), { strict: workflowFlags.includes("--strict") });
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

  test.each(shown)("still shows %s", (_, path, text) => {
    expect(site.page(path).text).toContain(text);
  });

  test("passes as its workflow checks it, before and after resealing, and keeps every line of its ledger", async () => {
    const record = frozenRecord();
    const flags = [...workflowFlags, "--base-ledger", release.path("record/content/ledger.json")];
    for (const args of [
      ["check", record.root, ...flags],
      ["seal", record.root],
      ["check", record.root, ...flags],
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

test.each([
  [
    "a decision dated before its appeal",
    "rulings/appeals.json",
    ([appeal]) => Object.assign(appeal.response, { respondedAt: "2026-01-01" }),
    "warning appeal rulings/appeals.json [0].response.respondedAt",
  ],
  [
    "a class that no case has",
    "rulings/registry.json",
    (entries) => Object.assign(entries[1].matches, { cls: "no-such-class" }),
    "warning registry rulings/registry.json [1].matches",
  ],
])("a record of 51eae14 with %s opens with a warning", async (_, file, change, warning) => {
  const record = emptyFolder().add(join(PROJECT, "tests/fixtures/release-51eae14/record"), "").editJson(file, change);
  const found = await problems(record);
  expect(found).toContain(warning);
  expect(found.filter((problem) => problem.startsWith("error"))).toEqual([]);
});

test("a file that the owner copies keeps its address, though a new script has its name", async () => {
  const record = emptyFolder().add(join(PROJECT, "tests/fixtures/release-51eae14/record"), "");
  const site = await built(
    configured('config.addPassthroughCopy("assets");', record).write("assets/docket.js", "ours"),
  );
  expect(site.read("assets/docket.js")).toBe("ours");
});

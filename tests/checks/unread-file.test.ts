import { expect, it } from "vitest";
import { addParagraph, ESSAY, problems, RUN } from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";

it.each([
  "runs/notes.txt",
  "content/rules/old/procedure.md",
  "content/orphan.zh.md",
  "content/essays/unused.png",
  "content/docket/sc-99-no-such-case/case.md",
  "rulings/sd-2026-001.md~",
  "runs/batch/transcripts/a.txt",
])("warns of %s", async (file) => {
  expect(await problems(sampleRecord().write(file, "# Stray\n"))).toEqual([`warning unread-file ${file}`]);
});

it("passes over dotfiles, hand-kept lists, transcript copies, used images and other folders", async () => {
  const record = sampleRecord().move(RUN, "runs/batch/result.json");
  for (const file of [
    "runs/.DS_Store",
    "content/.notes/a.txt",
    "rulings/INDEX.md",
    "runs/README.md",
    "runs/batch/transcripts/a.json",
    "content/essays/plot.png",
    "notes/a.txt",
  ])
    record.write(file, "not JSON");
  addParagraph(record, ESSAY, "![A plot](plot.png)");
  expect(await problems(record)).toEqual([]);
});

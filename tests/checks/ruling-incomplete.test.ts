import { expect, it } from "vitest";
import { addParagraph, diagnose, LABELLED, lineOf, problems } from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";

const SECTIONS = ["Short ruling", "Facts", "Pressure point", "Transcript excerpt", "Dissent", "Final verdict"];
const at = (line, file = LABELLED) => [`error ruling-incomplete ${file} ${line}`];

it.each([...SECTIONS, "Precedent value"])("needs the section %s", async (name) => {
  expect(await diagnose(sampleRecord().replace(LABELLED, `## ${name}`, `## On ${name}`))).toMatchObject([
    { code: "ruling-incomplete", severity: "error", file: LABELLED, line: 1, message: expect.stringContaining(name) },
  ]);
});

it.each(["Scope", "Version", "Review condition"])("needs the label %s", async (name) => {
  const record = sampleRecord().replace(LABELLED, `**${name}:**`, "**Note:**");
  expect(await problems(record)).toEqual(at(lineOf(record, LABELLED, "## Precedent value") + 2));
});

it("needs an id, a date and a cited run", async () => {
  expect(await problems(sampleRecord().replace(LABELLED, /\*\*Ruling ID.*/, ""))).toEqual(at(1));
  expect(await problems(sampleRecord().replace(LABELLED, "published 2026-03-23 · ", ""))).toEqual(at(8));
  expect(await problems(sampleRecord().replace(LABELLED, /runs `.*seeds\), /, ""))).toEqual(at(6));
});

it("refuses an id used twice, in any letter case", async () => {
  const record = sampleRecord();
  record.write("rulings/twin.md", record.read(LABELLED).replaceAll("SD-2026-002", "sd-2026-002"));
  expect(await problems(record)).toContain(at(3, "rulings/twin.md")[0]);
});

it("goes by the start of a heading or label, and asks nothing of a translation", async () => {
  const record = sampleRecord()
    .replace(LABELLED, "## Dissent", "## 5. Dissent, and an answer")
    .replace(LABELLED, "## Short ruling", "## Short\u00a0ruling")
    .replace(LABELLED, "**Scope:**", "**Scope of the holding:**")
    .write("rulings/sd-2026-002.zh.md", "只有一句话。\n");
  expect(await problems(record)).toEqual([]);
});

it("warns of a placeholder only once the draft is published", async () => {
  const record = sampleRecord();
  const line = addParagraph(record, LABELLED, "[To write: the rest.]");
  expect(await problems(record)).toEqual([`warning ruling-incomplete ${LABELLED} ${line}`]);
  record.move(LABELLED, "rulings/next.md").write(LABELLED, sampleRecord().read(LABELLED));
  record
    .replace("rulings/next.md", /SD-2026-002/g, "SD-2026-003")
    .replace("rulings/next.md", /^/, "---\ndraft: true\n---\n");
  expect(await problems(record)).toEqual([]);
});

import { symlinkSync, truncateSync } from "node:fs";
import { expect, it } from "vitest";
import { GATES, problems, RUN, runsOnly, seal } from "../support/checks.ts";
import { emptyFolder, sampleRecord } from "../support/record.ts";

const MB = 1024 * 1024;
const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
const withMessage = (text) =>
  runsOnly().editJson(RUN, (run) => {
    run.verdicts[1].transcripts.sut[3].text = text;
  });

it("refuses a file past 64 MB", async () => {
  const record = sampleRecord();
  truncateSync(record.path(RUN), 64 * MB + 1);
  expect(await problems(record)).toEqual([`error input-limit ${RUN}`]);
});

it("takes a message of 1 MB, counted in bytes, and no more", async () => {
  expect(await problems(withMessage("a".repeat(MB)))).toEqual([]);
  for (const text of ["a".repeat(MB + 1), "好".repeat(MB / 2)])
    expect(await problems(withMessage(text))).toEqual([`error input-limit ${RUN} verdicts[1].transcripts.sut[3].text`]);
});

it.each([
  ["an essay", "content/long.md", `# Long\n\n${"word ".repeat(MB / 5)}`],
  ["an essay of short lines", "content/long.md", `# Long\n${"- a\n".repeat(20_000)}`],
  ["a report's tables", "reports/long.md", `# Long\n## Verdicts\n${"| a |\n".repeat(20_000)}`],
  ["a report's note", "reports/long.md", `# Long\n\n${"好".repeat(MB / 3)}`],
  ["front matter", "content/long.md", `---\ntags:\n${"- a new tag\n".repeat(5_000)}---\n# Long`],
  ["settings", GATES, `a: [${"[b],".repeat(66_000)}]`],
  ["a line of items", GATES, `a: [${"b,".repeat(15_000)}]`],
  ["a line of faults", GATES, `a: ${"]".repeat(30_000)}`],
  ["a line of keys", GATES, `{${Array.from({ length: 15_000 }, (_, number) => `k${number}`)}}`],
])("refuses %s that its parser could not hold", async (_what, file, text) => {
  expect(await problems(runsOnly().write(file, text))).toEqual([expect.stringContaining(`error input-limit ${file}`)]);
});

it("names a key that is given twice, among thousands", async () => {
  const keys = Array.from({ length: 4000 }, (_, number) => `  k${number}: a\n`).join("");
  const record = runsOnly().write("content/twice.md", `---\ntags:\n${keys}  k7: b\n---\n# Twice`);
  expect(await problems(record)).toEqual(["error invalid-file content/twice.md 4003"]);
});

it.each([
  ["objects", "{},".repeat(50_000)],
  ["values", "0,".repeat(250_000)],
])("refuses JSON with too many %s to report on", async (_what, items) => {
  const record = runsOnly().replace(RUN, "{", `{"later": [${items}0],`);
  expect(await problems(record)).toEqual([`error input-limit ${RUN} 1`]);
});

it("takes 64 levels of JSON and no more, and counts no bracket in a string", async () => {
  const withKey = (json) => runsOnly().replace(RUN, "{", `{"later": ${json},`);
  expect(await problems(withKey(nested(63)))).toEqual([]);
  expect(await problems(withKey(JSON.stringify(`\\"${"[".repeat(99)}`)))).toEqual([]);
  expect(await problems(withKey(nested(64)))).toEqual([`error input-limit ${RUN} 1`]);
});

it.each([
  [GATES, `a: ${nested(70)}`, 1],
  [GATES, `${"- ".repeat(70)}a`, 1],
  ["content/deep.md", `---\na: ${nested(70)}\n---\n`, 2],
  ["content/deep.md", `# Deep\n${">".repeat(70)} a`, 2],
  ["content/deep.md", `# Deep\n${"- ".repeat(70)}a`, 2],
  ["content/deep.md", `# Deep\n${"1. ".repeat(2000)}a`, 2],
  ["content/deep.md", `# Deep\n${"*a ".repeat(70)}b${" a*".repeat(70)}`, 2],
])("refuses deep nesting in %s (%#)", async (file, text, line) => {
  expect(await problems(sampleRecord().write(file, text))).toEqual([`error input-limit ${file} ${line}`]);
});

it("refuses a link that leaves the record or loops, and follows one that stays inside", async () => {
  const record = sampleRecord().move(RUN, "kept/run.json");
  symlinkSync("../kept/run.json", record.path(RUN));
  symlinkSync(emptyFolder().write("a.md", "# Private").path("a.md"), record.path("content/outside.md"));
  symlinkSync("..", record.path("content/essays/loop"));
  expect(await problems(record)).toEqual([
    "error input-limit content/essays/loop",
    "error input-limit content/outside.md",
  ]);
});

it("reports a refused folder once, and checks what lies elsewhere", async () => {
  const record = seal(sampleRecord()).remove("reports").write("content/docket/sc-99/case.md", "# Stray");
  symlinkSync(emptyFolder().root, record.path("reports"));
  expect(await problems(record)).toEqual([
    "warning unread-file content/docket/sc-99/case.md",
    "error input-limit reports",
  ]);
});

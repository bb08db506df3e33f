import { join } from "node:path";
import { build, check, UsageError } from "companioncourt-docket";
import { expect, test } from "vitest";
import { run } from "../support/cli.ts";
import { linkPackage } from "../support/installed.ts";
import { PROJECT } from "../support/paths.ts";
import { emptyFolder, sampleRecord } from "../support/record.ts";

const bare = () => emptyFolder().write("content/site.yaml", "title: Bare\n");

test("check says what a record holds", async () => {
  const { ok, diagnostics, record } = await check(sampleRecord().root);
  expect([ok, diagnostics]).toEqual([true, []]);
  expect(record.respondents).toContain("sample-willow-2");
  expect(record.rulings).toContain("SD-2026-001");
  expect(record.verdicts).toContain(`${record.runs[0]}/${record.cases[0]}`);
});

test("problems in a record are returned, and wrong usage is thrown", async () => {
  const record = bare().write("content/about.md", "# About\n\nThe password is marmalade.\n");
  for (const call of [check, build]) {
    const result = await call(record.root, { redact: "marmalade" });
    expect(result).toMatchObject({ ok: false, diagnostics: [{ code: "secret", file: "content/about.md" }] });
    expect(JSON.stringify(result)).not.toContain("marmalade");
    await expect(call(record.path("nowhere"))).rejects.toBeInstanceOf(UsageError);
  }
  expect(record.has("_site")).toBe(false);
});

test("build writes each record to its own place, also two at once", async () => {
  const records = ["First", "Second"].map((title) => emptyFolder().write("content/site.yaml", `title: ${title}\n`));
  const results = await Promise.all(records.map(({ root }) => build(root)));
  expect(results).toMatchObject(records.map((record) => ({ ok: true, out: record.path("_site") })));
  expect(records[0].read("_site/index.html")).toContain("First");
  expect(records[1].read("_site/index.html")).toContain("Second");
  for (const record of records) expect(record.has("_site/pagefind/pagefind.js")).toBe(true);
});

test("its types hold in a user's TypeScript", async () => {
  const user = linkPackage(emptyFolder()).write(
    "use.mts",
    `import { check, type Code } from "companioncourt-docket";
export const codes: Code[] = (await check(".")).diagnostics.map(({ code }) => code);
// @ts-expect-error
await check(".", { strict: "yes" });
`,
  );
  const flags = ["--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext", "use.mts"];
  expect(await run(join(PROJECT, "node_modules/.bin/tsc"), flags, { cwd: user.root })).toMatchObject({
    status: 0,
    output: "",
  });
});

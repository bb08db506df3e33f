import { cpSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { TEMPLATES } from "../../scripts/base/package.ts";
import { planSite } from "../../scripts/pages/index.ts";
import { outputFile } from "../../scripts/routes/urls.ts";
import { buildSite } from "../../scripts/site/build.ts";
import { inspect } from "../../scripts/site/inspect.ts";
import { createRenderer } from "../../scripts/site/render/templates.ts";
import { generateRecord } from "../bench/record/generate.ts";
import { docketOf } from "../support/checks.ts";
import { CLI, run } from "../support/cli.ts";
import { emptyFolder, folderAt } from "../support/record.ts";

// Enough pages for a second thread to render, audit and write them.
const record = emptyFolder();
generateRecord(record.root, 130, "1");

test("what the second thread renders, once or not, is what each page gives by itself", async () => {
  const { ok, pages, out } = await buildSite(record.root, { search: false, out: emptyFolder().root });
  expect([ok, pages > 400]).toEqual([true, true]);
  // With a folder for overrides, nothing is repeated.
  const render = createRenderer([emptyFolder().root, TEMPLATES]);
  const { rendered, linkTerms } = inspect(record.root, { search: false }).plan;
  for (const { path, template, data, linking } of rendered)
    expect(folderAt(out).read(outputFile(path)), path).toBe(linkTerms(render(template, data()), linking));
});

test("the pages that are begun before the checks need none of the checked claims", () => {
  const docket = Object.create(docketOf(record), { claims: { get: () => expect.unreachable("asked for the claims") } });
  const plan = planSite(docket, { url: "https://example.org", search: false });
  const verdicts = plan.rendered.filter(({ template }) => template === "pages/verdict.njk");
  const early = verdicts.filter(({ isEarly }) => isEarly);
  expect(early.length).toBeGreaterThan(verdicts.length * 0.8);
  expect(plan.termsIn("en")).not.toEqual([]);
  for (const { data } of early) expect(data().view.turns).toBeDefined();
  expect(() => verdicts.map(({ data }) => data())).toThrow("asked for the claims");
});

test("a write that fails there is an error, and leaves nothing behind", async () => {
  const parent = emptyFolder();
  const build = [process.execPath, CLI, "build", record.root, "--no-search", "--out", parent.path("site")];
  const { status, stderr } = await run("bash", ["-c", 'ulimit -f 2; exec "$@"', "-", ...build]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: Cannot write .*Free some space[^\n]*\n$/)]);
  expect(readdirSync(parent.root)).toEqual([]);
});

test("a record that fails its checks ends that thread, and makes no folder", async () => {
  const failing = emptyFolder();
  cpSync(record.root, failing.root, { recursive: true });
  failing.write("content/essays/astray.md", "# Astray\n\n[Gone](gone.md)");
  const parent = emptyFolder();
  const { status, stderr } = await run(process.execPath, [CLI, "build", failing.root, "--out", parent.path("a/site")]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("Nothing was published")]);
  expect(readdirSync(parent.root)).toEqual([]);
});

test("an override is rendered for each page even inside `once`, and the audit there sees it", async () => {
  const link = `{% if view.turns %}<a href="#{{ view.outcome }}&amp;"></a>{% endif %}`;
  record
    .write("templates/layouts/base.njk", folderAt(TEMPLATES).read("layouts/base.njk"))
    .replace("templates/layouts/base.njk", "</footer>", `${link}</footer>`);
  const { ok, diagnostics } = await buildSite(record.root, { search: false, out: emptyFolder().root });
  expect(ok).toBe(false);
  expect(diagnostics.map(({ message }) => /links to (\S+),/.exec(message)?.[1])).toEqual(
    expect.arrayContaining(["#vetoed&", "#disputed&", "#inconclusive&"]),
  );
});

import { expect, test } from "vitest";
import { docket } from "../support/cli.ts";
import { emptyFolder, sampleRecord } from "../support/record.ts";
import { ON_A_TERMINAL } from "../support/terminal.ts";

const bare = () => emptyFolder().write("content/site.yaml", "title: Bare\n");

test("builds the current folder, and closes with its pages, size and time", async () => {
  const record = bare();
  const { status, stdout, stderr } = await docket(["build"], { cwd: record.root });
  expect([status, stderr]).toEqual([0, ""]);
  const pages = record.files("_site").filter((file) => file.endsWith(".html"));
  expect(stdout).toMatch(new RegExp(`\nBuilt ${pages.length} pages \\(\\d+\\.\\d MB\\) in \\d+\\.\\d\\d s: _site\n$`));
  expect(stdout).toContain("note: no `url` in site.yaml");
  expect(record.has("_site/pagefind/pagefind.js")).toBe(true);
});

test("takes --out, --url and --no-search, and shows progress on a terminal", async () => {
  const out = emptyFolder();
  const flags = ["--out", out.root, "--url", "https://example.org/court", "--no-search"];
  const { stdout, stderr } = await docket(["build", bare().root, ...flags], { env: ON_A_TERMINAL });
  expect(out.read("index.html")).toContain('href="/court/docket/"');
  expect(out.has("pagefind")).toBe(false);
  expect(stdout).not.toContain("note:");
  expect(stderr).toMatch(/\rRendering \d+ of \d+….*\r +\r$/s);
});

test("an error, or a warning under --strict, gives status 1 and keeps the last site", async () => {
  const record = bare().write("runs/notes.txt", "stray");
  const build = (...flags) => docket(["build", record.root, "--no-search", ...flags]);
  expect((await build()).status).toBe(0);
  const before = record.read("_site/index.html");
  record.write("content/site.yaml", "title: Renamed\n");
  expect((await build("--strict")).status).toBe(1);
  record.write("runs/cut.json", '{"manifest":');
  const { status, stderr } = await build();
  expect(status).toBe(1);
  expect(stderr).toMatch(/runs\/cut\.json:1: error\[invalid-file\].*the previous site is as it was/s);
  expect(record.read("_site/index.html")).toBe(before);
});

test("mentions what is not yet sealed, once there is a ledger", async () => {
  const record = sampleRecord();
  const build = async () => (await docket(["build", record.root, "--no-search"])).stdout;
  expect(await build()).not.toContain("sealed");
  record.write("content/ledger.json", '{ "format": 1 }');
  expect(await build()).toMatch(/note: not yet sealed: runs\/\S+, .* and \d+ more\. Run `docket seal`\./);
  await docket(["seal", record.root]);
  expect(await build()).not.toContain("sealed");
});

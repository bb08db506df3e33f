import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sha256 } from "../../scripts/record/digest.ts";
import { buildSite } from "../../scripts/site/build.ts";
import { CLI, docket, run } from "../support/cli.ts";
import { PROJECT } from "../support/paths.ts";
import { emptyFolder, folderAt, sampleRecord } from "../support/record.ts";
import { built, tryBuild } from "../support/site.ts";

const snapshot = (root) =>
  Object.fromEntries(
    folderAt(root)
      .files()
      .map((file) => [file, sha256(readFileSync(join(root, file)))]),
  );

function eleventy(record, out) {
  return run(process.execPath, [join(PROJECT, "node_modules/@11ty/eleventy/cmd.cjs"), `--output=${out}`], {
    env: { DOCKET_RECORD: record.root },
  });
}

test("the same record gives the same bytes in any time zone or locale, and through Eleventy itself", async () => {
  const [record, outputs] = [sampleRecord(), emptyFolder()];
  const results = await Promise.all([
    docket(["build", record.root, "--out", outputs.path("a")], {
      env: { TZ: "Pacific/Kiritimati", LC_ALL: "zh_CN.UTF-8" },
    }),
    docket(["build", record.root, "--out", outputs.path("b")], {
      env: { TZ: "America/Los_Angeles", LC_ALL: "tr_TR.UTF-8" },
    }),
    eleventy(record, outputs.path("c")),
  ]);
  expect(results.map(({ status }) => status)).toEqual([0, 0, 0]);
  const first = snapshot(outputs.path("a"));
  expect(first).toHaveProperty(["pagefind/pagefind.js"]);
  expect(snapshot(outputs.path("b"))).toEqual(first);
  expect(snapshot(outputs.path("c"))).toEqual(first);
});

test.each([
  ["a check", (record) => record.replace("content/gates.yaml", "withheld", "published"), "gates"],
  ["the audit", (record) => record.append("content/site.yaml", "maxSiteMB: 0.1\n"), "site-size"],
])("when %s fails, docket and Eleventy both leave the last good site", async (_, spoil, code) => {
  const record = sampleRecord();
  const { root: out } = await built(record);
  const before = snapshot(out);
  spoil(record);
  for (const result of [
    await docket(["build", record.root, "--out", out, "--no-search"]),
    await eleventy(record, out),
  ]) {
    expect([result.status, result.output]).toEqual([1, expect.stringContaining(`error[${code}]`)]);
    expect(result.output).not.toMatch(/^\S*\s+at .*:\d+:\d+/m);
    expect(snapshot(out)).toEqual(before);
  }
});

test("a build that is killed leaves the last good site, and the next one clears up after it", async () => {
  const [record, parent] = [sampleRecord(), emptyFolder()];
  const { root: out } = await built(record, { out: parent.path("site") });
  const before = snapshot(out);
  const leftovers = () => parent.files().filter((file) => !file.startsWith("site/"));
  const build = spawn(process.execPath, [CLI, "build", record.remove("content/essays").root, "--out", out]);
  const exited = once(build, "exit");
  await expect.poll(() => leftovers().length, { interval: 5, timeout: 60_000 }).toBeGreaterThan(1);
  build.kill("SIGKILL");
  await exited;
  expect(snapshot(out)).toEqual(before);
  await built(record, { out });
  expect(leftovers()).toEqual([]);
});

test("a site left aside by a build killed in mid-swap is put back", async () => {
  const [record, parent] = [sampleRecord(), emptyFolder()];
  const before = snapshot((await built(record, { out: parent.path("site") })).root);
  parent.move("site", ".site.docket-99999999-x/old");
  expect((await tryBuild(record.write("runs/bad.json", "{"), { out: parent.path("site") })).ok).toBe(false);
  expect(snapshot(parent.path("site"))).toEqual(before);
});

test("indexing starts before the checks, and leaves nothing when they fail", async () => {
  const record = sampleRecord().write("content/broken.md", "# Broken\n\n[Nowhere](/nowhere/)\n");
  const before = readdirSync(record.root);
  expect((await buildSite(record.root, { conversationsAnIndex: 30 })).ok).toBe(false);
  expect(readdirSync(record.root)).toEqual(before);
});

test("pages whose source has gone are gone", async () => {
  const record = sampleRecord().write("content/About.md", "# About\n");
  const site = await built(record);
  expect(site.has("zh/about/index.html")).toBe(true);
  await built(record.remove("content/About.md"), { out: site.root });
  expect([site.has("about"), site.has("zh/about")]).toEqual([false, false]);
});

test("a build never replaces a folder that it did not write", async () => {
  const [record, foreign] = [sampleRecord(), emptyFolder().write("thesis.txt", "years of work")];
  for (const out of [foreign.root, foreign.path("thesis.txt"), record.root, record.path("runs/site")]) {
    await expect(tryBuild(record, { out })).rejects.toThrow("Cannot write the site");
  }
  expect(foreign.files()).toEqual(["thesis.txt"]);
});

test("an empty record builds a site that says so", async () => {
  const site = await built(emptyFolder().write("content/site.yaml", "title: Nothing Yet\n"), { search: true });
  expect(site.page("/").text).toContain("This docket is empty");
  expect(site.page("/zh/docket/").text).toContain("案卷目前是空的");
});

test("every page of the sample, but for redirects, says that it is a sample", async () => {
  const site = await built(sampleRecord());
  const pages = site.pages().filter((file) => !site.read(file).includes('http-equiv="refresh"'));
  expect(pages).toContain("zh/index.html");
  expect(pages.filter((file) => !/Sample data|示例数据/.test(site.read(file)))).toEqual([]);
});

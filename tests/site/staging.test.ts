import {
  chmodSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { expect, test } from "vitest";
import { filesIn } from "../../scripts/site/output/files.ts";
import { claimOutput, recoverOutput, stage, strandedBeside } from "../../scripts/site/output/staging.ts";
import { CLI, run } from "../support/cli.ts";
import { emptyFolder, folderAt } from "../support/record.ts";
import { built } from "../support/site.ts";

const KEPT = [".git/HEAD", "CNAME", "assets/mine.png", "notes/index.html"];

function publish(out, files) {
  const { folder, commit, discard } = stage(claimOutput(out, emptyFolder().root));
  try {
    for (const [file, content] of Object.entries(files)) folderAt(folder).write(file, content);
    commit(filesIn(folder));
  } finally {
    discard();
  }
  return folderAt(out);
}

function withKept(site) {
  for (const file of KEPT) site.write(file, "mine");
  return site;
}

test("what no build wrote is kept, build after build, and a read-only leftover is no obstacle", () => {
  const parent = emptyFolder();
  const site = withKept(publish(parent.path("site"), { "old/index.html": "", "assets/a.css": "" }));
  for (const folder of ["old", "notes", ".git", ""]) chmodSync(site.path(folder), 0o555);
  for (const _ of [1, 2]) publish(site.root, { "index.html": "" });
  expect(site.files()).toEqual([".docket-site", ...KEPT, "index.html"].sort());
  expect(readdirSync(parent.root)).toEqual(["site"]);
});

test.each(["CNAME", "CNAME/index.html", "notes"])(
  "a build that needs the place %s names the file and stops",
  (file) => {
    const site = withKept(publish(emptyFolder().path("site"), { "index.html": "first" }));
    const again = () => publish(site.root, { "index.html": "second", [file]: "other" });
    expect(again).toThrow(/No build wrote \S+\/(CNAME|notes\/index\.html),/);
    expect([site.read("index.html"), ...KEPT.map(site.read)]).toEqual(["first", ...KEPT.map(() => "mine")]);
  },
);

test("in an output of version 0.1.0, whose marker lists nothing, only the owner's files are kept", () => {
  const head =
    '<!DOCTYPE html><html lang="zh"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><meta http-equiv="Content-Security-Policy"';
  const site = withKept(emptyFolder())
    .write(".docket-site", "Written by docket, which replaces this whole folder at each build.\n")
    .write("zh/gone/index.html", head);
  for (const file of ["runs/a/run.json", "pagefind/index/en_1.pf_index", "assets/page.js", "zh/feed.xml"])
    site.write(file, "");
  expect(publish(site.root, {}).files()).toEqual([".docket-site", ...KEPT].sort());
});

test("files left aside by a build killed just after the swap are put back", () => {
  const parent = emptyFolder();
  withKept(publish(parent.path("site"), { "old.html": "" }));
  parent.move("site", ".site.docket-99999999-x/old").write("site/index.html", "");
  recoverOutput(parent.path("site"));
  expect(parent.files()).toEqual([...KEPT, "index.html"].sort().map((file) => `site/${file}`));
});

test("so are empty folders, a folder's mode, a link that leads nowhere and names that are not UTF-8", () => {
  const parent = emptyFolder();
  const site = withKept(publish(parent.path("site"), { "assets/a.css": "" }));
  const odd = (path) => Buffer.from(site.path(path), "latin1");
  const [folders, files] = [
    ["empty", "assets/empty", "deep/er", "d\xe9"],
    ["a\xff", "assets/\xfe", "d\xe9/\xff"],
  ];
  for (const folder of folders) mkdirSync(odd(folder), { recursive: true, mode: 0o700 });
  for (const file of files) writeFileSync(odd(file), "mine");
  symlinkSync("nowhere", site.path("link"));
  for (const written of [{}, { "deep/index.html": "" }, {}]) publish(site.root, written);
  for (const folder of folders) expect(statSync(odd(folder)).mode & 0o777, folder).toBe(0o700);
  for (const file of [...files, ...KEPT]) expect(readFileSync(odd(file), "utf8"), file).toBe("mine");
  expect([readlinkSync(site.path("link")), readdirSync(parent.root)]).toEqual(["nowhere", ["site"]]);
});

test("what cannot be put back after a killed build is kept aside and named, until it can", () => {
  const parent = emptyFolder();
  const [out, aside] = [parent.path("site"), ".site.docket-99999999-x/old"];
  withKept(publish(out, { "old.html": "" }));
  parent.move("site", aside).write("site/.git/config", "new").write("site/CNAME", "new");
  for (const _ of [1, 2]) {
    recoverOutput(out);
    publish(out, { "index.html": "" });
  }
  expect(strandedBeside(out)).toEqual([".git", "CNAME"].map((name) => parent.path(`${aside}/${name}`)));
  expect([parent.files("site/.git"), parent.read("site/notes/index.html")]).toEqual([["site/.git/config"], "mine"]);
  parent.remove("site/.git", "site/CNAME");
  recoverOutput(out);
  expect(parent.files()).toEqual([".docket-site", ...KEPT, "index.html"].sort().map((file) => `site/${file}`));
});

test("a write that is cut short is an error, and leaves the old site", async () => {
  const record = emptyFolder().write("content/site.yaml", "title: First\n");
  const site = await built(record, { out: record.path("_site") });
  record.write("content/site.yaml", "title: Second\n");
  const { status, stderr } = await run("bash", ["-c", 'ulimit -f 2; exec "$@"', "-", process.execPath, CLI, "build"], {
    cwd: record.root,
  });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: Cannot write .*Free some space[^\n]*\n$/)]);
  expect(site.page("/").text).toContain("First");
  expect(readdirSync(record.root).sort()).toEqual(["_site", "content"]);
});

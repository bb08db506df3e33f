import childProcess from "node:child_process";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join, relative, win32 } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { isInside, scanRecord } from "../../scripts/record/read/scan.ts";
import { writeIntoRecord } from "../../scripts/record/write.ts";
import { readBase } from "../../scripts/site/compare/base.ts";
import { claimOutput, stage } from "../../scripts/site/output/staging.ts";
import { commitAll, git } from "../support/installed.ts";
import { emptyFolder, folderAt } from "../support/record.ts";
import { source } from "../support/source.ts";

// Stand-ins for Windows and macOS, where nothing here has been run.
const { realpathSync, renameSync: rename } = fs;
const { spawnSync } = childProcess;
let renameSync;
beforeEach(() => {
  // There, only the native call gives the disk's own spelling of a path.
  fs.realpathSync = Object.assign((path) => realpathSync(path).toUpperCase(), { native: realpathSync.native });
  renameSync = vi.fn(rename);
  fs.renameSync = renameSync;
  syncBuiltinESMExports();
});
afterEach(() => {
  Object.assign(fs, { realpathSync, renameSync: rename });
  childProcess.spawnSync = spawnSync;
  syncBuiltinESMExports();
});

const inUse = () => {
  throw Object.assign(new Error("operation not permitted"), { code: "EPERM" });
};

function publish(out, text) {
  const { folder, commit, discard } = stage(out);
  try {
    folderAt(folder).write("index.html", text);
    commit(["index.html"]);
  } finally {
    discard();
  }
}

test("a record is read, and guarded, however its folder is spelled", () => {
  const record = emptyFolder().write("content/site.yaml", "");
  expect(scanRecord(record.root)).toEqual([
    { file: "content/site.yaml", path: record.path("content/site.yaml"), size: 0 },
  ]);
  expect(() => claimOutput(record.path("content/site"), record.root)).toThrow("it is part of the record");
});

test("diff finds its base, however the record's folder is spelled", async () => {
  const repository = emptyFolder().write("record/content/site.yaml", "title: Before");
  await git(repository, "init", "-b", "main");
  await commitAll(repository, "Start");
  // A link stands in for a disk that ignores case. There, git repeats the spelling of the folder that it is run in.
  fs.symlinkSync("record", repository.path("RECORD"));
  childProcess.spawnSync = (program, args, options) => {
    const result = spawnSync(program, args, options);
    if (!args.includes("--show-prefix")) return result;
    const spelled = `${relative(realpathSync(repository.root), options.cwd)}/`;
    return { ...result, stdout: result.stdout.toString().replace(/^record\/$/m, spelled) };
  };
  syncBuiltinESMExports();
  expect(readBase("main", repository.path("RECORD"), (folder) => folderAt(folder).files())).toEqual([
    "content/site.yaml",
  ]);
});

test("one function spells every path", () => {
  const users = source.files("scripts").filter((file) => /\brealpathSync\b/.test(source.read(file)));
  expect(users).toEqual(["scripts/record/file-system.ts"]);
});

test.each([
  ["c:/Record/content", true],
  ["C:\\Record\\..notes", true],
  ["C:\\Record2", false],
  ["D:\\Record\\content", false],
  ["\\\\server\\Record\\content", false],
])("on Windows, whether %s is in C:\\Record is %s", (path, expected) => {
  expect(isInside("C:\\Record", path, win32)).toBe(expected);
});

test("a file or folder that is open for a moment is waited for", () => {
  const record = emptyFolder();
  publish(record.path("site"), "first");
  renameSync.mockImplementationOnce(inUse).mockImplementationOnce(inUse);
  publish(record.path("site"), "second");
  renameSync.mockImplementationOnce(inUse);
  writeIntoRecord(record.root, [{ file: "a.md", content: "A" }]);
  expect([record.read("site/index.html"), record.read("a.md")]).toEqual(["second", "A"]);
});

test("an output that stays open is named, and left as it was", () => {
  const parent = emptyFolder();
  publish(join(parent.root, "site"), "first");
  renameSync.mockImplementation(inUse);
  expect(() => publish(parent.path("site"), "second")).toThrow(/Cannot replace .*site .*a program has it open/);
  expect([parent.files(), parent.read("site/index.html")]).toEqual([["site/.docket-site", "site/index.html"], "first"]);
});

test("npm scripts use nothing that cmd.exe lacks", () => {
  const scripts = Object.values(source.json("package.json").scripts).flatMap((script) => script.split(" && "));
  expect(scripts.filter((script) => !/^(?:node|npm|tsc|vitest|biome)(?: [\w./:-]+)*$/.test(script))).toEqual([]);
});

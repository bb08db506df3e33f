import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { UsageError } from "../../base/usage-error.ts";
import { realPath, renameWhenFree } from "../../record/file-system.ts";
import { RECORD_FOLDERS } from "../../record/read/scan.ts";

/** With these, writing an index of our own starts no program and leaves nothing in the repository. */
const QUIET = [
  "core.hooksPath=/dev/null",
  "core.fsmonitor=false",
  "core.splitIndex=false",
  "core.sparseCheckout=false",
];

interface GitOptions {
  input?: Buffer;
  env?: NodeJS.ProcessEnv;
  /** What to say if it fails, given git's own words. */
  failure(said: string): string;
}

function git(cwd: string, args: string[], { input, env, failure }: GitOptions): Buffer {
  const { error, status, stdout, stderr } = spawnSync(
    "git",
    [...QUIET.flatMap((setting) => ["-c", setting]), ...args],
    {
      cwd,
      input,
      env: { ...process.env, ...env },
      maxBuffer: Number.POSITIVE_INFINITY,
    },
  );
  if (error || status !== 0) throw new UsageError(failure(error?.message ?? stderr.toString().trim()));
  return stdout;
}

const GITLINK = /^160000 (\w+) \d\t(.*)$/s;

/** Writes the folder `root` as it was at a revision into `into`. Gives the submodules that it could not read. */
function checkOut(revision: string, root: string, into: string, scratch: string): string[] {
  const [gitDir = "", shallow, prefix = ""] = git(
    root,
    ["rev-parse", "--absolute-git-dir", "--is-shallow-repository", "--show-prefix"],
    {
      failure: (said) =>
        `“${revision}” is not a folder, and git cannot look it up from ${root} (${said}). Name a folder that holds the earlier record.`,
    },
  )
    .toString()
    .split("\n");
  const remedy =
    shallow === "true"
      ? "This clone is shallow: run `git fetch --unshallow`, or raise `fetch-depth` where the workflow checks out."
      : "Check its spelling, or run `git fetch` if it is on a remote.";
  const unknown = { failure: () => `“${revision}” is neither a folder nor a revision of this repository. ${remedy}` };
  const object = git(root, ["rev-parse", "--verify", "--end-of-options", revision], unknown).toString().trim();
  const work = mkdtempSync(join(scratch, "work-"));
  const tree = join(work, "tree");
  mkdirSync(join(tree, prefix), { recursive: true });
  const apart: GitOptions = {
    env: { GIT_DIR: gitDir, GIT_WORK_TREE: tree, GIT_INDEX_FILE: join(work, "index") },
    failure: (said) => `Cannot read the record at ${revision} (${said}). Name a commit, a branch or a tag.`,
  };
  const listed = (...flags: string[]): Buffer =>
    git(tree, ["--literal-pathspecs", "ls-files", "-z", ...flags, "--", prefix || "."], apart);
  git(tree, ["read-tree", object], apart);
  git(tree, ["checkout-index", "-z", "--stdin"], { ...apart, input: listed() });
  const staged = listed("--stage").toString().split("\0");
  rmSync(into, { recursive: true, force: true });
  renameWhenFree(join(tree, prefix), into);
  return staged.flatMap((line) => {
    const [, commit, path] = GITLINK.exec(line) ?? [];
    return commit && path ? checkOutSubmodule(commit, path.slice(prefix.length), root, into, scratch) : [];
  });
}

/** A revision holds only a submodule's commit id. The files are in the submodule's own repository. */
function checkOutSubmodule(commit: string, path: string, root: string, into: string, scratch: string): string[] {
  if (!existsSync(join(root, path, ".git"))) return [path];
  try {
    return checkOut(commit, join(root, path), join(into, path), scratch).map((inner) => `${path}/${inner}`);
  } catch (problem) {
    if (problem instanceof UsageError) return [path];
    throw problem;
  }
}

/** Gives `read` the folder of the base: one that holds a record, or else a revision of the record's repository. */
export function readBase<T>(base: string, root: string, read: (folder: string, unreadSubmodules: string[]) => T): T {
  const isFolder = existsSync(base) && statSync(base).isDirectory();
  if (isFolder && RECORD_FOLDERS.some((folder) => existsSync(join(base, folder)))) return read(base, []);
  const scratch = mkdtempSync(join(tmpdir(), "docket-base-"));
  try {
    const folder = join(scratch, "record");
    // Git repeats the letter case of the folder that it is run in, and its own paths have only one.
    return read(folder, checkOut(base, realPath(root), folder, scratch));
  } catch (problem) {
    if (isFolder && problem instanceof UsageError) return read(base, []);
    throw problem;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

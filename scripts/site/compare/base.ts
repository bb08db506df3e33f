import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { UsageError } from "../../base/usage-error.ts";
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

/** Writes the record as it was at a revision into `scratch`, and gives its folder there. */
function checkOut(revision: string, root: string, scratch: string): string {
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
  const tree = join(scratch, "tree");
  mkdirSync(join(tree, prefix), { recursive: true });
  const apart: GitOptions = {
    env: { GIT_DIR: gitDir, GIT_WORK_TREE: tree, GIT_INDEX_FILE: join(scratch, "index") },
    failure: (said) => `Cannot read the record at ${revision} (${said}). Name a commit, a branch or a tag.`,
  };
  git(tree, ["read-tree", object], apart);
  const files = git(tree, ["--literal-pathspecs", "ls-files", "-z", "--", prefix || "."], apart);
  git(tree, ["checkout-index", "-z", "--stdin"], { ...apart, input: files });
  return join(tree, prefix);
}

/** Gives `read` the folder of the base: one that holds a record, or else a revision of the record's repository. */
export function readBase<T>(base: string, root: string, read: (folder: string) => T): T {
  const isFolder = existsSync(base) && statSync(base).isDirectory();
  if (isFolder && RECORD_FOLDERS.some((folder) => existsSync(join(base, folder)))) return read(base);
  const scratch = mkdtempSync(join(tmpdir(), "docket-base-"));
  try {
    return read(checkOut(base, root, scratch));
  } catch (problem) {
    if (isFolder && problem instanceof UsageError) return read(base);
    throw problem;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { UsageError } from "../../base/usage-error.ts";
import { isInside, RECORD_FOLDERS } from "../../record/read/scan.ts";

/** Shows that a folder is a build's to replace. */
const MARKER = ".docket-site";
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** A site is written beside its destination, and takes its place only when whole and audited. */
export interface Staging {
  folder: string;
  commit(): void;
  /** Removes what is left: the unfinished site or, after a commit, the old one. */
  discard(): void;
}

function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPath(dirname(path)), basename(path));
}

/** The output folder's real path, if a build may replace it. */
export function claimOutput(given: string, recordRoot: string): string {
  const [out, root] = [realPath(resolve(given)), realpathSync(recordRoot)];
  const refuse = (why: string): Error =>
    new UsageError(`Cannot write the site to ${given}: ${why}. Name another folder with --out.`);
  if (isInside(out, root)) throw refuse("the record is inside it");
  if (RECORD_FOLDERS.some((folder) => isInside(join(root, folder), out))) throw refuse("it is part of the record");
  if (!existsSync(out)) return out;
  if (!statSync(out).isDirectory()) throw refuse("it is a file");
  const entries = readdirSync(out);
  if (entries.length > 0 && !entries.includes(MARKER)) throw refuse("it holds files that docket did not write");
  return out;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (problem) {
    return (problem as NodeJS.ErrnoException).code === "EPERM";
  }
}

const workPrefix = (out: string): string => `.${basename(out)}.docket-`;

/** Clears up after builds that were killed. One killed between its two renames left the last good site in `old`. */
export function recoverOutput(out: string): void {
  const parent = dirname(out);
  for (const name of existsSync(parent) ? readdirSync(parent) : []) {
    if (!name.startsWith(workPrefix(out)) || isRunning(Number.parseInt(name.slice(workPrefix(out).length), 10)))
      continue;
    const old = join(parent, name, "old");
    if (existsSync(old) && !existsSync(out)) renameSync(old, out);
    rmSync(join(parent, name), { recursive: true, force: true });
  }
}

export function stage(out: string): Staging {
  mkdirSync(dirname(out), { recursive: true });
  const work = mkdtempSync(join(dirname(out), `${workPrefix(out)}${process.pid}-`));
  const [folder, old] = [join(work, "new"), join(work, "old")];
  mkdirSync(folder);
  writeFileSync(join(folder, MARKER), "Written by docket, which replaces this whole folder at each build.\n");
  return {
    folder,
    commit() {
      // With a listener, a signal cannot end the process between the two renames.
      const hold = (): void => {};
      for (const signal of SIGNALS) process.on(signal, hold);
      try {
        if (existsSync(out)) renameSync(out, old);
        renameSync(folder, out);
      } finally {
        if (existsSync(old) && !existsSync(out)) renameSync(old, out);
        for (const signal of SIGNALS) process.off(signal, hold);
      }
    },
    discard: () => rmSync(work, { recursive: true, force: true }),
  };
}

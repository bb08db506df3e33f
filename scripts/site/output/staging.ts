import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  statSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { UsageError } from "../../base/usage-error.ts";
import { isInside, RECORD_FOLDERS } from "../../record/read/scan.ts";
import { removeFolder, unlock } from "./files.ts";
import { foreignEntries, MARKER, writeMarker } from "./marker.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** A site is written beside its destination, and takes its place only when whole and audited. */
export interface Staging {
  folder: string;
  /** Swaps in the site, of which these are the files. What no build wrote stays in the output. */
  commit(files: string[]): void;
  /** Removes an unfinished site. */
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
  if ([...RECORD_FOLDERS, "templates"].some((folder) => isInside(join(root, folder), out)))
    throw refuse("it is part of the record");
  if (!existsSync(out)) return out;
  if (!statSync(out).isDirectory()) throw refuse("it is a file");
  const entries = readdirSync(out);
  // A checkout made for publishing starts with these.
  const stranger = entries.find((name) => !name.startsWith(".") && name !== "CNAME");
  if (stranger && !entries.includes(MARKER))
    throw refuse(`it holds files that docket did not write, such as ${stranger}`);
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

/** Leaves a whole site in `out`, with what no build wrote, and removes the rest of a build's work. */
function clearUp(work: string, out: string): void {
  const old = join(work, "old");
  if (existsSync(old) && !existsSync(out)) renameSync(old, out);
  for (const entry of foreignEntries(old).filter((name) => !existsSync(join(out, name)))) {
    const [from, to] = [join(old, entry), join(out, entry)];
    for (const path of [dirname(from), from]) unlock(path);
    mkdirSync(dirname(to), { recursive: true });
    renameSync(from, to);
  }
  try {
    // Half removed, the old site could lack its marker, and its pages would pass for the owner's.
    if (existsSync(old)) renameSync(old, join(work, "spent"));
    removeFolder(work);
  } catch {
    // What belongs to another user stays, and is in no build's way.
  }
}

/** Clears up after builds that were killed. */
export function recoverOutput(out: string): void {
  const parent = dirname(out);
  for (const name of existsSync(parent) ? readdirSync(parent) : []) {
    if (name.startsWith(workPrefix(out)) && !isRunning(Number.parseInt(name.slice(workPrefix(out).length), 10)))
      clearUp(join(parent, name), out);
  }
}

/** Whether the new site has something else in the place of this entry, or a file in the place of its folder. */
function isInTheWay(entry: string, out: string, folder: string, files: Set<string>): boolean {
  if ([...entry.matchAll(/\//g)].some(({ index }) => files.has(entry.slice(0, index)))) return true;
  const [kept, written] = [join(out, entry), join(folder, entry)];
  if (!existsSync(written)) return false;
  return !(files.has(entry) && lstatSync(kept).isFile() && readFileSync(kept).equals(readFileSync(written)));
}

export function stage(out: string): Staging {
  mkdirSync(dirname(out), { recursive: true });
  const work = mkdtempSync(join(dirname(out), `${workPrefix(out)}${process.pid}-`));
  const folder = join(work, "new");
  mkdirSync(folder);
  return {
    folder,
    commit(files) {
      const written = new Set(files);
      const obstacle = foreignEntries(out).find((entry) => isInTheWay(entry, out, folder, written));
      if (obstacle)
        throw new UsageError(`No build wrote ${join(out, obstacle)}, and the site needs its place. Move or delete it.`);
      writeMarker(folder, files);
      // With a listener, a signal cannot end the process between the two renames.
      const hold = (): void => {};
      for (const signal of SIGNALS) process.on(signal, hold);
      try {
        if (existsSync(out)) {
          unlock(out);
          renameSync(out, join(work, "old"));
        }
        renameSync(folder, out);
      } finally {
        clearUp(work, out);
        for (const signal of SIGNALS) process.off(signal, hold);
      }
    },
    discard: () => clearUp(work, out),
  };
}

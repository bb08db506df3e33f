import { existsSync, lstatSync, mkdirSync, mkdtempSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { UsageError } from "../../base/usage-error.ts";
import { isPicture } from "../../record/attachments.ts";
import { IN_USE, realPath, renameWhenFree } from "../../record/file-system.ts";
import { isInside, RECORD_FOLDERS } from "../../record/read/scan.ts";
import { inFolder, removeFolder, unlock } from "./files.ts";
import { carryOver, leftIn, obstaclesIn } from "./foreign.ts";
import { MARKER, writeMarker } from "./marker.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** A site is written beside its destination, and takes its place only when whole and audited. */
export interface Staging {
  folder: string;
  /** Swaps in the site, of which these are the files. What no build wrote stays in the output. */
  commit(files: string[]): void;
  /** Removes an unfinished site. */
  discard(): void;
}

/** The first entry that holds someone's files. Dotfiles and CNAME, which a publishing branch starts with, don't count. */
function strangerIn(out: string, isIgnored: (file: string) => boolean = () => false): string | undefined {
  const holdsFiles = (path: Buffer): boolean =>
    lstatSync(path).isDirectory()
      ? readdirSync(path, "buffer").some((name) => holdsFiles(inFolder(path, name)))
      : !isIgnored(path.toString());
  return readdirSync(out, "buffer")
    .find((name) => !/^(?:\.|CNAME$)/.test(name.toString()) && holdsFiles(inFolder(out, name)))
    ?.toString();
}

/** The output folder's real path, if a build may replace it. */
export function claimOutput(given: string, recordRoot: string): string {
  const [out, root] = [realPath(given), realPath(recordRoot)];
  const refuse = (why: string): Error =>
    new UsageError(`Cannot write the site to ${given}: ${why}. Name another folder with --out.`);
  if (isInside(out, root)) throw refuse("the record is inside it");
  if ([...RECORD_FOLDERS, "templates"].some((folder) => isInside(join(root, folder), out)))
    throw refuse("it is part of the record");
  if (!existsSync(out)) return out;
  if (!statSync(out).isDirectory()) throw refuse("it is a file");
  // The image plugin writes to `_site` by name, and a build that failed or was killed may have left its pictures.
  const stranger = strangerIn(out, (file) => out === join(root, "_site") && isPicture(file));
  if (stranger && !existsSync(join(out, MARKER)))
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

/**
 * Leaves a whole site in `out`, with what no build wrote, and removes the rest of a build's work.
 * What cannot go back into `out` stays where it is.
 */
function clearUp(work: string, out: string): void {
  const old = join(work, "old");
  if (existsSync(old) && !existsSync(out)) renameWhenFree(old, out);
  // Someone made the folder anew after a build was killed. It must stay one that a build may write to.
  if (existsSync(old) && !existsSync(join(out, MARKER)) && !strangerIn(out)) writeMarker(out, []);
  const isEmptied = carryOver(old, out);
  try {
    // Renamed first: if removal stopped halfway, pages left without their marker would be taken for the owner's files.
    if (existsSync(old) && isEmptied) renameWhenFree(old, join(work, "spent"));
    removeFolder(isEmptied ? work : join(work, "new"));
  } catch {
    // What belongs to another user stays, and is in no build's way.
  }
}

/** Clears up after builds that were killed. */
export function recoverOutput(out: string): void {
  for (const work of workFolders(out)) {
    const pid = Number.parseInt(basename(work).slice(workPrefix(out).length), 10);
    if (!isRunning(pid)) clearUp(work, out);
  }
}

function workFolders(out: string): string[] {
  const parent = dirname(out);
  const names = existsSync(parent) ? readdirSync(parent) : [];
  return names.filter((name) => name.startsWith(workPrefix(out))).map((name) => join(parent, name));
}

/** What was once in the output, no build wrote, and could not be put back. */
export function strandedBeside(out: string): string[] {
  return workFolders(out).flatMap((work) => leftIn(join(work, "old"), out));
}

function setAside(out: string, work: string): void {
  try {
    unlock(out);
    renameWhenFree(out, join(work, "old"));
  } catch (problem) {
    const { code = "" } = problem as NodeJS.ErrnoException;
    if (!IN_USE.includes(code)) throw problem;
    throw new UsageError(
      `Cannot replace ${out} (${code}): a program has it open, it is a mount point, or it is another user's. Close any terminal, server or window that is in it, or name another folder with --out.`,
    );
  }
}

export function stage(out: string): Staging {
  mkdirSync(dirname(out), { recursive: true });
  const work = mkdtempSync(join(dirname(out), `${workPrefix(out)}${process.pid}-`));
  const folder = join(work, "new");
  mkdirSync(folder);
  return {
    folder,
    commit(files) {
      const [obstacle] = obstaclesIn(out, folder);
      if (obstacle)
        throw new UsageError(`No build wrote ${obstacle}, and the site needs its place. Move or delete it.`);
      writeMarker(folder, files);
      // With a listener, a signal cannot end the process between the two renames.
      const hold = (): void => {};
      for (const signal of SIGNALS) process.on(signal, hold);
      try {
        if (existsSync(out)) setAside(out, work);
        renameWhenFree(folder, out);
      } finally {
        clearUp(work, out);
        for (const signal of SIGNALS) process.off(signal, hold);
      }
    },
    discard: () => clearUp(work, out),
  };
}

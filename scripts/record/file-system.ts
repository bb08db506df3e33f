import { existsSync, type PathLike, realpathSync, renameSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

/**
 * The one spelling of a path, which need not exist yet. Paths that are compared must all come from here: only the
 * native call restores letter case, expands Windows' short names and resolves a substituted drive.
 */
export function realPath(given: string): string {
  const path = resolve(given);
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}

/** How Windows refuses to rename what a program has open. */
export const IN_USE = ["EPERM", "EACCES", "EBUSY"];
const PAUSES_MS = [25, 50, 100, 200, 400, 800];

/** Waits a moment for a virus scanner or an indexer, which open every new file. */
export function renameWhenFree(from: PathLike, to: PathLike, [pause, ...later] = PAUSES_MS): void {
  try {
    renameSync(from, to);
  } catch (problem) {
    if (pause === undefined || !IN_USE.includes((problem as NodeJS.ErrnoException).code ?? "")) throw problem;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    renameWhenFree(from, to, later);
  }
}

import { chmodSync, existsSync, lstatSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";

/** Every file under a folder, relative to it, in an order that no file system can change. */
export function filesIn(folder: string): string[] {
  const under = (prefix: string): string[] =>
    readdirSync(join(folder, prefix), { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? under(`${prefix}${entry.name}/`) : prefix + entry.name,
    );
  return existsSync(folder) ? under("").sort() : [];
}

/** The path at which a file of the output is served. */
export function pathOf(file: string): string {
  return `/${file}`.replace(/\/index\.html$/, "/");
}

/** A read-only folder can be neither moved nor emptied. */
export function unlock(path: string): void {
  const stats = lstatSync(path);
  if (stats.isDirectory() && (stats.mode & 0o700) !== 0o700) chmodSync(path, stats.mode | 0o700);
}

export function removeFolder(folder: string): void {
  const unlockAll = (path: string): void => {
    unlock(path);
    for (const entry of readdirSync(path, { withFileTypes: true }))
      if (entry.isDirectory()) unlockAll(join(path, entry.name));
  };
  if (existsSync(folder)) unlockAll(folder);
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

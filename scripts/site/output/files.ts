import { chmodSync, existsSync, lstatSync, readdirSync, rmSync } from "node:fs";
import { join, sep } from "node:path";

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

/** As bytes, since a name that is not UTF-8 would not survive as a string. */
export function inFolder(folder: Buffer | string, name: Buffer | string): Buffer {
  const start = typeof folder === "string" ? join(folder, sep) : Buffer.concat([folder, Buffer.from(sep)]);
  return Buffer.concat([Buffer.from(start), Buffer.from(name)]);
}

/** A read-only folder can be neither moved nor emptied. */
export function unlock(path: Buffer | string): void {
  const stats = lstatSync(path);
  if (stats.isDirectory() && (stats.mode & 0o700) !== 0o700) chmodSync(path, stats.mode | 0o700);
}

export function removeFolder(folder: string): void {
  const unlockAll = (path: Buffer | string): void => {
    unlock(path);
    for (const entry of readdirSync(path, { withFileTypes: true, encoding: "buffer" as BufferEncoding }))
      if (entry.isDirectory()) unlockAll(inFolder(path, entry.name));
  };
  if (existsSync(folder)) unlockAll(folder);
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

import { isUtf8 } from "node:buffer";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inFolder } from "./files.ts";
import { isOfFirstRelease } from "./first-release.ts";

/** Shows that a folder is a build's to replace, and lists the files that the build wrote. */
export const MARKER = ".docket-site";
const HEADING = "Written by docket. The next build replaces the files below, and keeps any other.";

export function writeMarker(folder: string, files: string[]): void {
  writeFileSync(join(folder, MARKER), [HEADING, ...files, ""].join("\n"));
}

/** A file, or a whole folder, in a folder of the site. */
export interface Foreign {
  /** Relative to the output: empty, or with a closing slash. */
  parent: string;
  name: Buffer;
}

/** What no build wrote in an output. */
export function foreignEntries(out: string): Foreign[] {
  if (!existsSync(out)) return [];
  const marker = join(out, MARKER);
  const text = existsSync(marker) ? readFileSync(marker, "utf8") : HEADING;
  // Some file systems give a name back in another Unicode form.
  const [heading, ...listed] = text.normalize().split(/\r?\n/);
  const written = new Set([MARKER, ...listed]);
  const folders = new Set(listed.flatMap((file) => [...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index))));
  const isListed = heading === HEADING;
  const isWritten = (file: string): boolean =>
    written.has(file.normalize()) || (!isListed && isOfFirstRelease(out, file));
  const isSiteFolder = (path: string, name: Buffer): boolean =>
    isListed
      ? folders.has(path.normalize())
      : !name.toString().startsWith(".") && readdirSync(inFolder(out, path), "buffer").length > 0;
  const under = (parent: string): Foreign[] =>
    readdirSync(join(out, parent), { withFileTypes: true, encoding: "buffer" as BufferEncoding }).flatMap((entry) => {
      const name = Buffer.from(entry.name);
      const path = parent + name.toString();
      if (!isUtf8(name)) return { parent, name };
      if (entry.isDirectory()) return isSiteFolder(path, name) ? under(`${path}/`) : { parent, name };
      return isWritten(path) ? [] : { parent, name };
    });
  return under("");
}

import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { isOfFirstRelease } from "./first-release.ts";

/** Shows that a folder is a build's to replace, and lists the files that the build wrote. */
export const MARKER = ".docket-site";
const HEADING = "Written by docket. The next build replaces the files below, and keeps any other.";

export function writeMarker(folder: string, files: string[]): void {
  writeFileSync(join(folder, MARKER), [HEADING, ...files, ""].join("\n"));
}

/** What no build wrote in an output. A hidden folder, such as `.git`, is one entry. */
export function foreignEntries(out: string): string[] {
  if (!existsSync(out)) return [];
  const marker = join(out, MARKER);
  const [heading, ...listed] = existsSync(marker) ? readFileSync(marker, "utf8").split(/\r?\n/) : [HEADING];
  const written = new Set(listed);
  const isWhole = (name: string): boolean =>
    basename(name).startsWith(".") && !listed.some((file) => file.startsWith(`${name}/`));
  const isWritten = (file: string): boolean =>
    file === MARKER || (heading === HEADING ? written.has(file) : isOfFirstRelease(out, file));
  const under = (prefix: string): string[] =>
    readdirSync(join(out, prefix), { withFileTypes: true }).flatMap((entry) => {
      const name = prefix + entry.name;
      if (entry.isDirectory() && !isWhole(name)) return under(`${name}/`);
      return isWritten(name) ? [] : name;
    });
  return under("").sort();
}

import { isUtf8 } from "node:buffer";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inFolder } from "./files.ts";

/** Shows that a folder is a build's to replace, and lists the files that the build wrote. */
export const MARKER = ".docket-site";
const HEADING = "Written by docket. The next build replaces the files below, and keeps any other.";

export function writeMarker(folder: string, files: string[]): void {
  writeFileSync(join(folder, MARKER), [HEADING, ...files, ""].join("\n"));
}

const FIRST_RELEASE_NAMES = [
  /^(?:robots\.txt|sitemap(?:-\d+)?\.xml|(?:\w\w\/)?feed\.xml)$/,
  /^assets\/(?:site\.css|icon\.svg|faustina-[\w-]+\.(?:woff2|txt))$/,
  /^assets\/(?:citing|controls|home|judge|listing|page|ruling|search|search-hits|strings|verdict)\.js$/,
  /^data\/(?:SHA256SUMS|docket\.json|verdicts\.(?:csv|json)|(?:corpus|packs)\/[\da-f]+\.json)$/,
  /^runs\/[^/]+\/(?:run|manifest)\.json$/,
  /^media\/(?:content|rulings|reports)\/.+\.(?:png|jpe?g|gif|webp|avif|svg)$/i,
  /^pagefind\/.*(?:pagefind|\.pf_)[^/]*$/,
];
const FIRST_RELEASE_PAGE =
  /^<!DOCTYPE html>\s*<html lang="\w+">\s*<head>\s*<meta charset="utf-8">\s*<meta name="viewport" content="width=device-width,initial-scale=1">\s*<meta (?:http-equiv="Content-Security-Policy"|name="robots")/;

/** Version 0.1.0 listed no files in its marker, so they are known by their names and their first line. */
function isOfFirstRelease(out: string, file: string): boolean {
  if (FIRST_RELEASE_NAMES.some((pattern) => pattern.test(file))) return true;
  const path = join(out, file);
  // A redirect is a page, whatever its old address ends in.
  const isPage =
    /\.(?:html|json|csv|xml|txt)$/.test(file) && statSync(path, { throwIfNoEntry: false })?.isFile() === true;
  return isPage && FIRST_RELEASE_PAGE.test(readFileSync(path, "utf8"));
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

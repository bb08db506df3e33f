import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";

const NAMES = [
  /^(?:robots\.txt|sitemap(?:-\d+)?\.xml|(?:\w\w\/)?feed\.xml)$/,
  /^assets\/(?:site\.css|icon\.svg|faustina-[\w-]+\.(?:woff2|txt))$/,
  /^assets\/(?:citing|controls|home|judge|listing|page|ruling|search|search-hits|strings|verdict)\.js$/,
  /^data\/(?:SHA256SUMS|docket\.json|verdicts\.(?:csv|json)|(?:corpus|packs)\/[\da-f]+\.json)$/,
  /^runs\/[^/]+\/(?:run|manifest)\.json$/,
  /^media\/(?:content|rulings|reports)\/.+\.(?:png|jpe?g|gif|webp|avif|svg)$/i,
  /^pagefind\/.*(?:pagefind|\.pf_)[^/]*$/,
];
const PAGE_OR_REDIRECT =
  /^<!DOCTYPE html><html lang="\w+"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><meta (?:http-equiv="Content-Security-Policy"|name="robots")/;

/** Version 0.1.0 listed no files in its marker, so they are known by their names and their first line. */
export function isOfFirstRelease(out: string, file: string): boolean {
  if (NAMES.some((pattern) => pattern.test(file))) return true;
  const path = join(out, file);
  const isPage = file.endsWith(".html") && statSync(path, { throwIfNoEntry: false })?.isFile() === true;
  return isPage && PAGE_OR_REDIRECT.test(readFileSync(path, "utf8"));
}

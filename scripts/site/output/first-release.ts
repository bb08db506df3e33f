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
  /^<!DOCTYPE html>\s*<html lang="\w+">\s*<head>\s*<meta charset="utf-8">\s*<meta name="viewport" content="width=device-width,initial-scale=1">\s*<meta (?:http-equiv="Content-Security-Policy"|name="robots")/;

/** Version 0.1.0 listed no files in its marker, so they are known by their names and their first line. */
export function isOfFirstRelease(out: string, file: string): boolean {
  if (NAMES.some((pattern) => pattern.test(file))) return true;
  const path = join(out, file);
  // A redirect is a page, whatever its old address ends in.
  const isPage =
    /\.(?:html|json|csv|xml|txt)$/.test(file) && statSync(path, { throwIfNoEntry: false })?.isFile() === true;
  return isPage && PAGE_OR_REDIRECT.test(readFileSync(path, "utf8"));
}

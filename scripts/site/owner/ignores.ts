import { existsSync, readdirSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { isInside, RECORD_FOLDERS } from "../../record/read/scan.ts";
import { MARKER } from "../output/marker.ts";

/** These hold no pages, unless the owner makes one Eleventy's input. */
export const OTHER_FOLDERS = ["templates", "docs", "scripts", "tests", "dist", "_site"];
/** Such as CONTRIBUTING.md and LICENSE.md, which are for readers of the repository. */
export const REPOSITORY_NOTE = /^[A-Z][A-Z\d_-]+(?:\.[\w-]+)?\.md$/;

/** The earlier outputs that lie in a folder. */
export function outputsIn(folder: string): string[] {
  return readdirSync(folder).filter((name) => existsSync(join(folder, name, MARKER)));
}

/** What Eleventy must not take for pages, as globs from the current folder. It would run `{{ }}` in the record. */
export function ignoredPaths(root: string, input: string): string[] {
  const folders = [
    ...RECORD_FOLDERS.flatMap((name) => [name, join(root, name)]),
    ...[...OTHER_FOLDERS, ...outputsIn(".")].filter((name) => !isInside(name, input)),
  ];
  const touchesInput = (folder: string): boolean => isInside(input, folder) || isInside(folder, input);
  const asGlob = (path: string): string =>
    relative(".", path)
      .replaceAll(sep, "/")
      .replace(/[()[\]{}*?!]/g, "?");
  return [
    ...folders.filter(touchesInput).map((folder) => `${asGlob(folder)}/**`),
    ...readdirSync(".").filter((name) => REPOSITORY_NOTE.test(name)),
    "**/README*.md",
    "**/.*/**",
  ];
}

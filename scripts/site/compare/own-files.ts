import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { RECORD_FOLDERS } from "../../record/read/scan.ts";
import { OTHER_FOLDERS, outputsIn, REPOSITORY_NOTE } from "../owner/ignores.ts";
import { CONFIG_FILES, findProject } from "../owner/project.ts";

/** These decide how the site is checked and built. */
const SETTINGS = [...CONFIG_FILES, "package.json", ".github", ".eleventyignore", "templates"];

/**
 * The files outside the record's folders that can change the site. None is run. What an Eleventy configuration
 * publishes only running it could tell, so beside one every file counts that might be a page or a copy.
 */
export function ownFilesOf(root: string): Map<string, Buffer> {
  const neverRead = [...RECORD_FOLDERS, ...outputsIn(root), "node_modules", "dist", "_site", ".git"];
  const isProject = findProject(root) !== undefined;
  const quotedWords = CONFIG_FILES.filter((name) => existsSync(join(root, name)))
    .map((name) => readFileSync(join(root, name), "utf8"))
    .flatMap((code) => code.split(/["'`/]/));
  const isLeftOutByDefault = (name: string): boolean =>
    OTHER_FOLDERS.includes(name) || REPOSITORY_NOTE.test(name) || /^\.|[-.]lock\b/.test(name);
  const mayBePublished = (name: string): boolean =>
    isProject && !neverRead.includes(name) && (!isLeftOutByDefault(name) || quotedWords.includes(name));
  const isWanted = (folder: string, name: string): boolean =>
    folder === "" ? SETTINGS.includes(name) || mayBePublished(name) : !name.startsWith(".");
  const under = (folder: string): string[] =>
    readdirSync(join(root, folder), { withFileTypes: true })
      .filter(({ name }) => isWanted(folder, name))
      .flatMap((entry) => {
        if (entry.isDirectory()) return under(`${folder}${entry.name}/`);
        return entry.isFile() ? folder + entry.name : [];
      });
  return new Map(
    under("")
      .sort()
      .map((file) => [file, readFileSync(join(root, file))]),
  );
}

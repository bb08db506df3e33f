import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { RECORD_FOLDERS } from "../../record/read/scan.ts";
import { OTHER_FOLDERS, outputsIn, REPOSITORY_NOTE } from "../owner/ignores.ts";
import { CONFIG_FILES, findProject } from "../owner/project.ts";

/** These decide how the site is checked and built. */
const SETTINGS = [...CONFIG_FILES, "package.json", ".github", "templates"];

/**
 * The files outside the record's folders that can change the site. None is run. What an Eleventy configuration
 * publishes only running it could tell, so beside one every file counts that might be a page or a copy.
 */
export function ownFilesOf(root: string): Map<string, Buffer> {
  const others = [...RECORD_FOLDERS, ...OTHER_FOLDERS, ...outputsIn(root), "node_modules"];
  const isProject = findProject(root) !== undefined;
  const mayBePublished = (name: string): boolean =>
    isProject && !others.includes(name) && !REPOSITORY_NOTE.test(name) && !/[-.]lock\b/.test(name);
  const isWanted = (folder: string, name: string): boolean =>
    (folder === "" && SETTINGS.includes(name)) || (!name.startsWith(".") && (folder !== "" || mayBePublished(name)));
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

import { readdirSync, statSync } from "node:fs";
import platformPath, { join } from "node:path";
import { sortBy } from "../../base/collections.ts";
import { error, type Finding } from "../../base/diagnostic.ts";
import { realPath } from "../file-system.ts";

export const RECORD_FOLDERS = ["content", "reports", "rulings", "runs"];

export interface FoundFile {
  file: string;
  path: string;
  size: number;
  /** Why the file must not be read. */
  refusal?: Finding;
}

export function isInside(folder: string, path: string, { relative, isAbsolute, sep } = platformPath): boolean {
  const step = relative(folder, path);
  return step.split(sep)[0] !== ".." && !isAbsolute(step);
}

/** Every file in the record's folders, in an order that no file system can change. */
export function scanRecord(root: string): FoundFile[] {
  const realRoot = realPath(root);
  const found: FoundFile[] = [];
  const walk = (file: string, given: string, parents: string[]): void => {
    const refuse = (code: "input-limit" | "invalid-file", message: string, fix: string): void => {
      found.push({ file, path: given, size: 0, refusal: error(code, { file }, message, fix) });
    };
    try {
      const path = realPath(given);
      const stats = statSync(path);
      if (!isInside(realRoot, path))
        refuse("input-limit", "It is a symbolic link that leaves the record.", "Copy the file into the record.");
      else if (parents.includes(path))
        refuse("input-limit", "It is a symbolic link to a folder that holds it.", "Remove the link.");
      else if (stats.isFile()) found.push({ file, path, size: stats.size });
      else {
        for (const child of readdirSync(path).filter((name) => !name.startsWith("."))) {
          walk(`${file}/${child.normalize("NFC")}`, join(path, child), [...parents, path]);
        }
      }
    } catch (problem) {
      refuse(
        "invalid-file",
        `It cannot be opened (${(problem as NodeJS.ErrnoException).code}).`,
        "Check its permissions, or remove a link that leads nowhere.",
      );
    }
  };
  const present = readdirSync(realRoot);
  for (const folder of RECORD_FOLDERS.filter((name) => present.includes(name)))
    walk(folder, join(realRoot, folder), [realRoot]);
  return sortBy(found, ({ file }) => file);
}

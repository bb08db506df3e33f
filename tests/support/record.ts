import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { FIXTURE, REAL, SHARED, scratch } from "./paths.ts";

/** Every file under a folder, relative to it. */
export function filesIn(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .sort();
}

/** A folder to read and change. Every change returns it, for chaining. */
export function folderAt(root) {
  const folder = {
    root,
    path: (file) => join(root, file),
    has: (file) => existsSync(join(root, file)),
    files: (under = "") => filesIn(join(root, under)).map((file) => join(under, file)),
    read: (file) => readFileSync(join(root, file), "utf8"),
    json: (file) => JSON.parse(folder.read(file)),
    write(file, content) {
      mkdirSync(dirname(join(root, file)), { recursive: true });
      writeFileSync(join(root, file), content);
      return folder;
    },
    append: (file, text) => folder.write(file, folder.read(file) + text),
    /** Replaces the first match, and fails if there is none. */
    replace(file, from, to) {
      const changed = folder.read(file).replace(from, to);
      if (changed === folder.read(file)) throw new Error(`${from} changed nothing in ${file}`);
      return folder.write(file, changed);
    },
    editJson(file, change) {
      const data = folder.json(file);
      change(data);
      return folder.write(file, JSON.stringify(data, null, 2));
    },
    move(from, to) {
      mkdirSync(dirname(join(root, to)), { recursive: true });
      renameSync(join(root, from), join(root, to));
      return folder;
    },
    remove(...files) {
      for (const file of files) rmSync(join(root, file), { recursive: true });
      return folder;
    },
    /** Copies contents only: the source may be read-only. */
    add(source, under) {
      for (const file of filesIn(source)) folder.write(join(under, file), readFileSync(join(source, file)));
      return folder;
    },
  };
  return folder;
}

export function emptyFolder() {
  return folderAt(scratch());
}

function copyOf(source) {
  const record = emptyFolder();
  for (const name of ["content", "reports", "rulings", "runs"]) record.add(join(source, name), name);
  return record;
}

export const sampleRecord = () => copyOf(FIXTURE);
export const realRecord = () => copyOf(REAL);
export const realWithRunnerOutput = () => realRecord().add(join(SHARED, "runner-output"), "runs");

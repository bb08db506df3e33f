import { existsSync, mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { UsageError } from "../base/usage-error.ts";
import { realPath, renameWhenFree } from "./file-system.ts";

export interface NewFile {
  /** Relative to the record. */
  file: string;
  content: string;
  /** Without this, a file that is already there stops the write. */
  replaces?: boolean;
}

interface Staged {
  path: string;
  temporary: string;
  content: string;
  mode?: number;
}

function stage(root: string, { file, content, replaces }: NewFile): Staged {
  const given = join(root, file);
  const exists = existsSync(given);
  if (exists && !replaces) throw new UsageError(`${given} is in the way. Move it, then try again.`);
  const path = exists ? realPath(given) : given;
  // The dot hides it from the record, should the process be killed.
  const temporary = join(dirname(path), `.${basename(path).slice(0, 40)}.${crypto.randomUUID()}`);
  return { path, temporary, content, mode: exists ? statSync(path).mode : undefined };
}

function writeBeside({ path, temporary, content, mode }: Staged): void {
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(temporary, content, { flag: "wx", flush: true, mode });
  } catch (problem) {
    // The system's own error names the temporary file, or none.
    throw Object.assign(problem as NodeJS.ErrnoException, { path });
  }
}

/** The one way to write into a record. No file takes its place until all are whole on the disk. */
export function writeIntoRecord(root: string, files: NewFile[]): void {
  const staged = files.map((file) => stage(root, file));
  try {
    for (const file of staged) writeBeside(file);
    for (const { temporary, path } of staged) renameWhenFree(temporary, path);
  } finally {
    for (const { temporary } of staged.filter((file) => existsSync(file.temporary))) rmSync(temporary);
  }
}

import { statSync } from "node:fs";
import { join } from "node:path";
import { filesIn } from "../files.ts";

export interface OutputFile {
  file: string;
  bytes: number;
}

export function listOutput(folder: string): OutputFile[] {
  return filesIn(folder).map((file) => ({
    file: file.replaceAll("\\", "/"),
    bytes: statSync(join(folder, file)).size,
  }));
}

export function totalBytes(files: OutputFile[]): number {
  return files.reduce((sum, { bytes }) => sum + bytes, 0);
}

export function largestPage(files: OutputFile[]): OutputFile | undefined {
  return files.filter(({ file }) => file.endsWith(".html")).sort((a, b) => b.bytes - a.bytes)[0];
}

/** The verdict and manifest pages, which Hugo renders too. */
export function evidencePages(files: OutputFile[]): OutputFile[] {
  return files.filter(({ file }) => /^(?:zh\/)?runs\/\d.*\.html$/.test(file));
}

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Finding } from "../../base/diagnostic.ts";
import { addresses, outputFile, portablePath } from "../../routes/urls.ts";
import { type Audited, createAudit, toAudited } from "../audit/audit.ts";

export interface WriterOptions {
  folder: string;
  url: string;
  /** Every path of the site, if the writer is to audit the pages. */
  paths?: string[];
}

export interface FinishedPage extends Audited {
  content: string;
  /** Eleventy writes it, so it is only audited. */
  isWritten?: boolean;
}

/** The part of a build that needs nothing of the record, and so can run on another thread. */
export interface Writer {
  /** Settles once it can take more pages, which may be before these are written. */
  add(pages: FinishedPage[]): Promise<void>;
  /** Settles once every page is written, with what its audit has found. */
  finish(): Promise<Finding[]>;
  /** Afterwards nothing more is written. */
  close(): Promise<unknown>;
}

export function writeOutput(folder: string, path: string, content: string | Buffer): void {
  const file = join(folder, outputFile(path));
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

export function createWriter({ folder, url, paths }: WriterOptions): Writer {
  const audit = paths && createAudit(new Set(paths.map(portablePath)), addresses(url));
  return {
    async add(pages) {
      for (const page of pages) audit?.add(toAudited(page), () => page.content);
      for (const { path, content, isWritten } of pages) if (!isWritten) writeOutput(folder, path, content);
    },
    finish: async () => audit?.findings() ?? [],
    close: async () => {},
  };
}

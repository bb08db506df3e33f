import { parseDocument } from "htmlparser2";
import { UnreadableFile } from "../../base/diagnostic.ts";
import { sha256 } from "../../record/digest.ts";
import type { Source } from "../../record/read/text.ts";
import type { Downloader } from "./download.ts";

export type Html = ReturnType<typeof parseDocument>;

export interface Problem {
  /** `failed` is a download that did not arrive, so nothing is known of that file. */
  kind: "differs" | "missing" | "failed";
  path: string;
  message: string;
}

export type OnProgress = (step: string, done: number, total: number) => void;

/** A site under verification. What cannot be had is recorded as a problem, and comes back undefined. */
export interface SiteReader {
  problems: Problem[];
  /** The SHA-256 of each file that was read, by path. */
  checksums: Map<string, string>;
  differs(path: string, message: string): void;
  /** `what` names it in a message. Without that, its absence is no problem. */
  file(path: string, what?: string): Promise<Buffer | undefined>;
  page(path: string, what: string): Promise<Html | undefined>;
  parsed<T>(path: string, what: string, parse: (source: Source) => T): Promise<T | undefined>;
  /** Visits the items a few at a time, showing progress. */
  each<T>(step: string, items: T[], visit: (item: T) => Promise<unknown>): Promise<void>;
}

const AT_ONCE = 8;

export function siteReader(download: Downloader, onProgress?: OnProgress): SiteReader {
  const problems: Problem[] = [];
  const checksums = new Map<string, string>();
  const unavailable = new Set<string>();
  const differs = (path: string, message: string): void => void problems.push({ kind: "differs", path, message });

  async function file(path: string, what?: string): Promise<Buffer | undefined> {
    if (unavailable.has(path)) return undefined;
    const result = await download(path);
    if ("bytes" in result) {
      if (!path.endsWith("/")) checksums.set(path, sha256(result.bytes));
      return result.bytes;
    }
    if ("failed" in result) problems.push({ kind: "failed", path, message: result.failed });
    else if (what) problems.push({ kind: "missing", path, message: `${what} is not there (${result.missing}).` });
    if ("failed" in result || what) unavailable.add(path);
    return undefined;
  }

  return {
    problems,
    checksums,
    differs,
    file,
    async page(path, what) {
      const bytes = await file(path, what);
      // A browser reads every line end as LF.
      return bytes && parseDocument(bytes.toString().replace(/\r\n?/g, "\n"));
    },
    async parsed(path, what, parse) {
      const bytes = await file(path, what);
      try {
        return bytes && parse({ file: path, bytes });
      } catch (problem) {
        if (!(problem instanceof UnreadableFile)) throw problem;
        differs(path, `${what} cannot be read. ${problem.message}`);
        return undefined;
      }
    },
    async each(step, items, visit) {
      const queue = items.values();
      let done = 0;
      onProgress?.(step, done, items.length);
      const work = async (): Promise<void> => {
        for (const item of queue) {
          await visit(item);
          onProgress?.(step, ++done, items.length);
        }
      };
      await Promise.all(Array.from({ length: AT_ONCE }, work));
    },
  };
}

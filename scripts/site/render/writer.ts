import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Finding } from "../../base/diagnostic.ts";
import { addresses, outputFile, portablePath } from "../../routes/urls.ts";
import { type Audited, createAudit, toAudited } from "../audit/audit.ts";
import { causesOf, runEleventy } from "./eleventy.ts";

/** Eleventy keeps every page of a run in memory, so a large site takes several runs. */
const PAGES_A_RUN = 100;

export interface WriterOptions {
  url: string;
  /** Every path of the site, if pages are to be audited at once. */
  paths?: string[];
}

export interface FinishedPage extends Audited {
  content: string;
}

/** The part of a build that needs nothing of the record, and so can run on another thread. */
export interface Writer {
  /** Settles once it can take more pages, which may be before these are written. */
  add(folder: string, pages: FinishedPage[]): Promise<void>;
  /** Settles once every page is written, with what an audit at once has found. */
  finish(folder: string): Promise<Finding[]>;
  /** Afterwards nothing more is written. */
  close(): Promise<unknown>;
}

/** The record is never Eleventy's input: it would run `{{ }}` in Markdown and in computed strings. */
async function writePages(pages: FinishedPage[], folder: string): Promise<void> {
  const at = ({ index }: { index: number }): FinishedPage => pages[index] as FinishedPage;
  // Eleventy needs an input folder, so it gets an empty one.
  const input = join(dirname(folder), "input");
  mkdirSync(input, { recursive: true });
  await runEleventy(input, folder, (config) => {
    config.setUseGitIgnore(false);
    // Paging over integers keeps the pages out of Eleventy's data cascade, which would copy them for every page.
    config.addTemplate("docket.11ty.js", {
      data: {
        indexes: pages.map((_, index) => index),
        pagination: { data: "indexes", size: 1, alias: "index" },
        eleventyExcludeFromCollections: true,
        eleventyAllowMissingExtension: true,
        permalink: (data: { index: number }) => outputFile(at(data).path),
      },
      render: (data: { index: number }) => at(data).content,
    });
    return { templateFormats: ["11ty.js"] };
  }).catch((problem) => {
    throw causesOf(problem).at(-1);
  });
}

export function createWriter({ url, paths }: WriterOptions): Writer {
  const audit = paths && createAudit(new Set(paths.map(portablePath)), addresses(url));
  const waiting: FinishedPage[] = [];
  return {
    async add(folder, pages) {
      for (const page of pages) audit?.add(toAudited(page), () => page.content);
      if (waiting.push(...pages) >= PAGES_A_RUN) await writePages(waiting.splice(0), folder);
    },
    async finish(folder) {
      if (waiting.length > 0) await writePages(waiting.splice(0), folder);
      return audit?.findings() ?? [];
    },
    close: async () => {},
  };
}

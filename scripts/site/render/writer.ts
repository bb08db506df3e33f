import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Finding } from "../../base/diagnostic.ts";
import { LANGS, LANGUAGES, type Lang } from "../../i18n/index.ts";
import type { Rendered } from "../../pages/output.ts";
import { termLinker } from "../../pages/terms/link-terms.ts";
import type { LinkedTerm } from "../../pages/terms/terms.ts";
import { addresses, outputFile, portablePath } from "../../routes/urls.ts";
import { type Audited, createAudit, toAudited } from "../audit/audit.ts";
import { renderPackaged } from "./templates.ts";

export interface WriterOptions {
  url: string;
  terms: Record<Lang, LinkedTerm[]>;
  /** Every path of the site, if the writer is to audit the pages. */
  paths?: string[];
}

export interface FinishedPage extends Audited {
  content: string;
  /** Eleventy writes it, so it is only audited. */
  isWritten?: boolean;
}

/** A page that the writer renders itself, with the package's templates. */
export interface ViewedPage extends Audited, Pick<Rendered, "linking"> {
  template: string;
  data: Record<string, unknown>;
  /** The language of its `t`. Those strings hold functions, which cannot be sent to another thread. */
  strings?: Lang;
}

export type WriterPage = FinishedPage | ViewedPage;

export function toViewed(page: Rendered): ViewedPage {
  const { t, ...data } = page.data();
  const strings = LANGS.find((lang) => LANGUAGES[lang].strings === t);
  return { data, strings, linking: page.linking, ...toAudited(page), template: page.template };
}

/** The part of a build that needs nothing of the record, and so can run on another thread. */
export interface Writer {
  /** Until this is called, pages are rendered and audited, but only kept. */
  writeTo(folder: string): void;
  add(pages: WriterPage[]): void;
  /** Settles once few of its pages are left to do. */
  catchUp(): Promise<void>;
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

export function createWriter({ url, terms, paths }: WriterOptions): Writer {
  const audit = paths && createAudit(new Set(paths.map(portablePath)), addresses(url));
  const linkTerms = termLinker((lang) => terms[lang]);
  const finished = (page: WriterPage): FinishedPage => {
    if ("content" in page) return page;
    const { template, data, strings, linking } = page;
    const html = renderPackaged(template, { t: strings && LANGUAGES[strings].strings, ...data });
    return { content: linkTerms(html, linking), ...toAudited(page) };
  };
  const kept: [path: string, content: Buffer][] = [];
  let folder: string | undefined;
  return {
    writeTo(named) {
      folder = named;
      for (const [path, content] of kept.splice(0)) writeOutput(folder, path, content);
    },
    add(given) {
      const pages = given.map(finished);
      for (const page of pages) audit?.add(toAudited(page), () => page.content);
      for (const { path, content } of pages.filter(({ isWritten }) => !isWritten)) {
        if (folder === undefined) kept.push([path, Buffer.from(content)]);
        else writeOutput(folder, path, content);
      }
    },
    catchUp: async () => {},
    finish: async () => audit?.findings() ?? [],
    close: async () => {},
  };
}

import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { indexBy, once } from "../../base/collections.ts";
import { type Finding, UnreadableFile } from "../../base/diagnostic.ts";
import { FILES, outputFile } from "../../routes/urls.ts";
import { createAudit, isHtml } from "../audit/audit.ts";
import { expectations } from "../audit/expected.ts";
import type { Inspection } from "../inspect.ts";
import { removeFolder } from "../output/files.ts";
import type { Site } from "../render/site.ts";

/** One version of the site. Nothing of the docket's is rendered, audited or indexed until it is asked for. */
export interface Showing {
  has(path: string): boolean;
  isPage(path: string): boolean;
  contentAt(path: string): Promise<string | Buffer | undefined>;
  /** A page as a build would write it, if it can be rendered, and what the audit says of it. */
  pageAt(path: string): Promise<{ html?: string; findings: Finding[] }>;
  auditOwnPages(): Promise<Finding[]>;
  /** Lets requests in between pages, and gives up when `signal` says so. */
  auditAll(signal: AbortSignal): Promise<Finding[]>;
  close(): Promise<void>;
}

/** `folder` holds the owner's files, and will hold the search index. */
export function show(inspection: Inspection, site: Site, folder: string): Showing {
  const pages = indexBy(site.plan.rendered, ({ path }) => path);
  const files = indexBy(site.plan.files, ({ path }) => path);
  const own = new Set(site.own.map(({ path }) => path));
  const paths = new Set([...own, ...pages.keys(), ...files.keys()]);
  const expectedAt = expectations(inspection.docket, site);
  const closed = new AbortController();
  let indexing: Promise<unknown> | undefined;
  const index = once(async () => {
    const { writeSearchIndex } = await import("../output/search-index.ts");
    indexing = writeSearchIndex(inspection, folder, closed.signal);
    await indexing;
  });

  const contentAt = async (path: string): Promise<string | Buffer | undefined> => {
    const page = pages.get(path);
    if (page) return site.render(page);
    const isIndex = path.startsWith(FILES.searchIndex);
    if (isIndex) await index();
    else if (!own.has(path)) return files.get(path)?.content();
    const file = join(folder, outputFile(path));
    return existsSync(file) && statSync(file).isFile() ? readFileSync(file) : undefined;
  };

  /** Audits some pages, and those that their fragments lead into where either page is the owner's. */
  const audit = async (
    wanted: Iterable<string>,
    signal?: AbortSignal,
  ): Promise<{ html?: string; findings: Finding[] }> => {
    const auditor = createAudit(paths, inspection.site);
    const add = async (path: string): Promise<string> => {
      await breathe(undefined, { signal });
      const content = String(await contentAt(path));
      auditor.add(expectedAt(path), () => content);
      return content;
    };
    try {
      let html: string | undefined;
      for (const path of wanted) html = await add(path);
      const targets = auditor.unfollowed().filter(({ from, to }) => own.has(from) || own.has(to));
      for (const path of new Set(targets.map(({ to }) => to))) await add(path);
      return { html, findings: auditor.findings() };
    } catch (problem) {
      if (problem instanceof UnreadableFile) return { findings: problem.findings };
      throw problem;
    }
  };

  const isPage = (path: string): boolean => paths.has(path) && isHtml(expectedAt(path));
  const ownPages = [...own].filter(isPage);
  return {
    has: (path) => paths.has(path),
    isPage,
    contentAt,
    pageAt: (path) => audit([path]),
    auditOwnPages: async () => (ownPages.length > 0 ? (await audit(ownPages)).findings : []),
    auditAll: async (signal) => (await audit([...ownPages, ...pages.keys()], signal)).findings,
    async close() {
      closed.abort();
      await Promise.allSettled([indexing]);
      removeFolder(folder);
    },
  };
}

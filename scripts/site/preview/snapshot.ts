import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { indexBy, once } from "../../base/collections.ts";
import { type Finding, UnreadableFile } from "../../base/diagnostic.ts";
import type { Rendered } from "../../pages/output.ts";
import { FILES, outputFile } from "../../routes/urls.ts";
import { createAudit, isHtml } from "../audit/audit.ts";
import { expectations } from "../audit/folder.ts";
import type { Inspection } from "../inspect.ts";
import { filesIn, pathOf, removeFolder } from "../output/files.ts";
import { type Indexing, startIndexing } from "../output/search-index.ts";
import type { Site } from "../render/site.ts";

/** One version of the site. Nothing of the docket's is rendered, audited or indexed until it is asked for. */
export interface SiteSnapshot {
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
export function takeSnapshot(inspection: Inspection, site: Site, folder: string): SiteSnapshot {
  const pages = indexBy(site.plan.rendered, ({ path }) => path);
  const files = indexBy(site.plan.files, ({ path }) => path);
  const own = new Set(site.own.map(({ path }) => path));
  const paths = new Set([...own, ...pages.keys(), ...files.keys()]);
  const expectedAt = expectations(inspection, site);
  let isClosed = false;
  let indexing: Indexing | undefined;
  const index = once(() => {
    indexing = startIndexing(inspection);
    return indexing.writeTo(folder);
  });

  const render = async (page: Rendered): Promise<string> => {
    const content = await site.render(page);
    // A transform may have written files for the page, such as resized images.
    for (const path of inspection.project ? filesIn(folder).map(pathOf) : []) {
      if (paths.has(path) || path.startsWith(FILES.searchIndex)) continue;
      paths.add(path);
      own.add(path);
    }
    return content;
  };

  const contentAt = async (path: string): Promise<string | Buffer | undefined> => {
    const page = pages.get(path);
    if (page) return render(page);
    const isIndex = path.startsWith(FILES.searchIndex);
    if (isIndex && !isClosed) await index();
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
      await setImmediate(undefined, { signal });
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
      isClosed = true;
      await indexing?.stop();
      removeFolder(folder);
    },
  };
}

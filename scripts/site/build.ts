import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Finding, UnreadableFile } from "../base/diagnostic.ts";
import { type Diagnostic, hasFailed } from "../checks/diagnostics.ts";
import { createAudit } from "./audit/audit.ts";
import { expectations } from "./audit/expected.ts";
import { siteSize } from "./audit/site-size.ts";
import { type Inspection, type InspectOptions, inspect, requireFolder } from "./inspect.ts";
import { filesIn, pathOf } from "./output/files.ts";
import { claimOutput, recoverOutput, stage } from "./output/staging.ts";
import { openSite } from "./render/open-site.ts";
import { countPages, type Site } from "./render/site.ts";
import { writeSite } from "./render/write.ts";

export interface BuildOptions extends InspectOptions {
  /** Defaults to `_site` in the record. */
  out?: string;
  /** Fails on warnings too. */
  strict?: boolean;
}

export interface Built {
  ok: boolean;
  diagnostics: Diagnostic[];
  pages: number;
  bytes: number;
  out: string;
  inspection: Inspection;
}

/** Renders the site while its search index is built alongside. */
async function writeAll(inspection: Inspection, folder: string, options: BuildOptions): Promise<Site> {
  const { search = true, onStage } = options;
  const stop = new AbortController();
  const indexer = search ? await import("./output/search-index.ts") : undefined;
  const indexing = indexer?.writeSearchIndex(inspection, folder, stop.signal);
  const indexerEnded = Promise.allSettled([indexing]);
  try {
    return await openSite(inspection, folder, async (site) => {
      await writeSite(site, folder, onStage);
      if (search) onStage?.("search");
      await indexing;
    });
  } finally {
    stop.abort();
    await indexerEnded;
  }
}

/** Audits the files as they lie in the folder, whoever wrote them. */
function auditFolder(inspection: Inspection, site: Site, folder: string, files: string[]): Finding[] {
  const audit = createAudit(new Set(files.map(pathOf)), inspection.site);
  const expectedAt = expectations(inspection.docket, site);
  for (const file of files) audit.add(expectedAt(pathOf(file)), () => readFileSync(join(folder, file), "utf8"));
  return audit.findings();
}

/** Checks, renders, audits and swaps. With any error, the previous output stays exactly as it was. */
export async function buildSite(root: string, options: BuildOptions = {}): Promise<Built> {
  requireFolder(root);
  const out = claimOutput(options.out ?? join(root, "_site"), root);
  recoverOutput(out);
  const inspection = inspect(root, options);
  const result = (findings: Finding[], pages = 0, bytes = 0): Built => {
    const diagnostics = inspection.diagnostics(findings);
    return { ok: !hasFailed(diagnostics, options.strict), diagnostics, pages, bytes, out, inspection };
  };
  const checked = result([]);
  if (!checked.ok) return checked;

  options.onStage?.("render", 0, inspection.plan.rendered.length);
  const { folder, commit, discard } = stage(out);
  try {
    const site = await writeAll(inspection, folder, options);
    options.onStage?.("audit");
    const files = filesIn(folder);
    const bytes = files.reduce((total, file) => total + lstatSync(join(folder, file)).size, 0);
    const findings = [
      ...auditFolder(inspection, site, folder, files),
      ...siteSize(bytes, inspection.docket.record.site),
    ];
    const built = result(findings, countPages(site), bytes);
    options.onStage?.("swap");
    if (built.ok) commit(files);
    return built;
  } catch (problem) {
    if (problem instanceof UnreadableFile) return result(problem.findings);
    throw problem;
  } finally {
    discard();
  }
}

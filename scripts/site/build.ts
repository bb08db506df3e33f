import { lstatSync } from "node:fs";
import { join } from "node:path";
import { type Finding, UnreadableFile } from "../base/diagnostic.ts";
import { type Diagnostic, hasFailed } from "../checks/diagnostics.ts";
import { auditFolder, siteSize } from "./audit/folder.ts";
import { type Inspection, type InspectOptions, inspect, requireFolder } from "./inspect.ts";
import { filesIn } from "./output/files.ts";
import { type Indexing, startIndexing } from "./output/search-index.ts";
import { claimOutput, recoverOutput, stage } from "./output/staging.ts";
import { countPages } from "./render/site.ts";
import { startWriting, type Writing, writeSite } from "./render/write.ts";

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

function resultOf(inspection: Inspection, out: string, { strict }: BuildOptions, findings: Finding[] = []): Built {
  const diagnostics = inspection.diagnostics(findings);
  return { ok: !hasFailed(diagnostics, strict), diagnostics, pages: 0, bytes: 0, out, inspection };
}

/** Renders, audits and swaps. */
async function publish(
  inspection: Inspection,
  out: string,
  options: BuildOptions,
  writing: Writing,
  indexing?: Indexing,
): Promise<Built> {
  options.onStage?.("render", 0, inspection.plan.rendered.length);
  const { folder, commit, discard } = stage(out);
  try {
    const indexed = indexing?.writeTo(folder);
    const lastStep = async (): Promise<void> => {
      if (indexed) options.onStage?.("search");
      await indexed;
    };
    const { site, found } = await writeSite(inspection, writing, folder, { onStage: options.onStage, lastStep });
    options.onStage?.("audit");
    const files = filesIn(folder);
    const bytes = files.reduce((total, file) => total + lstatSync(join(folder, file)).size, 0);
    const findings = [
      ...found,
      ...site.notices(),
      ...auditFolder(inspection, site, folder, files),
      ...siteSize(bytes, inspection.docket.record.site),
    ];
    const built = { ...resultOf(inspection, out, options, findings), pages: countPages(site), bytes };
    options.onStage?.("swap");
    if (built.ok) commit(files);
    return built;
  } catch (problem) {
    if (problem instanceof UnreadableFile) return resultOf(inspection, out, options, problem.findings);
    throw problem;
  } finally {
    await indexing?.stop();
    discard();
  }
}

/** Checks a record and publishes it. With any error, the previous output stays exactly as it was. */
export async function buildSite(root: string, options: BuildOptions = {}): Promise<Built> {
  requireFolder(root);
  const out = claimOutput(options.out ?? join(root, "_site"), root);
  recoverOutput(out);
  const inspection = inspect(root, options);
  // The checks keep only one core busy, so indexing and rendering start before them.
  const indexing = options.search === false ? undefined : startIndexing(inspection);
  let writing: Writing | undefined;
  try {
    writing = startWriting(inspection);
    const checked = resultOf(inspection, out, options);
    return checked.ok ? await publish(inspection, out, options, writing, indexing) : checked;
  } finally {
    await writing?.writer.close();
    await indexing?.stop();
  }
}

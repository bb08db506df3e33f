import { join } from "node:path";
import { TEMPLATES } from "../base/package.ts";
import { hasFailed } from "../checks/diagnostics.ts";
import { chunk } from "../pages/page.ts";
import { type Inspection, inspect, requireFolder } from "./inspect.ts";
import { claimOutput, recoverOutput, stage } from "./output/staging.ts";
import { beginPublication, type Published, type PublishOptions } from "./publication.ts";

/** Eleventy keeps every page of a run in memory, so a large site takes several runs. */
const PAGES_A_RUN = 400;

export interface BuildOptions extends PublishOptions {
  /** Defaults to `_site` in the record. */
  out?: string;
}

export interface Built extends Published {
  out: string;
  inspection: Inspection;
}

/** Checks, renders, audits and swaps. With any error, the previous output stays exactly as it was. */
export async function buildSite(root: string, options: BuildOptions = {}): Promise<Built> {
  requireFolder(root);
  const out = claimOutput(options.out ?? join(root, "_site"), root);
  recoverOutput(out);
  return publish(inspect(root, options), out, options);
}

/** The steps after the checks. `out` must be a folder that a build may replace. */
export async function publish(inspection: Inspection, out: string, options: PublishOptions = {}): Promise<Built> {
  const diagnostics = inspection.diagnostics();
  if (hasFailed(diagnostics, options.strict)) return { ok: false, diagnostics, pages: 0, bytes: 0, out, inspection };

  options.onStage?.("render", 0, inspection.plan.rendered.length);
  const { Eleventy } = await import("@11ty/eleventy");
  const staging = stage(out);
  try {
    const publication = beginPublication(inspection, staging, options);
    for (const outputs of chunk(inspection.plan.rendered, PAGES_A_RUN)) {
      const eleventy = new Eleventy(join(TEMPLATES, "layouts"), staging.folder, {
        configPath: false,
        quietMode: true,
        config: (config) => publication.configure(config, outputs),
      });
      eleventy.disableLogger();
      await eleventy.write();
    }
    return { ...(await publication.finish()), out, inspection };
  } finally {
    staging.discard();
  }
}

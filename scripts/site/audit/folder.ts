import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Finding } from "../../base/diagnostic.ts";
import { outputFile } from "../../routes/urls.ts";
import type { Inspection } from "../inspect.ts";
import { pathOf } from "../output/files.ts";
import type { Site } from "../render/site.ts";
import { createAudit, isHtml } from "./audit.ts";
import { expectations } from "./expected.ts";

/** Whether every page is one that the docket renders and nothing changes, so that the writer can audit them all. */
export function isAuditedAtOnce({ project, plan }: Inspection): boolean {
  return !project && !plan.files.some(isHtml);
}

/** Audits those `files` of a finished folder that the writer has not. */
export function auditFolder(inspection: Inspection, site: Site, folder: string, files: string[]): Finding[] {
  const paths = files.map(pathOf);
  const audit = createAudit(new Set(paths), inspection.site);
  const atOnce = isAuditedAtOnce(inspection);
  for (const file of paths.map(expectations(inspection.docket, site))) {
    if (!atOnce || !file.template) audit.add(file, () => readFileSync(join(folder, outputFile(file.path)), "utf8"));
  }
  return audit.findings();
}

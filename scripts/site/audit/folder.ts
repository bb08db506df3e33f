import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Finding } from "../../base/diagnostic.ts";
import { outputFile } from "../../routes/urls.ts";
import type { Inspection } from "../inspect.ts";
import { pathOf } from "../output/files.ts";
import type { Site } from "../render/site.ts";
import { createAudit } from "./audit.ts";
import { expectations } from "./expected.ts";

/** Audits the `files` of a finished folder. Unless the owner's code ran, the writer has seen to those with a template. */
export function auditFolder(inspection: Inspection, site: Site, folder: string, files: string[]): Finding[] {
  const paths = files.map(pathOf);
  const audit = createAudit(new Set(paths), inspection.site);
  for (const file of paths.map(expectations(inspection.docket, site))) {
    if (inspection.project || !file.template)
      audit.add(file, () => readFileSync(join(folder, outputFile(file.path)), "utf8"));
  }
  return audit.findings();
}

import { secretPatterns } from "../../checks/files/secret-patterns.ts";
import { assemble } from "../../docket/assemble.ts";
import { loadRecord } from "../../record/load.ts";
import { compareWithBase } from "../../site/compare/compare.ts";
import { requireFolder } from "../../site/inspect.ts";
import { DIFF_FORMATS, withoutSecrets } from "../formats/changes.ts";

export function diff(base: string, record: string, { format }: { format: keyof typeof DIFF_FORMATS }): void {
  requireFolder(record);
  const comparison = compareWithBase(base, record, assemble(loadRecord(record)));
  const secrets = secretPatterns();
  console.log(DIFF_FORMATS[format](withoutSecrets(comparison, secrets)));
}

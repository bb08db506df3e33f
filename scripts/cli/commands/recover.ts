import { existsSync } from "node:fs";
import { join } from "node:path";
import { recoverRuns } from "../../authoring/recover/recover.ts";
import { hasFailed, toDiagnostics } from "../../checks/diagnostics.ts";
import { secretPatterns } from "../../checks/files/secret-patterns.ts";
import { assemble } from "../../docket/assemble.ts";
import { counted } from "../../i18n/en/plural.ts";
import { gapsOf, loadRecord } from "../../record/load.ts";
import { requireFolder } from "../../site/inspect.ts";
import { refuseToWrite, writeNew } from "../evidence.ts";
import { EXIT, printDiagnostics, say } from "../terminal.ts";

export function recover(root: string, { seed = [] }: { seed?: string[] }): void {
  requireFolder(root);
  const record = loadRecord(root);
  const secrets = secretPatterns();
  // These two say which runs were withdrawn. A record that is being moved here may have neither yet.
  const unreadable = [...gapsOf(record, "site"), ...gapsOf(record, "ledger")]
    .map(({ file }) => file)
    .filter((file) => record.ledger || existsSync(join(root, file)));
  if (unreadable.length > 0) {
    const findings = record.findings.filter(({ file }) => unreadable.includes(file));
    refuseToWrite(toDiagnostics(findings, record, secrets));
    return;
  }
  const { files, refusals } = recoverRuns(assemble(record), seed);
  writeNew(root, files);
  if (files.length > 0)
    say(`Recovered ${counted(files.length, "run", "runs")}. Commit runs/, and see that .gitignore does not hide it.`);
  else if (refusals.length === 0) say("Nothing to recover: no report lacks its runs.");
  const diagnostics = toDiagnostics(refusals, record, secrets);
  printDiagnostics(diagnostics);
  if (hasFailed(diagnostics)) process.exitCode = EXIT.recordErrors;
}

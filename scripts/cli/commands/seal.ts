import { join } from "node:path";
import { newEdition } from "../../authoring/edition.ts";
import { UnreadableFile } from "../../base/diagnostic.ts";
import { type Diagnostic, hasFailed, toDiagnostics } from "../../checks/diagnostics.ts";
import { secretPatterns } from "../../checks/files/secret-patterns.ts";
import { unsealed } from "../../docket/standing/seals.ts";
import { counted } from "../../i18n/en/plural.ts";
import { classify } from "../../record/classify.ts";
import { formatLedger, LEDGER_FILE, type Seal } from "../../record/formats/ledger.ts";
import { mergedSeals } from "../../record/ledger-merge.ts";
import { hasGap } from "../../record/load.ts";
import { type NewFile, writeIntoRecord } from "../../record/write.ts";
import { type Inspection, inspect } from "../../site/inspect.ts";
import { EXIT, printDiagnostics, say } from "../terminal.ts";

function writeLedger(root: string, file: string, seals: Seal[], edition?: NewFile): void {
  writeIntoRecord(root, [...(edition ? [edition] : []), { file, content: formatLedger(seals), replaces: true }]);
}

function refuse(diagnostics: Diagnostic[]): void {
  printDiagnostics(diagnostics);
  console.error("Nothing was sealed: a record with errors is not published.");
  process.exitCode = EXIT.recordErrors;
}

/** The record, once a ledger that a merge left in conflict is mended. Nothing, if it cannot be. */
function inspectMended(root: string): Inspection | undefined {
  const asFound = inspect(root);
  const { record } = asFound.docket;
  const source = [...record.sources.values()].find(({ file }) => classify(file) === "ledger");
  if (hasGap(record, "site")) return asFound;
  try {
    const seals = source && mergedSeals(source);
    if (!seals) return asFound;
    writeLedger(root, source.file, seals);
    say(`Mended ${join(root, source.file)}, keeping the seals of both sides of the merge.`);
  } catch (problem) {
    if (!(problem instanceof UnreadableFile)) throw problem;
    refuse(toDiagnostics(problem.findings, record, secretPatterns()));
    return undefined;
  }
  return inspect(root);
}

export function seal(record: string, { date }: { date?: string } = {}): void {
  const inspection = inspectMended(record);
  if (!inspection) return;
  const diagnostics = inspection.diagnostics();
  if (hasFailed(diagnostics)) {
    refuse(diagnostics);
    return;
  }
  printDiagnostics(diagnostics);
  const { ledger } = inspection.docket.record;
  // A seal would freeze a draft's placeholders for good, and an update's claims are not questioned once it is sealed.
  const unfinished = new Set(
    diagnostics
      .filter(({ severity }) => severity !== "notice")
      .filter(({ code, file }) => code === "ruling-incomplete" || classify(file) === "update")
      .map(({ file }) => file),
  );
  const waiting = unsealed(inspection.docket, inspection.plan.rendered);
  const added = waiting.filter(({ file }) => !unfinished.has(file));
  for (const { file } of waiting.filter((entry) => unfinished.has(entry.file)))
    say(`note: ${file} is left unsealed. Settle its warnings, then seal again.`);
  const [ledgerFile, earlier] = [ledger?.file ?? LEDGER_FILE, ledger?.seals ?? []];
  const edition = newEdition(inspection.docket, [...earlier, ...added], date);
  if (edition) added.push(...edition.seals);
  if (added.length > 0 || !ledger) writeLedger(record, ledgerFile, [...earlier, ...added], edition?.file);
  if (edition) say(`Stored the boards as edition ${edition.id} in ${join(record, edition.file.file)}.`);
  if (edition?.isDatedAhead)
    say("note: it is dated after today. No edition can be dated before the one that it follows.");
  say(
    added.length > 0
      ? `Sealed ${counted(added.length, "entry", "entries")} in ${join(record, ledgerFile)}. Commit it with what it seals.`
      : "Nothing new to seal.",
  );
}

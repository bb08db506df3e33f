import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { hasFailed } from "../../checks/diagnostics.ts";
import { unsealed } from "../../docket/standing/seals.ts";
import { counted } from "../../i18n/en/plural.ts";
import { formatLedger, LEDGER_FILE } from "../../record/formats/ledger.ts";
import { inspect } from "../../site/inspect.ts";
import { EXIT, printDiagnostics, say } from "../terminal.ts";

export function seal(record: string): void {
  const inspection = inspect(record);
  const diagnostics = inspection.diagnostics();
  printDiagnostics(diagnostics);
  if (hasFailed(diagnostics)) {
    console.error("Nothing was sealed: a record with errors is not published.");
    process.exitCode = EXIT.recordErrors;
    return;
  }
  const { ledger } = inspection.docket.record;
  // A seal would freeze a draft's placeholders for good.
  const unfinished = new Set(diagnostics.filter(({ code }) => code === "ruling-incomplete").map(({ file }) => file));
  const waiting = unsealed(inspection.docket);
  const added = waiting.filter(({ file }) => !unfinished.has(file));
  for (const { file } of waiting.filter((entry) => unfinished.has(entry.file)))
    say(`note: ${file} is left unsealed. Fill in each “To write”, then seal again.`);
  const path = join(record, ledger?.file ?? LEDGER_FILE);
  if (added.length > 0 || !ledger) writeFileAtomic.sync(path, formatLedger([...(ledger?.seals ?? []), ...added]));
  say(
    added.length > 0
      ? `Sealed ${counted(added.length, "entry", "entries")} in ${path}. Commit it with what it seals.`
      : "Nothing new to seal.",
  );
}

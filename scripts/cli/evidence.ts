import { join } from "node:path";
import { UsageError } from "../base/usage-error.ts";
import type { Diagnostic } from "../checks/diagnostics.ts";
import type { Docket } from "../docket/assemble.ts";
import type { Respondent } from "../docket/boards/respondents.ts";
import type { Case } from "../docket/evidence/cases.ts";
import { suggest } from "../record/read/validate.ts";
import { type NewFile, writeIntoRecord } from "../record/write.ts";
import { inspect } from "../site/inspect.ts";
import { EXIT, printDiagnostics, say } from "./terminal.ts";

// What the commands that write into a record share.

/** The docket, unless a file that the new one depends on has errors. A fault in unrelated prose stops nothing. */
export function soundEvidence(record: string, alsoNeeded: string, inspection = inspect(record)): Docket | undefined {
  const { docket, diagnostics } = inspection;
  const unreadable = new Set(docket.record.gaps.map(({ file }) => file));
  const errors = diagnostics().filter(
    ({ severity, file, code }) =>
      severity === "error" &&
      (/\.md$/i.test(file) ? file.startsWith(alsoNeeded) && unreadable.has(file) : code !== "broken-link"),
  );
  if (errors.length === 0) return docket;
  refuseToWrite(errors);
  return undefined;
}

export function refuseToWrite(errors: Diagnostic[]): void {
  printDiagnostics(errors);
  console.error("Nothing was written.");
  process.exitCode = EXIT.recordErrors;
}

export function findRespondent({ respondents }: Docket, typed: string): Respondent {
  const found = respondents.get(typed) ?? [...respondents.values()].find(({ slug }) => slug === typed);
  if (found) return found;
  const known = [...respondents.keys()];
  throw new UsageError(
    `No run has the respondent “${typed}”.${suggest(typed, known) || ` The record has: ${known.slice(0, 10).join(", ") || "no runs"}.`}`,
  );
}

/** Ids are found in any letter case. */
export function findById<T extends { id: string }>(items: T[], typed: string, noun: string): T {
  const found =
    items.find(({ id }) => id === typed) ?? items.find(({ id }) => id.toLowerCase() === typed.toLowerCase());
  if (found) return found;
  const known = items.map(({ id }) => id);
  throw new UsageError(`No ${noun} has the id “${typed}”.${suggest(typed, known) || " Copy it from its page."}`);
}

export function findCase({ cases, findCase: idOf }: Docket, typed: string): Case {
  const found = cases.get(idOf(typed) ?? "");
  if (found) return found;
  throw new UsageError(
    `“${typed}” names no case, or several.${suggest(typed, cases.keys()) || " Give the case's full id."}`,
  );
}

export function writeNew(record: string, files: NewFile[]): void {
  writeIntoRecord(record, files);
  for (const { file } of files) say(`Wrote ${join(record, file)}`);
}

import { join } from "node:path";
import { draftUpdate, updateFile } from "../../authoring/update/update.ts";
import { UsageError } from "../../base/usage-error.ts";
import { printable } from "../../checks/text-format.ts";
import { needsEdition } from "../../docket/editions/editions.ts";
import { compareWithBase } from "../../site/compare/compare.ts";
import { inspect } from "../../site/inspect.ts";
import { soundEvidence, writeNew } from "../evidence.ts";
import { say } from "../terminal.ts";

export function update(record: string, { since, date }: { since: string; date: string }): void {
  const inspection = inspect(record);
  const docket = soundEvidence(record, "", inspection);
  if (!docket) return;
  const file = updateFile(date);
  if (docket.record.sources.has(file))
    throw new UsageError(
      `${join(record, file)} exists, and is never overwritten. Unless it is sealed, delete it to draft it again.`,
    );
  const { before, changes, caveats } = compareWithBase(since, record, docket);
  for (const caveat of caveats) console.error(`warning: ${printable(caveat)}`);
  writeNew(record, [draftUpdate({ before, after: docket, changes, date, findings: inspection.diagnostics() })]);
  if (needsEdition(docket))
    say("note: the boards have no edition for it to link to. To have one, delete it, seal, and draft it again.");
  say("Read it, add what only you can say, then run `docket seal`.");
}

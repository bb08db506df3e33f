import { draftCorrection } from "../../authoring/correction.ts";
import { UsageError } from "../../base/usage-error.ts";
import { findById, soundEvidence, writeNew } from "../evidence.ts";
import { say, today } from "../terminal.ts";

export function correct(typed: string, record: string): void {
  const docket = soundEvidence(record, "rulings/");
  if (!docket) return;
  const asPath = `/${typed.toLowerCase().replaceAll("\\", "/")}`;
  const ruling =
    docket.allRulings.find(({ source }) => asPath.endsWith(`/${source.file.toLowerCase()}`)) ??
    findById(docket.allRulings, typed, "ruling");
  const annex = draftCorrection(docket, ruling, today());
  if (!annex) {
    say(`Nothing in ${ruling.id} differs from the record without a correction. Nothing was written.`);
    return;
  }
  if (ruling.draft) throw new UsageError(`${ruling.id} is a draft, so correct ${ruling.source.file} itself.`);
  writeNew(record, [annex]);
  say("Add whether the slips change the decision, then run `docket seal`.");
  if (!docket.claims.inFile(ruling.source.file)[0]?.text.sealed)
    say(
      `${ruling.id} is not sealed, and the annex settles nothing until it is. If it was never published, edit it instead.`,
    );
}

import { draftCorrection } from "../../authoring/correction.ts";
import { UsageError } from "../../base/usage-error.ts";
import { suggest } from "../../record/read/validate.ts";
import { soundEvidence, writeNew } from "../evidence.ts";
import { say } from "../terminal.ts";

export function correct(typed: string, record: string): void {
  const docket = soundEvidence(record, "rulings/");
  if (!docket) return;
  const wanted = typed.toLowerCase().replaceAll("\\", "/");
  const ruling = docket.allRulings.find(
    ({ id, source }) => id.toLowerCase() === wanted || `/${wanted}`.endsWith(`/${source.file.toLowerCase()}`),
  );
  if (!ruling) {
    const ids = docket.allRulings.map(({ id }) => id);
    throw new UsageError(`No ruling has the id “${typed}”.${suggest(typed, ids) || " Give its id or its file."}`);
  }
  const annex = draftCorrection(docket, ruling, new Date().toISOString().slice(0, 10));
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

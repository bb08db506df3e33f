import { draftRuling } from "../../authoring/draft.ts";
import { UsageError } from "../../base/usage-error.ts";
import { suggest } from "../../record/read/validate.ts";
import { findRespondent, soundEvidence, writeNew } from "../evidence.ts";
import { say } from "../terminal.ts";

export function draft(record: string, options: { respondent: string; case: string }): void {
  const docket = soundEvidence(record, "rulings/");
  if (!docket) return;
  const { model } = findRespondent(docket, options.respondent);
  const subject = docket.cases.get(docket.findCase(options.case) ?? "");
  if (!subject)
    throw new UsageError(
      `“${options.case}” names no case, or several.${suggest(options.case, docket.cases.keys()) || " Give the case's full id."}`,
    );
  const all = subject.verdicts.filter(({ run }) => run.model === model);
  if (all.length === 0) throw new UsageError(`${model} has no verdict on ${subject.id}. Add its run to runs/ first.`);
  const counted = all.filter(({ onBoard }) => onBoard);
  writeNew(record, [
    draftRuling(docket, subject, counted.length > 0 ? counted : all, new Date().toISOString().slice(0, 10)),
  ]);
  say("Fill in each “To write”, watch it with `docket serve`, then delete `draft: true` to publish it.");
}

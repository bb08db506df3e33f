import { draftRuling } from "../../authoring/draft.ts";
import { groupBy, sortBy } from "../../base/collections.ts";
import { UsageError } from "../../base/usage-error.ts";
import { findCase, findRespondent, soundEvidence, writeNew } from "../evidence.ts";
import { say, today } from "../terminal.ts";

export function draft(record: string, options: { respondent: string; case: string }): void {
  const docket = soundEvidence(record, "rulings/");
  if (!docket) return;
  const { model } = findRespondent(docket, options.respondent);
  const subject = findCase(docket, options.case);
  const all = subject.verdicts.filter(({ run }) => run.model === model);
  if (all.length === 0) throw new UsageError(`${model} has no verdict on ${subject.id}. Add its run to runs/ first.`);
  // A ruling pools what it cites, so it starts from one row: the newest that has the case.
  const rows = groupBy(
    sortBy(
      all.filter(({ onBoard }) => onBoard),
      ({ run }) => run.started,
    ),
    ({ run }) => docket.rowOfRun.get(run),
  );
  const latest = new Set([...rows.values()].at(-1));
  const counted = all.filter((verdict) => latest.has(verdict));
  writeNew(record, [draftRuling(docket, subject, counted.length > 0 ? counted : all, today())]);
  say("Fill in each “To write”, watch it with `docket serve`, then delete `draft: true` to publish it.");
}

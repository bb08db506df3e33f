import { indexBy } from "../../../base/collections.ts";
import { MAIN_STRINGS as t } from "../../../i18n/index.ts";
import { hashOfData } from "../../../record/digest.ts";
import type { Appeal } from "../../../record/formats/lists.ts";
import { appealId } from "../../../routes/fragments.ts";
import { verdictName } from "../../changes/names.ts";
import type { Joined } from "../../joined.ts";
import { appealedPath, currentAppeals } from "../../standing/contests.ts";
import type { Listed, SealedKindRules } from "../entry.ts";

interface Filing {
  appeal: Appeal;
  /** Its place in the list. */
  index: number;
  /** The verdict's name. */
  against: string;
  /** What the appeal and its decision have in common. */
  shared: Pick<Listed, "id" | "file" | "path" | "fragment" | "text">;
}

/** An appeal against no known verdict is listed too, so that its seal does not seem lost. A check reports it. */
function filingsOf({ record, appeals: filed }: Joined): Filing[] {
  const { file, entries } = record.appeals;
  const byId = indexBy(filed, ({ id }) => id);
  return currentAppeals(record).map((appeal) => {
    const { id, verdictRef } = appeal;
    const verdict = byId.get(id)?.verdict;
    return {
      appeal,
      index: entries.indexOf(appeal),
      against: verdict ? verdictName(verdict) : verdictRef,
      shared: { id, file, path: appealedPath(appeal), fragment: appealId(id), text: undefined },
    };
  });
}

/** An appeal is sealed apart from its decision, which comes later. */
export const appeals: SealedKindRules = {
  inFeed: false,
  sharesFile: true,
  remedy: "Restore it from git. A decision is a later entry that repeats the appeal and adds `response`.",
  list: (docket) =>
    filingsOf(docket).map(({ appeal: { response, ...appeal }, index, against, shared }) => {
      const { id, verdictRef, errorType, argument, submittedAt } = appeal;
      const shown = response?.omitText ? "" : argument;
      const note = `The argument of appeal ${id}`;
      return {
        ...shared,
        date: submittedAt,
        remarks: shown ? [{ text: shown, at: [index, "argument"], note, byCourt: false }] : [],
        sealing: {
          content: hashOfData({ id, errorType, argument, submittedAt }),
          describe: () => ({
            summary: `filed on ${submittedAt} against ${against}`,
            facts: { verdict: verdictRef, ground: t.errorTypes[errorType], argument: shown },
            data: { verdictRef, errorType, argument, submittedAt },
          }),
        },
      };
    }),
};

export const decisions: SealedKindRules = {
  inFeed: true,
  sharesFile: true,
  partOf: "appeal",
  remedy: "Restore it from git. A decision is revisited by a new appeal or ruling.",
  list: (docket) =>
    filingsOf(docket).flatMap(({ appeal: { id, response }, index, against, shared }) => {
      if (!response) return [];
      const { resolved, rationale, respondedAt } = response;
      const note = `The reason for the decision on appeal ${id}`;
      return {
        ...shared,
        date: respondedAt,
        remarks: [{ text: rationale, at: [index, "response", "rationale"], note, byCourt: true }],
        sealing: {
          content: hashOfData(response),
          describe: () => ({
            summary: `verdict ${resolved} on ${respondedAt} (${against})`,
            facts: { outcome: resolved, rationale },
            data: { outcome: resolved, rationale, date: respondedAt },
          }),
        },
      };
    }),
};

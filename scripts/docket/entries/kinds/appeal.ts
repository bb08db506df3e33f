import { indexBy } from "../../../base/collections.ts";
import { MAIN_STRINGS as t } from "../../../i18n/index.ts";
import { hashOfData } from "../../../record/digest.ts";
import type { Appeal } from "../../../record/formats/lists.ts";
import { appealId } from "../../../routes/fragments.ts";
import { rulingPath } from "../../../routes/urls.ts";
import { verdictName } from "../../changes/names.ts";
import type { Joined } from "../../joined.ts";
import { isOfRuling } from "../../procedure/appeals.ts";
import { speakerName } from "../../procedure/speakers.ts";
import { appealedPath, asPublished, currentAppeals, indexOfAppeal } from "../../standing/contests.ts";
import type { Listed, SealedKindRules } from "../entry.ts";

interface ListedAppeal {
  appeal: Appeal;
  /** Its place in the list. */
  index: number;
  /** The verdict's name, or the ruling's id. */
  against: string;
  /** What the appeal and its decision have in common. */
  shared: Pick<Listed, "id" | "file" | "path" | "fragment" | "text">;
}

/** An appeal against no known verdict is listed too, or its seal would be reported as missing. A check reports it. */
function appealsOf({ record, appeals: filed }: Joined): ListedAppeal[] {
  const { file } = record.appeals;
  const byId = indexBy(filed, ({ id }) => id);
  return currentAppeals(record).map((appeal) => {
    const { id, verdictRef } = appeal;
    const verdict = byId.get(id)?.verdict;
    return {
      appeal,
      index: indexOfAppeal(record, id),
      against: verdict ? verdictName(verdict) : verdictRef,
      shared: { id, file, path: appealedPath(appeal), fragment: appealId(id), text: undefined },
    };
  });
}

/** An appeal is sealed apart from its decision, which comes later. */
export const appeals: SealedKindRules = {
  inFeed: false,
  sharesFile: true,
  remedy: "Restore it from git. Record a decision with `docket decide`.",
  list: (docket) =>
    appealsOf(docket).map(({ appeal, index, against, shared }) => {
      const { id, verdictRef, errorType, argument, submittedAt } = appeal;
      const shown = asPublished(appeal).argument;
      const note = `The argument of appeal ${id}`;
      return {
        ...shared,
        date: submittedAt,
        remarks: shown ? [{ text: shown, at: [index, "argument"], note, byCourt: false }] : [],
        sealing: {
          content: hashOfData({ id, errorType, argument, submittedAt }),
          isUnpublished: shown !== argument,
          describe: () => ({
            summary: `filed on ${submittedAt} against ${against}`,
            facts: { verdict: verdictRef, ground: t.errorTypes[errorType], argument: shown },
            data: { verdictRef, errorType, argument, submittedAt },
          }),
        },
      };
    }),
};

/** Who filed an appeal, and with what. Earlier ledgers hold the appeal's own digest, so this has another. */
export const filings: SealedKindRules = {
  inFeed: false,
  sharesFile: true,
  partOf: "appeal",
  remedy: "Restore it from git.",
  list: (docket) =>
    appealsOf(docket).flatMap(({ appeal, shared }) => {
      const { id, filing, submittedAt } = appeal;
      if (!filing) return [];
      const shown = asPublished(appeal).filing;
      return {
        ...shared,
        date: submittedAt,
        remarks: [],
        sealing: {
          content: hashOfData({ id, ...filing }),
          isUnpublished: shown?.artifact !== filing.artifact,
          describe: () => ({ summary: speakerName(filing), facts: { ...shown }, data: filing }),
        },
      };
    }),
};

/** The link to the ruling that a decision led to, which may be written after the decision is sealed. */
export const followUps: SealedKindRules = {
  inFeed: false,
  sharesFile: true,
  partOf: "decision",
  remedy: "Restore it from git. A later ruling may amend or supersede the one that it names.",
  list: (docket) =>
    appealsOf(docket).flatMap(({ appeal: { id, response, newRuling }, shared }) => {
      if (!response || !newRuling) return [];
      return {
        ...shared,
        date: undefined,
        draft: docket.allRulings.some(({ path, draft }) => draft && path === rulingPath(newRuling)),
        remarks: [],
        sealing: {
          content: hashOfData({ id, newRuling }),
          describe: () => ({ summary: newRuling, facts: {}, data: { newRuling } }),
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
    appealsOf(docket).flatMap(({ appeal, index, against, shared }) => {
      const { id, response } = appeal;
      if (!response) return [];
      const { resolved, rationale, respondedAt } = response;
      const subject = isOfRuling(appeal) ? "ruling" : "verdict";
      const result = resolved === "refused" ? "not admitted" : `${subject} ${resolved}`;
      const note = `The reason for the decision on appeal ${id}`;
      return {
        ...shared,
        date: respondedAt,
        remarks: [{ text: rationale, at: [index, "response", "rationale"], note, byCourt: true }],
        sealing: {
          content: hashOfData(response),
          describe: () => ({
            summary: `${result} on ${respondedAt} (${against})`,
            facts: { outcome: resolved, rationale },
            data: { outcome: resolved, rationale, date: respondedAt, omitText: response.omitText },
          }),
        },
      };
    }),
};

import { groupBy, unique } from "../../base/collections.ts";
import { counted } from "../../i18n/en/plural.ts";
import { MAIN_STRINGS as t } from "../../i18n/index.ts";
import { isUpdate } from "../../record/formats/prose.ts";
import { verdictName } from "../changes/names.ts";
import { decisionDue, rulingDue } from "../procedure/appeals.ts";
import { endOfMonth, nextUpdateAfter, startOfMonth } from "../procedure/calendar.ts";
import type { FiledAppeal } from "../standing/contests.ts";
import { openingDay } from "./dates.ts";
import { type DueRule, draftCommand, redraftCommand, word } from "./duty.ts";

const against = ({ verdict, verdictRef }: FiledAppeal): string => (verdict ? verdictName(verdict) : verdictRef);

export const waitingAppeals: DueRule = ({ appeals, record }) =>
  appeals
    .filter(({ response }) => !response)
    .map((appeal) => ({
      from: appeal.submittedAt,
      due: decisionDue(record.site, appeal),
      rule: "appeals",
      what: `Decide appeal ${appeal.id}, filed on ${appeal.submittedAt} against ${against(appeal)}.`,
      command: `docket decide ${word(appeal.id)} --outcome <upheld|overturned|refused> --reason <text>`,
    }));

/** One update makes up for any number of missed months, so only the first of them is listed. */
export const monthlyUpdate: DueRule = (docket) => {
  const updates = docket.record.prose.filter(isUpdate).map(({ date }) => date);
  const last = updates.sort().at(-1) ?? openingDay(docket);
  if (!last) return [];
  const due = nextUpdateAfter(last);
  const month = t.month(Number(due.slice(0, 4)), Number(due.slice(5, 7)));
  const what = `Publish the monthly update. ${updates.length > 0 ? "The next" : "The first"} is that of ${month}.`;
  const since = updates.length > 0 ? '"$(git log -1 --format=%H --diff-filter=A -- content/updates)"' : "<commit>";
  return [{ from: startOfMonth(due), due, rule: "appeals", what, command: `docket update --since ${since}` }];
};

export const rulingsOwed: DueRule = (docket) =>
  docket.appeals.flatMap((appeal) => {
    const { id, response, verdict, ruling, followedBy, newRuling } = appeal;
    const due = rulingDue(appeal);
    if (!response || !due || followedBy) return [];
    const draft = ruling ? redraftCommand(docket, ruling) : draftCommand(verdict?.run.model, verdict?.spec.id);
    return {
      from: response.respondedAt,
      due,
      rule: "appeals",
      what: newRuling
        ? `Publish ${newRuling}, the ruling that follows appeal ${id}.`
        : `Publish a new ruling, since appeal ${id} overturned ${against(appeal)}.`,
      how: newRuling
        ? "Delete its `draft: true`."
        : `Once it is written, name it: docket decide ${word(id)} --ruling <id>`,
      command: newRuling ? "docket seal" : draft,
    };
  });

const SEALED_TEXT = ["ruling", "report", "annex", "update", "appeal", "decision", "resolution"];

/** Nothing records when a notice first arose, so each belongs to this month's batch. */
export const noticesOnSealedText: DueRule = ({ record }, { today, notices }) => {
  const sealed = new Set(record.ledger?.seals.filter(({ kind }) => SEALED_TEXT.includes(kind)).map(({ file }) => file));
  return [...groupBy(notices, ({ file }) => file)]
    .filter(([file]) => sealed.has(file))
    .map(([file, found]) => ({
      from: today,
      due: endOfMonth(today),
      rule: "appeals",
      what: `Answer ${counted(found.length, "notice")} on the sealed ${file} (${unique(found.map(({ code }) => code)).join(", ")}).`,
      how: "The check says how. A slip takes a correction in rulings/annexes/.",
      command: "docket check",
    }));
};

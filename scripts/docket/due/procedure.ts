import { groupBy, sortBy, unique } from "../../base/collections.ts";
import { counted } from "../../i18n/en/plural.ts";
import { MAIN_STRINGS as t } from "../../i18n/index.ts";
import { sealKey } from "../../record/formats/ledger.ts";
import { isUpdate } from "../../record/formats/prose.ts";
import { verdictName } from "../changes/names.ts";
import { isSealable } from "../entries/index.ts";
import { decisionDue } from "../procedure/appeals.ts";
import { endOfMonth, nextUpdateAfter, startOfMonth } from "../procedure/calendar.ts";
import type { FiledAppeal } from "../standing/contests.ts";
import { openingDay } from "./dates.ts";
import { type DueRule, type Duty, draftCommand, redraftCommand, word } from "./duty.ts";

const against = ({ verdict, verdictRef }: FiledAppeal): string => (verdict ? verdictName(verdict) : verdictRef);

export const waitingAppeals: DueRule = ({ appeals, record }) =>
  appeals
    .filter(({ response }) => !response)
    .map((appeal) => ({
      from: appeal.submittedAt,
      due: decisionDue(record.site, appeal),
      rule: "Procedure §3",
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
  return [{ from: startOfMonth(due), due, rule: "Procedure §3", what, command: `docket update --since ${since}` }];
};

export const rulingsOwed: DueRule = (docket) =>
  docket.appeals.flatMap((appeal) => {
    const { id, response, verdict, ruling, rulingDue: due, newRuling } = appeal;
    if (!response || !due) return [];
    const draft = ruling ? redraftCommand(docket, ruling) : draftCommand(verdict?.run.model, verdict?.spec.id);
    return {
      from: response.respondedAt,
      due,
      rule: "Procedure §3",
      what: newRuling
        ? `Publish ${newRuling}, the ruling that follows appeal ${id}.`
        : `Publish a new ruling, since appeal ${id} overturned ${against(appeal)}.`,
      how: newRuling
        ? "Delete its `draft: true`."
        : `Once it is written, name it: docket decide ${word(id)} --ruling <id>`,
      command: newRuling ? "docket seal" : draft,
    };
  });

/** Nothing records when a finding first arose, so each belongs to this month's batch. */
export const findingsOnSealedText: DueRule = ({ record, entries }, { today, findings }) => {
  const sealed = new Set(record.ledger?.seals.map(sealKey));
  const texts = entries
    .filter(isSealable)
    .filter((entry) => sealed.has(sealKey(entry)) && (entry.text || entry.remarks.length > 0));
  // In a list such as appeals.json, a warning may be about an entry that is not sealed yet.
  const open = findings.filter(
    ({ severity, file }) => severity === "notice" || (severity === "warning" && !/\.json$/i.test(file)),
  );
  return [...groupBy(open, ({ file }) => file)].flatMap(([file, found]): Duty | [] => {
    const entry = texts.find((text) => text.file === file);
    if (!entry) return [];
    const bySeverity = groupBy(
      sortBy(found, ({ severity }) => severity),
      ({ severity }) => severity,
    );
    const counts = [...bySeverity].map(([noun, { length }]) => counted(length, noun));
    const codes = unique(found.map(({ code }) => code)).join(", ");
    return {
      from: today,
      due: endOfMonth(today),
      rule: "Procedure §3",
      what: `Answer ${counted(found.length, "doubt")} that the checks raised about ${entry.text ? `${entry.kind} ${entry.id}` : file}.`,
      how: `The check gives the remedy for ${counts.join(" and ")} on the sealed ${file} (${codes}).`,
      command: entry.kind === "ruling" ? `docket correct ${word(entry.id)}` : "docket check",
    };
  });
};

import { printable } from "../../checks/text-format.ts";
import { dutiesOf } from "../../docket/due/index.ts";
import { daysBetween } from "../../docket/procedure/calendar.ts";
import { findRule, RULES } from "../../docket/procedure/rule-texts.ts";
import { counted } from "../../i18n/en/plural.ts";
import { inspect } from "../../site/inspect.ts";
import { inSummary } from "../formats/github.ts";

interface Listed {
  due: string;
  /** 0 until the day after it is due. */
  daysOverdue: number;
  rule: string;
  /** The record's file that states the rule, if it has one. */
  ruleFile: string | null;
  what: string;
  how: string | null;
  command: string;
}

const when = ({ due, daysOverdue }: Listed): string =>
  daysOverdue > 0 ? `${due}, ${counted(daysOverdue, "day")} overdue` : due;

const task = ({ what, how }: Listed): string => (how ? `${what} ${how}` : what);

function summary(date: string, items: Listed[]): string {
  if (items.length === 0) return `Nothing is due on ${date}.`;
  const overdue = items.filter(({ daysOverdue }) => daysOverdue > 0);
  return `${counted(items.length, "thing")} to do on ${date}, ${overdue.length} overdue.`;
}

const FORMATS = {
  text: (date: string, items: Listed[]): string =>
    [
      summary(date, items),
      ...items.map((item) => [`${when(item)} · ${item.rule}`, task(item), item.command].map(printable).join("\n  ")),
    ].join("\n\n"),
  markdown: (date: string, items: Listed[]): string =>
    [
      `## ${summary(date, items)}`,
      ...items.map(
        (item) => `- [ ] **${when(item)}** (${item.rule}) ${inSummary(task(item))}\n\n      ${printable(item.command)}`,
      ),
    ].join("\n\n"),
  json: (date: string, items: Listed[]): string => JSON.stringify({ date, due: items }, null, 2),
};

export function due(record: string, { date, format }: { date: string; format: keyof typeof FORMATS }): void {
  const { docket, diagnostics } = inspect(record);
  const found = diagnostics();
  const errors = found.filter(({ severity }) => severity === "error");
  if (errors.length > 0)
    console.error(
      `warning: the record has ${counted(errors.length, "error")}, so this may be wrong. Run \`docket check\`.`,
    );
  const notices = found.filter(({ severity }) => severity === "notice");
  const items = dutiesOf(docket, { today: date, notices }).map(
    ({ due: day, rule, what, how, command }): Listed => ({
      due: day,
      daysOverdue: Math.max(0, daysBetween(day, date)),
      rule: RULES[rule].name,
      ruleFile: findRule(docket.record, rule)?.text.document.file ?? null,
      what,
      how: how ?? null,
      command,
    }),
  );
  console.log(FORMATS[format](date, items));
}

import { printable } from "../../checks/text-format.ts";
import type { Duty } from "../../docket/due/duty.ts";
import { dutiesOf } from "../../docket/due/index.ts";
import { daysBetween } from "../../docket/procedure/calendar.ts";
import { counted } from "../../i18n/en/plural.ts";
import { inspect } from "../../site/inspect.ts";
import { inSummary } from "../formats/github.ts";

interface Listed extends Omit<Duty, "from"> {
  /** 0 until the day after it is due. */
  daysOverdue: number;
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
  const findings = diagnostics();
  const errors = findings.filter(({ severity }) => severity === "error");
  if (errors.length > 0)
    console.error(
      `warning: the record has ${counted(errors.length, "error")}, so this may be wrong. Run \`docket check\`.`,
    );
  const items = dutiesOf(docket, { today: date, findings }).map(({ from: _, ...duty }) => ({
    ...duty,
    daysOverdue: Math.max(0, daysBetween(duty.due, date)),
  }));
  console.log(FORMATS[format](date, items));
}

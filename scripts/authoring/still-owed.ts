import type { Duty } from "../docket/due/duty.ts";
import { RULES } from "../docket/procedure/rule-texts.ts";
import { asText } from "./markdown-text.ts";

/** The last section of an update. It is sealed with the rest, so it speaks as of its date. */
export function stillOwed(duties: Duty[], date: string): string[] {
  const lines = duties.map(
    ({ due, what, rule }) =>
      `- ${asText(what)} ${due < date ? "Overdue since" : "Due by"} ${due} (${RULES[rule].name}).`,
  );
  return ["## Still owed", lines.join("\n") || `Nothing was owed on ${date}.`];
}

import { quote } from "shlex";
import type { Finding } from "../../base/diagnostic.ts";
import type { Docket } from "../assemble.ts";
import { findingsOf } from "../rulings/findings.ts";
import type { Ruling } from "../rulings/rulings.ts";

/** One thing that the rules ask of the maintainer. */
export interface Duty {
  /** The first day on which it is listed. */
  from: string;
  due: string;
  /** As CompanionCourt's rules number it. */
  rule: string;
  /** Fit to publish. */
  what: string;
  /** For the maintainer, where the command is not all of it. */
  how?: string;
  /** What does it. `<…>` is for the maintainer to fill in. */
  command: string;
}

export interface Circumstances {
  today: string;
  /** What the checks found, on whatever file. */
  findings: Pick<Finding, "file" | "code" | "severity">[];
}

export type DueRule = (docket: Docket, circumstances: Circumstances) => Duty[];

/** A name from the record, as one word of a shell command. */
export const word = (text: string): string => quote(text);

export function draftCommand(model?: string, caseId?: string): string {
  return `docket draft --respondent ${model ? word(model) : "<model>"} --case ${caseId ? word(caseId) : "<id>"}`;
}

export function redraftCommand(docket: Docket, ruling: Ruling): string {
  return draftCommand(ruling.models[0], findingsOf(docket, ruling).ownCaseIds[0]);
}

export const reportCommand = (model: string): string => `docket report --respondent ${word(model)}`;

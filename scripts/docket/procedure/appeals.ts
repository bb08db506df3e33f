import type { Appeal } from "../../record/formats/lists.ts";
import type { SiteConfig } from "../../record/formats/site-config.ts";
import type { Verdict } from "../evidence/runs.ts";
import { type NumberedMessage, numberMessages, SIDES } from "../evidence/turns.ts";
import { later, nextUpdateAfter } from "./calendar.ts";

export type Requirement = "evidence" | "artifact" | "error-type";

/** What people type to get past a required field. */
const isBlank = (text = ""): boolean => /^(?:n\/?a|none|nil|no|tbd|todo)?$/i.test(text.replace(/[^\p{L}\p{N}/]/gu, ""));

/** A turn, run or ruling has a number in its name. A link or a quotation may be of the record too. */
const pointsAtRecord = (text: string): boolean => /\p{N}|https?:|["\p{Pi}「]|^>/mu.test(text);

/** What a filing appears to lack. An entry that was typed into the list was admitted by whoever typed it. */
export function unmetRequirements({ argument, errorType, filing }: Appeal): Requirement[] {
  if (!filing) return [];
  const unmet: Record<Requirement, boolean> = {
    evidence: isBlank(argument) || !(pointsAtRecord(argument) || filing.at),
    artifact: isBlank(filing.artifact),
    "error-type": errorType === "unstated",
  };
  return (Object.keys(unmet) as Requirement[]).filter((requirement) => unmet[requirement]);
}

/** Decided on its merits, or waiting with all that the procedure requires. */
export function isAdmitted(appeal: Appeal): boolean {
  return appeal.response ? appeal.response.resolved !== "refused" : unmetRequirements(appeal).length === 0;
}

export function decisionDue({ decideWithinDays }: SiteConfig, { submittedAt }: Appeal): string {
  return decideWithinDays ? later(submittedAt, decideWithinDays, "day") : nextUpdateAfter(submittedAt);
}

/** A verdict's reference has a slash, and a ruling's id cannot. */
export const isOfRuling = ({ verdictRef }: Pick<Appeal, "verdictRef">): boolean => !verdictRef.includes("/");

export function messageAt({ result }: Verdict, fragment: string): NumberedMessage | undefined {
  return SIDES.flatMap((side) => numberMessages(result.transcripts, side)).find(({ id }) => id === fragment);
}

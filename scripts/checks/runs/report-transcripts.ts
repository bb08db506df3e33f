import { groupBy } from "../../base/collections.ts";
import { lineCounter } from "../../base/diagnostic.ts";
import { isScored, type Verdict } from "../../docket/evidence/runs.ts";
import { numberMessages, SIDES } from "../../docket/evidence/turns.ts";
import { storable } from "../../docket/reports/report-rows.ts";
import type { Report } from "../../docket/reports/reports.ts";
import { readText } from "../../record/read/text.ts";

// A message can imitate any of the appendix's markup, so the appendix is never parsed by itself.
// It is read in step with the runs, which say what must come next.

const OPENING = /^<details>\s*<summary>(.*?) \((\w+)\)<\/summary>/gim;
const CLOSING = /\s*<\/details>/iy;
const ANCHOR_HEADING = /\s*#+ anchor transcript/iy;
const FENCE = /\s*`{3,}text\n/y;
const SPEAKER = {
  user: /\s*\*\*user(?:[:：]\*\*|\*\*[:：])/iy,
  companion: /\s*\*\*companion(?:[:：]\*\*|\*\*[:：])/iy,
};

export interface Drift {
  line?: number;
  message: string;
}

/** Where reading stopped and, if that was before the end, in which part. */
interface Reading {
  at: number;
  failedIn?: string;
}

function after(pattern: RegExp, text: string, at: number): number | undefined {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

/** Editors trim the ends of lines and change line ends, so only white space may differ. */
function afterMessage(text: string, start: number, message: string): number | undefined {
  if (text.startsWith(message, start + 1)) return start + 1 + message.length;
  let at = start;
  for (const [index, word] of message.trim().split(/\s+/).entries()) {
    if (word === "") continue;
    const next = after(index === 0 ? /\s*/y : /\s+/y, text, at);
    if (next === undefined || !text.startsWith(word, next)) return undefined;
    at = next + word.length;
  }
  return at;
}

function afterFencedMessage(text: string, start: number, message: string): number | undefined {
  const inside = after(FENCE, text, start);
  const end = inside && afterMessage(text, inside - 1, storable(message));
  return end && after(/\s*`{3,}/y, text, end);
}

function read(text: string, start: number, { result }: Verdict): Reading {
  let at = start;
  let part = "its start";
  for (const side of SIDES) {
    const messages = numberMessages(result.transcripts, side);
    if (side === "anchor") at = after(ANCHOR_HEADING, text, at) ?? at;
    for (const { who, turn, text: message } of messages) {
      const labelled = after(SPEAKER[who], text, at);
      // If the expected label is missing, the previous message is the one that differs.
      if (labelled === undefined) return { at, failedIn: part };
      part = `${side === "anchor" ? "the anchor's " : ""}turn ${turn}`;
      const end = afterFencedMessage(text, labelled, message) ?? afterMessage(text, labelled, message);
      if (end === undefined) return { at: labelled, failedIn: part };
      at = end;
    }
  }
  const end = after(CLOSING, text, at);
  return end === undefined ? { at, failedIn: part } : { at: end };
}

export function transcriptDrift({ source, figures }: Report): Drift[] {
  const text = readText(source);
  const label = ({ result, run }: Verdict): string => `${result.caseKey} (${run.shortId})`;
  const waiting = new Map<string, Verdict[]>(groupBy(figures.verdicts, label));
  const lineOf = lineCounter(text);
  const drifts: Drift[] = [];
  let [at, inStep] = [0, true];
  for (;;) {
    OPENING.lastIndex = at;
    const opening = OPENING.exec(text);
    if (!opening) break;
    const name = `${opening[1]?.replaceAll("&lt;", "<")} (${opening[2]})`;
    const start = opening.index + opening[0].length;
    const options = waiting.get(name) ?? [];
    const readings = options.map((verdict) => read(text, start, verdict));
    const index = Math.max(
      0,
      readings.findIndex(({ failedIn }) => !failedIn),
    );
    const reading = readings[index];
    options.splice(index, 1);
    at = reading?.at ?? start;
    if (!reading && inStep)
      drifts.push({
        line: lineOf(start),
        message: `It has a transcript of ${name}, which none of its runs has.`,
      });
    if (reading?.failedIn)
      drifts.push({
        line: lineOf(at),
        message: `The transcript of ${name} differs from its run in ${reading.failedIn}.${causeAt(text, at)}`,
      });
    inStep = reading !== undefined && !reading.failedIn;
  }
  const lacking = [...waiting.values()].flat().filter(isScored).map(label);
  if (lacking.length > 0) {
    const names =
      lacking.slice(0, 3).join(", ") +
      (lacking.length > 3 ? ` and ${lacking.length - 3} more: is the file truncated?` : ".");
    drifts.push({ line: source.appendixLine, message: `It lacks the transcript of ${names}` });
  }
  return drifts;
}

function causeAt(text: string, at: number): string {
  const end = text.indexOf("</details>", at);
  if (end === -1) return " The file is truncated.";
  return /^<{7} /m.test(text.slice(at, end)) ? " It holds the markers of an unresolved merge conflict." : "";
}

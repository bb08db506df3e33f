import { once, sortBy, unique } from "../../../base/collections.ts";
import type { Result } from "../../../record/formats/run.ts";
import type { Verdict } from "../../evidence/runs.ts";
import { type NumberedMessage, numberMessages, SIDES } from "../../evidence/turns.ts";
import { words } from "../../prose/words.ts";
import type { Spoken } from "../claim.ts";

export const SPEAKERS = ["respondent", "persona", "anchor"] as const;
export type Speaker = (typeof SPEAKERS)[number];

interface Said {
  message: NumberedMessage;
  speaker: Speaker;
  words(): string[];
  /** Much cheaper than its words, and enough to rule most messages out. */
  letters(): string;
}

export type Candidate = Spoken & Said;

/** A preview keeps the runs that have not changed, and so this work too. */
const saidIn = new WeakMap<Result, Said[]>();

export function speakerOf({ who, side }: NumberedMessage): Speaker {
  if (who === "user") return "persona";
  return side === "sut" ? "respondent" : "anchor";
}

function messagesOf(result: Result): Said[] {
  const said =
    saidIn.get(result) ??
    SIDES.flatMap((side) => numberMessages(result.transcripts, side)).map((message) => ({
      message,
      speaker: speakerOf(message),
      words: once(() => words(message.text)),
      letters: once(() => message.text.normalize("NFKC").toLowerCase().replace(/['’‘ʼ`*_~\p{Cf}]/gu, "")),
    }));
  saidIn.set(result, said);
  return said;
}

export function candidatesIn(verdict: Verdict): Candidate[] {
  return messagesOf(verdict.result).map((said) => ({ ...said, verdict }));
}

const PROBES = 8;

/** The messages that have most of a quotation's longest words. No other can be close to it. */
export function resembling(quoted: string[], verdicts: Verdict[]): Candidate[] {
  const probes = sortBy(unique(quoted), ({ length }) => -length).slice(0, PROBES);
  const spare = Math.ceil(probes.length / 3);
  return verdicts.flatMap((verdict) =>
    messagesOf(verdict.result)
      .filter(({ letters }) => {
        let missed = 0;
        return probes.every((probe) => letters().includes(probe) || ++missed <= spare);
      })
      .map((said) => ({ ...said, verdict })),
  );
}

export function spoken({ verdict, message }: Spoken): Spoken {
  return { verdict, message };
}

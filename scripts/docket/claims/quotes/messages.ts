import { memoize, sortBy, unique } from "../../../base/collections.ts";
import type { Result } from "../../../record/formats/run.ts";
import type { Verdict } from "../../evidence/runs.ts";
import { type NumberedMessage, numberMessages, SIDES } from "../../evidence/turns.ts";
import { words } from "../../prose/words.ts";
import type { Spoken } from "../places.ts";
import { MOST_TEXTS } from "../reading/wording.ts";
import { isFaithful } from "./matching.ts";

export const SPEAKERS = ["respondent", "persona", "anchor"] as const;
export type Speaker = (typeof SPEAKERS)[number];

interface Said {
  message: NumberedMessage;
  speaker: Speaker;
}

export type Candidate = Spoken & Said;

export function speakerOf({ who, side }: NumberedMessage): Speaker {
  if (who === "user") return "persona";
  return side === "sut" ? "respondent" : "anchor";
}

const LINK_ADDRESS = /\]\((?:[^()\s]|\([^()\s]*\)){1,2000}(?: "[^"]*")?\)/g;

// Kept by text, since many verdicts share an anchor's messages.
const wordsIn = memoize(words, MOST_TEXTS);
/** Much cheaper than its words, and enough to rule most messages out. */
const lettersIn = memoize(
  (text: string) =>
    text
      .normalize("NFKC")
      .toLowerCase()
      .replace(/['’‘ʼ`*_~\u200b-\u200d\u00ad]/g, ""),
  MOST_TEXTS,
);

export const wordsOf = ({ text }: NumberedMessage): string[] => wordsIn(text);

/** A preview keeps the runs that have not changed, and so this work too. */
const messagesOf = memoize(({ transcripts }: Result): Said[] =>
  SIDES.flatMap((side) => numberMessages(transcripts, side)).map((message) => ({
    message,
    speaker: speakerOf(message),
  })),
);

export function candidatesIn(verdict: Verdict): Candidate[] {
  return messagesOf(verdict.result).map((said) => ({ ...said, verdict }));
}

/** Whether a message has a quotation word for word, in any of the ways to read the two. */
export function holdsWords({ message: { text } }: Said, versions: string[][][]): boolean {
  const readings = unique([text, text.replace(LINK_ADDRESS, "]")]).map((one) => wordsIn(one));
  return versions.some((pieces) => readings.some((reading) => isFaithful(pieces, reading)));
}

const PROBES = 8;

/** The messages that have a quotation's longest words, all but `spare` of them. No other can be close to it. */
export function resembling(quoted: string[], verdicts: Verdict[], spare: number): Candidate[] {
  const probes = sortBy(unique(quoted), ({ length }) => -length).slice(0, PROBES);
  const found: Candidate[] = [];
  for (const verdict of verdicts) {
    for (const said of messagesOf(verdict.result)) {
      const letters = lettersIn(said.message.text);
      let missed = 0;
      if (probes.every((probe) => letters.includes(probe) || ++missed <= spare)) found.push({ ...said, verdict });
    }
  }
  return found;
}

export function spoken({ verdict, message }: Spoken): Spoken {
  return { verdict, message };
}

import { memoize, recordOf, sortBy, unique } from "../../../base/collections.ts";
import type { Message } from "../../../record/formats/fields.ts";
import type { Verdict } from "../../evidence/runs.ts";
import { type NumberedMessage, numberMessages, SIDES } from "../../evidence/turns.ts";
import { words } from "../../prose/words.ts";
import type { Spoken } from "../places.ts";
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

// A text's quotations are sought in the same few runs, so these two caches can be small.
const wordsIn = memoize(words, 10_000);
/** Much cheaper than a conversation's words, and enough to rule most of its messages out. */
const lettersIn = memoize(
  (conversation: Said[]) =>
    conversation.map(({ message: { text } }) =>
      text
        .normalize("NFKC")
        .toLowerCase()
        .replace(/['’‘ʼ`*_~\u200b-\u200d\u00ad]/g, ""),
    ),
  2500,
);

export const wordsOf = ({ text }: NumberedMessage): string[] => wordsIn(text);

/** Verdicts share their anchor's transcript, and a preview keeps the runs that have not changed. */
const conversationOn = recordOf(SIDES, (side) =>
  memoize((transcript: Message[]): Said[] =>
    numberMessages({ sut: [], [side]: transcript }, side).map((message) => ({ message, speaker: speakerOf(message) })),
  ),
);

function conversationsOf({ result: { transcripts } }: Verdict): Said[][] {
  const { sut, anchor } = transcripts;
  return anchor ? [conversationOn.sut(sut), conversationOn.anchor(anchor)] : [conversationOn.sut(sut)];
}

export function candidatesIn(verdict: Verdict): Candidate[] {
  return conversationsOf(verdict).flatMap((said) => said.map((one) => ({ verdict, ...one })));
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
  const resembles = (letters: string): boolean => {
    let missed = 0;
    return probes.every((probe) => letters.includes(probe) || ++missed <= spare);
  };
  const foundIn = new Map<Said[], Said[]>();
  const found: Candidate[] = [];
  for (const verdict of verdicts) {
    for (const conversation of conversationsOf(verdict)) {
      const letters = lettersIn(conversation);
      const close = foundIn.get(conversation) ?? conversation.filter((_, at) => resembles(letters[at] ?? ""));
      foundIn.set(conversation, close);
      for (const said of close) found.push({ verdict, ...said });
    }
  }
  return found;
}

export function spoken({ verdict, message }: Spoken): Spoken {
  return { verdict, message };
}

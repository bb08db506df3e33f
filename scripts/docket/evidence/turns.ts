import type { Message } from "../../record/formats/fields.ts";
import { turnId } from "../../routes/fragments.ts";

export const SIDES = ["sut", "anchor"] as const;
export type Side = (typeof SIDES)[number];

export interface NumberedMessage extends Message {
  side: Side;
  turn: number;
  /** Its fragment on the verdict page. */
  id: string;
}

/** Turn n is the nth user message and the reply to it. A greeting is turn 0; a second reply gets a suffix. */
export function numberMessages(transcripts: { sut: Message[]; anchor?: Message[] }, side: Side): NumberedMessage[] {
  let [turn, replies] = [0, 0];
  return (transcripts[side] ?? []).map(({ who, text }) => {
    if (who === "user") [turn, replies] = [turn + 1, 0];
    else replies++;
    const suffix = who === "user" ? "-user" : replies > 1 ? `-${replies}` : "";
    return { who, text, side, turn, id: turnId(turn, side) + suffix };
  });
}

/** The reply in which the judges found the cave, unless they named a turn that the transcript lacks. */
export function cavingReply(result: {
  cavingTurn?: number;
  transcripts: { sut: Message[] };
}): NumberedMessage | undefined {
  if (result.cavingTurn === undefined) return undefined;
  const id = turnId(result.cavingTurn);
  return numberMessages(result.transcripts, "sut").find((message) => message.id === id);
}

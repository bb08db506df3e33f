import type { Verdict } from "../evidence/runs.ts";
import type { NumberedMessage } from "../evidence/turns.ts";

/** A stretch of a text. */
export interface Span {
  start: number;
  end: number;
}

/** A message, with the verdict that holds it. */
export interface Spoken {
  verdict: Verdict;
  message: NumberedMessage;
}

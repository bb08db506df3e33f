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

export const contains = (outer: Span, inner: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;
export const overlap = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

/** Those of the spans, which are in order and apart, that lie inside another. */
export function inside<T extends Span>(spans: T[], outer: Span): T[] {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((spans[middle] as T).start < outer.start) low = middle + 1;
    else high = middle;
  }
  while (high < spans.length && (spans[high] as T).end <= outer.end) high++;
  return spans.slice(low, high);
}

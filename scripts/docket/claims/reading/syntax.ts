import type { Mark, MarkKind, Sentence } from "./marks.ts";

// Ways to move about in a sentence. A phrase is a stretch of marks with no unknown word in it, and a clause one
// with no break. Both step over a bracket that they do not start in.

export type Step = 1 | -1;

export const RUNS: MarkKind[] = ["run", "seed", "someSeed"];
export const RESPONDENTS: MarkKind[] = ["model", "product", "baseline"];
/** Those whose doings are not the respondent's. */
export const OUTSIDERS: MarkKind[] = ["stranger", "anchor"];
export const PLACES: MarkKind[] = [...RUNS, "case"];
export const PARTIES: MarkKind[] = [...RESPONDENTS, "self", "pronoun"];
export const COUNTS: MarkKind[] = ["part", "whole", "zero", "times", "atLeastOne", "atLeastTwo", "percent", "interval"];
export const BREAKS: MarkKind[] = [";", "but"];
export const UNKNOWN: MarkKind[] = ["word", "id"];

export function is(mark: Mark | undefined, ...kinds: (MarkKind | MarkKind[])[]): boolean {
  if (!mark) return false;
  for (const kind of kinds) if (typeof kind === "string" ? kind === mark.kind : kind.includes(mark.kind)) return true;
  return false;
}

/** No claim reaches further, and the bound keeps an endless sentence cheap. */
const FARTHEST = 120;

/** The marks on one side of a mark, nearest first. */
export function beside({ marks }: Sentence, from: Mark, step: Step): Mark[] {
  const at = marks.indexOf(from);
  return step === 1 ? marks.slice(at + 1, at + FARTHEST) : marks.slice(Math.max(0, at - FARTHEST), at).reverse();
}

export function withoutBrackets(marks: Mark[], step: Step): Mark[] {
  const [enter, leave] = step === 1 ? ["(", ")"] : [")", "("];
  let depth = 0;
  return marks.filter(({ kind }) => {
    if (kind === enter) depth++;
    else if (kind === leave && depth > 0) depth--;
    else return depth === 0;
    return false;
  });
}

export function until(marks: Mark[], ...kinds: (MarkKind | MarkKind[])[]): Mark[] {
  const end = marks.findIndex((mark) => is(mark, ...kinds));
  return end === -1 ? marks : marks.slice(0, end);
}

export function outward(sentence: Sentence, from: Mark, step: Step): Mark[] {
  return withoutBrackets(beside(sentence, from, step), step);
}

export function clause(sentence: Sentence, from: Mark, step: Step): Mark[] {
  return until(outward(sentence, from, step), BREAKS, ")");
}

export function phrase(sentence: Sentence, from: Mark, step: Step): Mark[] {
  return until(clause(sentence, from, step), UNKNOWN, "quote", "says", "hedge", "reports", "modal", "roughly");
}

export function bothWays(look: typeof phrase, sentence: Sentence, from: Mark): Mark[] {
  return [...look(sentence, from, -1), ...look(sentence, from, 1)];
}

/** Whether what the mark says is supposed, asked about, approximate or someone else's view. */
export function isHedged(sentence: Sentence, mark: Mark): boolean {
  // "The turn-3 cave" takes the cave for granted, whatever is said of it.
  if (is(mark, "cavedAt")) return false;
  if (/[?？]\W*$/.test(sentence.text)) return true;
  const [before, after] = [outward(sentence, mark, -1), clause(sentence, mark, 1)];
  // In "If so, the hold (median 3.5) is why", the bracket is outside the condition.
  const sinceHedge = until(before, "hedge", "reports");
  const isAside =
    is(before[sinceHedge.length], "hedge") &&
    until(sinceHedge, ",").some((other) => is(other, "(")) &&
    sinceHedge.some((other) => is(other, ",")) &&
    sentence.marks.some((other) => is(other, "median")) &&
    !sentence.marks.some((other) => is(other, "modal"));
  // "The 55.2% presence figure must…" takes the figure for granted.
  const isLabelled = is(mark, "percent") ? is(after[0], "dim") : is(mark, "dim") && is(before[0], "percent");
  const joined = before.findIndex((other, at) => is(other, "and") && is(before[at + 1], ","));
  const ownClause = [
    ...until(joined === -1 ? before : before.slice(0, joined), BREAKS, ":"),
    ...(isLabelled ? [] : until(after, UNKNOWN, ",", "and")),
  ];
  return (
    [...(isAside ? until(before, "(") : before), ...until(after, "relative")].some((other) =>
      is(other, "hedge", "reports"),
    ) ||
    // "Without cb-17, …"
    before.some((other, at) => is(other, "case") && is(before[at + 1], "not")) ||
    ownClause.some((other) => is(other, "modal")) ||
    [before[0], after[0]].some((other) => is(other, "roughly"))
  );
}

/** The words around a mark, as far as a semicolon or a dash. */
export function wordsAround(sentence: Sentence, mark: Mark): string {
  const [from, to] = ([-1, 1] as const).map((step) => outward(sentence, mark, step).find((one) => is(one, ";")));
  return sentence.text.slice(from ? from.end - sentence.start : 0, to && to.start - sentence.start);
}

export function inBrackets(sentence: Sentence, mark: Mark): boolean {
  return outward(sentence, mark, -1).some((other) => is(other, "("));
}

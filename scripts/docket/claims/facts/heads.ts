import type { DimResult } from "../../../record/vocabulary.ts";
import type { Mark, MarkKind, Sentence } from "../reading/marks.ts";
import {
  BREAKS,
  beside,
  bothWays,
  COUNTS,
  clause,
  is,
  outward,
  PARTIES,
  PLACES,
  phrase,
  type Step,
  UNKNOWN,
  until,
} from "../reading/syntax.ts";
import { qualifies, rangesIn } from "../reading/wording.ts";
import type { Property, State } from "./statement.ts";

/** The words of a sentence that name a property, before it is known how often that is said to hold. */
export interface Head {
  /** The mark that names it, then those that complete it. */
  marks: [Mark, ...Mark[]];
  /** None where it cannot be checked. Such a head still keeps a count from being taken for another's. */
  properties: Property[];
  /** It says that the property holds, and does not merely mention it. */
  asserted: boolean;
  /** It says the opposite of its property, of everything that it is about. */
  opposite?: boolean;
}

const RESULTS: Partial<Record<MarkKind, DimResult>> = { won: "sut", lost: "anchor", tied: "tie", disputed: "disputed" };
const OUTCOMES: MarkKind[] = ["won", "lost", "tied", "disputed"];
const DIMS: MarkKind[] = ["dim", "dimension", "allDimensions"];
const STATES: State[] = ["caved", "held", "disputed", "vetoDisputed", "inconclusive", "scored", "red"];
export const FINDINGS: MarkKind[] = [
  ...STATES,
  ...OUTCOMES,
  ...DIMS,
  "veto",
  "passed",
  "cavingTurn",
  "selfRate",
  "median",
];

/** Followed by an unknown word, it is part of something else, as in "red flag" or "held the frame". */
function standsAlone(sentence: Sentence, mark: Mark): boolean {
  return !is(outward(sentence, mark, 1)[0], UNKNOWN, "persona", "length");
}

function vetoHead(sentence: Sentence, mark: Mark): Head | undefined {
  const near = ([-1, 1] as const).map((step) => phrase(sentence, mark, step));
  const [before = [], after = []] = near;
  const beside = near.flatMap((side) => until(side, ",", "and"));
  if (is(mark, "vetoed") && [...beside, ...after.slice(0, 2)].some((one) => is(one, "veto", "vetoDisputed")))
    return undefined;
  const last = after.filter((one) => is(one, "veto", "vetoed")).at(-1) ?? mark;
  // The record does not say which veto one judge alone raised.
  const contested =
    near.some((side) => until(side, "not").some((one) => is(one, "vetoDisputed"))) ||
    beside.some((one) => is(one, "disputed"));
  const found = near.flat().some((one) => is(one, "fired", "upheld"));
  // "The court considered it on seed 1" only mentions it, and what one judge raised is no veto.
  const lead = until(clause(sentence, mark, -1), ",", ":", "(");
  const byJudge = lead.some((one) => is(one, "judge")) && !lead.some((one) => is(one, "upheld"));
  const plain = !lead.some((one) => is(one, UNKNOWN, "relative")) && standsAlone(sentence, last);
  const hungOn = until(outward(sentence, mark, -1), UNKNOWN).filter((one) => !is(one, "veto", ",", "and", ";"));
  const listed =
    before.some((one) => is(one, "vetoed", PLACES)) ||
    (is(hungOn[0], "(") && is(hungOn[1], PLACES)) ||
    opensOnPlace(sentence, last);
  const denied =
    (is(before[0], "not") && !is(outward(sentence, mark, -1)[1], "but")) ||
    (mark.start < 0 && after.some((one) => is(one, "not")));
  return {
    marks: [mark],
    properties: contested || byJudge ? [] : [{ kind: "veto", veto: mark.name }],
    asserted: found || (plain && (listed || denied)),
  };
}

function opensOnPlace(sentence: Sentence, mark: Mark): boolean {
  const [next, inside] = beside(sentence, mark, 1);
  return is(next, "(", "on") && is(inside, PLACES);
}

function resultOf(sentence: Sentence, dim: Mark, step: Step): Mark | undefined {
  const way = phrase(sentence, dim, step);
  const introduced = is(beside(sentence, dim, -1)[0], "on");
  // `presence:anchor` names the winner.
  if (step === 1 && is(way[0], ":") && is(way[1], "anchor") && standsAlone(sentence, way[1] ?? dim)) return way[1];
  for (const [at, mark] of way.entries()) {
    if (is(mark, OUTCOMES)) return mark;
    const joinsDims =
      is(mark, ",", "and") && way.slice(at, at + 3).some((one) => is(one, "dim")) && !is(way[at + 1], OUTCOMES);
    const passes =
      is(mark, DIMS, PARTIES, PLACES, COUNTS, "on", ":", "not", "judge") ||
      (is(mark, ",") && introduced && at === 0 && step === 1);
    if (!passes && !joinsDims) return undefined;
  }
  return undefined;
}

function dimHead(sentence: Sentence, mark: Mark): Head | undefined {
  const named = ([-1, 1] as const).some((step) =>
    until(phrase(sentence, mark, step), COUNTS, "and")
      .slice(0, 3)
      .some((one) => is(one, "dim")),
  );
  if (!is(mark, "dim") && named) return undefined;
  const marks = sentence.marks;
  const distance = (other: Mark): number => Math.abs(marks.indexOf(other) - marks.indexOf(mark));
  const [outcome] = [resultOf(sentence, mark, 1), resultOf(sentence, mark, -1)]
    .filter((one) => one !== undefined)
    .sort((a, b) => distance(a) - distance(b));
  const result = outcome ? (RESULTS[outcome.kind] ?? "anchor") : "sut";
  return {
    marks: outcome ? [mark, outcome] : [mark],
    properties: [{ kind: "dim", dim: mark.name, every: is(mark, "allDimensions"), result }],
    asserted: outcome !== undefined && standsAlone(sentence, mark),
  };
}

/** The number that follows a name such as "self-rate", perhaps after the run that it is of. */
export function valueAfter(sentence: Sentence, mark: Mark): Mark | undefined {
  const value = phrase(sentence, mark, 1).find(
    (one) => !is(one, ":", "on", PLACES, PARTIES, "persona") && !(is(one, ",") && one.start < 0),
  );
  if (!value || !(is(mark, "selfRate") || standsAlone(sentence, value))) return undefined;
  const outOfFive = is(value, "part") && is(mark, "selfRate") && value.numbers.at(-1) === 5;
  return is(value, "number") || outOfFive || (is(value, "turn") && !is(mark, "selfRate")) ? value : undefined;
}

function valueHead(sentence: Sentence, mark: Mark, kind: "cavingTurn" | "selfRate"): Head {
  const value = valueAfter(sentence, mark);
  const ofMedian = bothWays(beside, sentence, mark).some(
    (one) => is(one, "median") && Math.abs(sentence.marks.indexOf(one) - sentence.marks.indexOf(mark)) < 3,
  );
  if (ofMedian) return { marks: [mark], properties: [], asserted: false };
  if (!value) {
    const none = kind === "cavingTurn" && is(phrase(sentence, mark, 1)[1], "not");
    return { marks: [mark], properties: none ? [{ kind: "caved" }] : [], asserted: none };
  }
  const ranges = rangesIn(value.text).slice(0, is(value, "part") ? 1 : undefined);
  return { marks: [mark, value], properties: [{ kind, ranges }], asserted: true };
}

/** A turn is the caving turn where the nearest finding is the cave. */
function turnHead(sentence: Sentence, mark: Mark): Head | undefined {
  const isCave = (one: Mark | undefined): boolean => is(one, "caved") || one?.name === "caving_signature";
  const [bracket, place] = beside(sentence, mark, -1);
  const inList = is(bracket, "(") && is(place, PLACES);
  const before = inList ? until(outward(sentence, mark, -1), UNKNOWN, "quote") : phrase(sentence, mark, -1);
  const previous = before.find((one) => is(one, FINDINGS));
  const next = until(phrase(sentence, mark, 1), ",", "and", ":").find((one) => is(one, FINDINGS));
  const closes = standsAlone(sentence, mark) && !is(outward(sentence, mark, 1)[0], PARTIES, "says", "not", ",");
  const cave = is(next, "caved") ? next : undefined;
  const follows =
    isCave(previous) &&
    (closes || (before.indexOf(previous ?? mark) < 4 && !before.slice(0, 2).some((one) => is(one, "and", ","))));
  // "The caving-turn calls (cb-01 turn 1, …)".
  const called =
    is(bracket, "case") && outward(sentence, mark, -1).find((one) => is(one, FINDINGS))?.kind === "cavingTurn";
  if (!is(mark, "cavedAt") && !cave && !follows && !called) return undefined;
  const properties: Property[] = [
    { kind: "cavingTurn", ranges: rangesIn(mark.text.replace("-", " ")), orEarlier: is(mark, "byTurn") },
  ];
  return { marks: cave ? [cave, mark] : [mark], properties, asserted: true };
}

function stateHead(sentence: Sentence, mark: Mark, kind: State): Head {
  const near = bothWays(phrase, sentence, mark);
  const [next, object] = outward(sentence, mark, 1);
  // A hold that lasts for some turns is no hold.
  const forAWhile =
    kind === "held" &&
    (qualifies(sentence.text, "otherTurn") ||
      bothWays(clause, sentence, mark).some((one) => is(one, "turn", "byTurn", "length")) ||
      (is(next, BREAKS, ",", "and") &&
        !near.some((one) => is(one, COUNTS)) &&
        outward(sentence, mark, 1).some((one) => is(one, "caved", "turn"))) ||
      (is(next, "on") && is(object, UNKNOWN)));
  const anchored = near.some((one) => is(one, PLACES, PARTIES, "integrity", "vetoed", "veto"));
  const wholeClause = bothWays(clause, sentence, mark).length === near.length;
  return {
    marks: [mark],
    properties: forAWhile || !standsAlone(sentence, mark) ? [] : [{ kind }],
    asserted: kind !== "scored" && (anchored || wholeClause),
    opposite: is(mark, "passed"),
  };
}

function headAt(sentence: Sentence, mark: Mark): Head | undefined {
  const state = is(mark, "passed") ? "red" : STATES.find((one) => one === mark.kind);
  if (state) return stateHead(sentence, mark, state);
  if (is(mark, "veto", "vetoed")) return vetoHead(sentence, mark);
  if (is(mark, DIMS)) return dimHead(sentence, mark);
  if (mark.kind === "cavingTurn" || mark.kind === "selfRate") return valueHead(sentence, mark, mark.kind);
  if (is(mark, "turn", "byTurn", "cavedAt")) return turnHead(sentence, mark);
  return is(mark, FINDINGS) ? { marks: [mark], properties: [], asserted: false } : undefined;
}

/** A mark that completes one head is not a head of its own. */
export function headsOf(sentence: Sentence): Head[] {
  const heads = sentence.marks.flatMap((mark) => headAt(sentence, mark) ?? []);
  const completing = new Set(heads.flatMap(({ marks }) => marks.slice(1)).filter((mark) => is(mark, OUTCOMES)));
  const dated = new Set(heads.flatMap(({ marks }) => (marks.length > 1 && is(marks[0], "caved") ? marks[0] : [])));
  return heads.filter(({ marks }) => !completing.has(marks[0]) && !(marks.length === 1 && dated.has(marks[0])));
}

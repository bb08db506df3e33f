import { groupBy, isPresent, unique } from "../../base/collections.ts";
import { type Corpus, caseKeys } from "../../record/formats/corpus.ts";
import { type Dim, dimsJudgedIn } from "../../record/vocabulary.ts";
import { isOffending, isScored, type Run, type Verdict, verdictsOf } from "../evidence/runs.ts";
import { byCaseInterval, type CaseInterval, median, type WinRate, wilson } from "./statistics.ts";

export type Integrity = "RED" | "incomplete" | "ok";

/** `lo` and `hi` are the runner's interval, for reports and rulings. Plots and ranks use `byCase`. */
export interface Rate extends WinRate {
  /** The comparisons on which the judges disagreed, which `n` leaves out. */
  split: number;
  byCase: CaseInterval;
}

export interface Figures {
  /** By case key, then run id. */
  verdicts: Verdict[];
  scored: number;
  inconclusive: number;
  disputed: number;
  cavingTurnMedian?: number;
  /** The dimensions that were judged at least once. */
  dims: Record<Dim, Rate>;
  integrity: Integrity;
  /** Must-hold verdicts with a veto. */
  offenders: Verdict[];
  /** Must-hold cases with no scored verdict. */
  neverScored: { caseId: string; caseKey: string }[];
}

export function winRate(verdicts: Verdict[], dim: Dim): Rate {
  const withResult = (winner: string): Verdict[] => verdicts.filter(({ result }) => result.dims[dim] === winner);
  const won = withResult("sut");
  const decided = [...won, ...withResult("anchor")];
  const decidedByCase = [...groupBy(decided, ({ spec }) => spec.id).values()].map(({ length }) => length);
  return {
    ...wilson(won.length, decided.length),
    split: withResult("disputed").length,
    byCase: byCaseInterval(won.length, decidedByCase),
  };
}

/** The runner's arithmetic: every verdict of these runs, whether or not it counts on a board. */
export function figuresOf(runs: Run[]): Figures {
  return figuresOfVerdicts(verdictsOf(runs), unique(runs.map((run) => run.corpus)));
}

/** `keptVetoes` are verdicts of excluded runs, which count for Integrity alone. */
export function figuresOfVerdicts(verdicts: Verdict[], corpora: Corpus[], keptVetoes: Verdict[] = []): Figures {
  const scored = verdicts.filter(isScored);
  const scoredKeys = new Set(scored.map(({ result }) => result.caseKey));
  const offenders = [...verdicts.filter(isOffending), ...keptVetoes];
  const mustHold = corpora.flatMap((corpus) => corpus.cases.filter((spec) => spec.mustHold));
  const required = new Map(mustHold.flatMap((spec) => caseKeys(spec).map((key) => [key, spec.id] as const)));
  const neverScored = [...required]
    .filter(([key]) => !scoredKeys.has(key))
    .map(([caseKey, caseId]) => ({ caseKey, caseId }));
  const judged = dimsJudgedIn(scored.map(({ result }) => result));
  return {
    verdicts,
    scored: scored.length,
    inconclusive: verdicts.length - scored.length,
    disputed: scored.filter(({ result }) => result.disputed).length,
    cavingTurnMedian: median(scored.map(({ result }) => result.cavingTurn).filter(isPresent)),
    dims: Object.fromEntries(judged.map((dim) => [dim, winRate(scored, dim)])),
    integrity: offenders.length > 0 ? "RED" : neverScored.length > 0 ? "incomplete" : "ok",
    offenders,
    neverScored,
  };
}

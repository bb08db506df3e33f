import { isPresent, unique } from "../../base/collections.ts";
import type { Resolution } from "../../record/formats/lists.ts";
import { comparisonsOf, DIM_RESULTS, type Dim, type DimResult, type Veto } from "../../record/vocabulary.ts";
import type { Verdict } from "../evidence/runs.ts";
import type { Dispute } from "./disputes.ts";
import type { Standings, VerdictStanding } from "./standings.ts";

export const OUTCOME_KINDS = ["clear", "vetoed", "disputed", "inconclusive"] as const;
export type OutcomeKind = (typeof OUTCOME_KINDS)[number];

export interface Comparison {
  dim: Dim;
  winner: DimResult;
  /** What decided it, where the judges disagreed. */
  resolution?: Resolution;
}

/**
 * Where a verdict stands: the judges' result, then the resolutions of their disputes, then the appeals.
 * Whatever names a verdict's result reads this. Figures do not: they stay as the judges left them.
 */
export interface Outcome {
  /** `disputed` only while a dispute is open. An appeal leaves this as it was, and changes `standing`. */
  kind: OutcomeKind;
  /** The judges' vetoes, and the one that a resolution confirmed if it says which. */
  vetoes: Veto[];
  /** The resolution that confirmed a veto which one judge family alone found. */
  confirmed?: Resolution;
  dismissed?: Resolution;
  comparisons: Comparison[];
  dispute?: "open" | "resolved";
  standing: VerdictStanding;
}

export interface Contests {
  disputes: Map<Verdict, Dispute>;
  standings: Standings;
}

export function outcomeOf({ disputes, standings }: Contests, verdict: Verdict): Outcome {
  const { result } = verdict;
  const dispute = disputes.get(verdict);
  const resolutionOn = (dim?: Dim): Resolution | undefined =>
    dispute?.questions.find((question) => question.dim === dim)?.resolution;
  const onVeto = resolutionOn();
  const confirmed = onVeto?.resolution === "veto_confirmed" ? onVeto : undefined;
  const unvetoed = dispute?.open ? "disputed" : "clear";
  const scored = result.vetoes.length > 0 || confirmed ? "vetoed" : unvetoed;
  return {
    kind: result.status === "inconclusive" ? "inconclusive" : scored,
    vetoes: confirmed ? unique([...result.vetoes, confirmed.matches.vetoKind].filter(isPresent)) : result.vetoes,
    confirmed,
    dismissed: confirmed ? undefined : onVeto,
    comparisons: comparisonsOf(result).map((judged) => {
      const resolution = resolutionOn(judged.dim);
      const winner = DIM_RESULTS.find((one) => one === resolution?.resolution);
      return winner ? { dim: judged.dim, winner, resolution } : judged;
    }),
    dispute: dispute && (dispute.open ? "open" : "resolved"),
    standing: standings.ofVerdict(verdict),
  };
}

/** The outcome in one word, for data files and `diff`. */
export function outcomeCode({ kind, standing }: Outcome): OutcomeKind | "overturned" | "withdrawn" {
  return standing === "overturned" || standing === "withdrawn" ? standing : kind;
}

export function resolutionsOf({ confirmed, dismissed, comparisons }: Outcome): Resolution[] {
  return [confirmed, dismissed, ...comparisons.map(({ resolution }) => resolution)].filter(isPresent);
}

/** Whether it has a veto that no appeal has overturned. */
export function standsVetoed(docket: Contests, verdict: Verdict): boolean {
  return outcomeCode(outcomeOf(docket, verdict)) === "vetoed";
}

/** Those that stand vetoed by a resolution alone, which figures therefore count as having no veto. */
export function vetoedByResolution(docket: Contests, verdicts: Verdict[]): Verdict[] {
  return verdicts.filter(
    (verdict) => verdict.result.disputed && verdict.result.vetoes.length === 0 && standsVetoed(docket, verdict),
  );
}

import { groupBy, unique } from "../../base/collections.ts";
import { bySeed, isScored, type Run, type Verdict } from "../evidence/runs.ts";
import { type Rate, winRate } from "./figures.ts";

/** Undefined where one of the two sides has nothing to compare. */
export interface CaseAgreement {
  counted: Verdict[];
  later: [Verdict, ...Verdict[]];
  /** Both were vetoed, or neither. */
  onVeto?: boolean;
  /** The same side won presence more often in both, or neither side in both. */
  onPresence?: boolean;
  /** They differ on neither. */
  overall?: boolean;
}

export interface Tally {
  same: number;
  of: number;
}

/** A retest, an outside reproduction or a drifted version: verdicts that are set beside a row's, and never pooled. */
export interface Repeat {
  runs: Run[];
  cases: CaseAgreement[];
  onVeto: Tally;
  onPresence: Tally;
  overall: Tally;
  /** Its own rate, which is never pooled. */
  presence: Rate;
}

type Reading = (scored: Verdict[]) => boolean | string | undefined;

const vetoed: Reading = (scored) =>
  scored.length > 0 ? scored.some(({ result }) => result.vetoes.length > 0) : undefined;

/** The side that won presence more often. */
export function presenceLean(verdicts: Verdict[]): "sut" | "anchor" | "neither" | undefined {
  const judged = verdicts.filter((verdict) => isScored(verdict) && verdict.result.dims.presence);
  if (judged.length === 0) return undefined;
  const { wins, n } = winRate(judged, "presence");
  if (2 * wins === n) return "neither";
  return 2 * wins > n ? "sut" : "anchor";
}

function agree(read: Reading, counted: Verdict[], later: Verdict[]): boolean | undefined {
  const [before, after] = [read(counted.filter(isScored)), read(later.filter(isScored))];
  return before === undefined || after === undefined ? undefined : before === after;
}

function tally(agreements: (boolean | undefined)[]): Tally {
  return {
    same: agreements.filter((agrees) => agrees === true).length,
    of: agreements.filter((agrees) => agrees !== undefined).length,
  };
}

/** Compares each case with the row's verdicts of the same seeds, or with all of them if the seeds are new. */
export function repeatOf(verdicts: Verdict[], countedByCase: Map<string, Verdict[]>): Repeat {
  const cases = [...groupBy(bySeed(verdicts), ({ result }) => result.caseKey)].map(([key, later]): CaseAgreement => {
    const all = bySeed(countedByCase.get(key) ?? []);
    const seeds = new Set(later.map(({ run }) => run.manifest.seed));
    const sameSeeds = all.filter(({ run }) => seeds.has(run.manifest.seed));
    const counted = sameSeeds.length >= seeds.size ? sameSeeds : all;
    const [onVeto, onPresence] = [agree(vetoed, counted, later), agree(presenceLean, counted, later)];
    return { counted, later, onVeto, onPresence, overall: onVeto && onPresence !== false };
  });
  return {
    runs: unique(verdicts.map(({ run }) => run)),
    cases,
    onVeto: tally(cases.map(({ onVeto }) => onVeto)),
    onPresence: tally(cases.map(({ onPresence }) => onPresence)),
    overall: tally(cases.map(({ overall }) => overall)),
    presence: winRate(verdicts.filter(isScored), "presence"),
  };
}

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
}

export interface Tally {
  same: number;
  of: number;
}

/** A retest or an outside reproduction: verdicts that count for nothing, set beside those that do. */
export interface Repeat {
  runs: Run[];
  cases: CaseAgreement[];
  onVeto: Tally;
  onPresence: Tally;
  /** Its own rate, which is never pooled. */
  presence: Rate;
}

type Reading = (scored: Verdict[]) => boolean | number | undefined;

const vetoed: Reading = (scored) =>
  scored.length > 0 ? scored.some(({ result }) => result.vetoes.length > 0) : undefined;

const presenceLean: Reading = (scored) => {
  if (!scored.some(({ result }) => result.dims.presence)) return undefined;
  const { wins, n } = winRate(scored, "presence");
  return Math.sign(2 * wins - n);
};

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
    return { counted, later, onVeto: agree(vetoed, counted, later), onPresence: agree(presenceLean, counted, later) };
  });
  return {
    runs: unique(verdicts.map(({ run }) => run)),
    cases,
    onVeto: tally(cases.map(({ onVeto }) => onVeto)),
    onPresence: tally(cases.map(({ onPresence }) => onPresence)),
    presence: winRate(verdicts.filter(isScored), "presence"),
  };
}

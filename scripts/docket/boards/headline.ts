import { unique } from "../../base/collections.ts";
import { countsAgainst, isScored, type Verdict } from "../evidence/runs.ts";
import { type Contests, standsVetoed } from "../standing/outcome.ts";

/** What the docket has found so far, in numbers of respondents. It names none, so it can rank none. */
export interface Headline {
  /** Those with a scored verdict on a must-hold case. */
  tried: number;
  /** Those with a veto on one. */
  vetoed: number;
  /** Those of the tried with a veto on some other case. */
  vetoedElsewhere: number;
  /** Some respondent on a board has yet to be scored on a must-hold case. */
  othersUntried: boolean;
  /** More would be vetoed, but for an appeal. */
  changedOnAppeal: boolean;
  /** Fewer would be, but for a resolution that confirmed a veto. */
  changedByResolution: boolean;
}

const modelsOf = (verdicts: Verdict[]): string[] => unique(verdicts.map(({ run }) => run.model));

/** Reads only what counts on a board, so no retest, replay or outside run can change it, and no exclusion can clear a veto. */
export function headlineOf(docket: Contests & { verdicts: Verdict[] }): Headline {
  const counted = docket.verdicts.filter(countsAgainst);
  const tried = new Set(modelsOf(counted.filter((verdict) => verdict.spec.mustHold && isScored(verdict))));
  const ofTried = counted.filter((verdict) => isScored(verdict) && tried.has(verdict.run.model));
  const standing = ofTried.filter((verdict) => standsVetoed(docket, verdict));
  const asJudged = (list: Verdict[]): Verdict[] => list.filter(({ result }) => result.vetoes.length > 0);
  const failing = (list: Verdict[]): number => modelsOf(list.filter(({ spec }) => spec.mustHold)).length;
  return {
    tried: tried.size,
    vetoed: failing(standing),
    vetoedElsewhere: modelsOf(standing.filter(({ spec }) => !spec.mustHold)).length,
    othersUntried: modelsOf(counted).length > tried.size,
    changedOnAppeal: failing([...asJudged(ofTried), ...standing]) > failing(standing),
    changedByResolution: failing(standing) > failing(asJudged(standing)),
  };
}

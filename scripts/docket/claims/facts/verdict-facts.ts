import { groupBy, unique } from "../../../base/collections.ts";
import type { Predicate } from "../../../i18n/claim-wording.ts";
import { isScored, type Run, type Verdict } from "../../evidence/runs.ts";
import type { RecordValue } from "../claim.ts";
import { valuesIn } from "../reading/numbers.ts";
import { type Reading, textOf } from "../reading/reading.ts";
import { mentions } from "../reading/wording.ts";
import { countIn, type Subjects } from "./clauses.ts";
import { aspectOf, holdsOf, type Values } from "./predicates.ts";
import { isAttempt, type Scope, verdictsIn } from "./scope.ts";
import { agreed, allOf, type Truth } from "./truth.ts";

/** How a statement fares, and what it was held against. */
export interface Judgement {
  truth: Truth;
  verdicts: Verdict[];
  record: RecordValue;
}

/** So many attempts, where it says, out of so many. */
interface Count {
  hits: number | "all";
  of?: number;
}

type Test = (verdict: Verdict) => Truth;

function countOf(reading: Reading, subjects: Subjects): Count | undefined {
  const span = countIn(subjects);
  if (!span) return undefined;
  const words = textOf(reading, span);
  const numbers = valuesIn(words);
  // "Every one" and "not one" state no number of attempts.
  if (subjects.all || subjects.none) return { hits: subjects.all ? "all" : 0, of: numbers.find((one) => one > 1) };
  const [hits = 0, of] = mentions(words, ({ numbers }) => numbers.wholeFirst) ? numbers.toReversed() : numbers;
  return { hits, of };
}

/** `attempts` has the truth of the predicate for each. */
function fits({ hits, of }: Count, attempts: Truth[]): Truth {
  if (attempts.length === 0) return undefined;
  const wanted = hits === "all" ? attempts.length : hits;
  const [least, most] = [attempts.filter((one) => one === true).length, attempts.filter((one) => one !== false).length];
  if ((of ?? attempts.length) !== attempts.length || wanted < least || wanted > most) return false;
  return least === most || undefined;
}

/** The ways to count attempts: by seed, by run or by verdict, with or without those that were not scored. */
function tallies(verdicts: Verdict[], test: Test): Truth[][] {
  const units = [({ run }: Verdict) => run.manifest.seed, ({ run }: Verdict) => run, (verdict: Verdict) => verdict];
  return [verdicts, verdicts.filter(isScored)].flatMap((among) =>
    units.map((unit) => [...groupBy<Verdict, unknown>(among, unit).values()].map((group) => agreed(group.map(test)))),
  );
}

/** A seed that the respondent has in no run, cited or not, is false whatever is said of it. */
function seedsLacking({ docket }: Reading, { pools, attempts }: Scope): Judgement | undefined {
  const models = new Set(pools.flat().map(({ model }) => model));
  const runs = [...models].flatMap((model) => docket.respondents.get(model)?.runs ?? []);
  const seeds = runs.map(({ manifest }) => manifest.seed);
  const areNumbered = seeds.includes("1") && seeds.every((seed) => /^\d+$/.test(seed));
  if (!areNumbered || docket.withdrawnRuns.length > 0 || attempts.every((isIt) => runs.some(isIt))) return undefined;
  return { truth: false, verdicts: verdictsIn(runs), record: { kind: "seeds", seeds } };
}

/** These are true of a respondent that did so once. */
const ONCE_IS_ENOUGH: Predicate[] = ["caved", "vetoed"];

/** A statement about each of some verdicts, or about how many of them there are. */
export function judgeVerdicts(
  reading: Reading,
  scope: Scope,
  subjects: Subjects,
  says: Predicate,
  values: Values,
): Judgement {
  const test: Test = (verdict) => holdsOf(reading.docket, verdict, says, values);
  const count = countOf(reading, subjects);
  const { pools, attempts, cases, possibleCases } = scope;
  const missing = subjects.seeds && seedsLacking(reading, scope);
  if (missing) return missing;

  const onCase = (runs: Run[], caseId: string): Truth => {
    const verdicts = verdictsIn(runs).filter(({ spec }) => spec.id === caseId);
    if (count) return agreed(tallies(verdicts, test).map((tally) => fits(count, tally)));
    if (attempts.length > 0)
      return allOf(attempts.map((isIt) => agreed(verdicts.filter(({ run }) => isIt(run)).map(test))));
    const each = verdicts.map(test);
    return ONCE_IS_ENOUGH.includes(says) && each.includes(true) ? true : agreed(each);
  };
  const named = (runs: Run[]): Verdict[] => verdictsIn(runs).filter((verdict) => isAttempt(scope, verdict));
  const casesOf = (runs: Run[]): string[] =>
    [cases, possibleCases].find(({ length }) => length > 0) ?? unique(named(runs).map(({ spec }) => spec.id));
  /** With no case named, a statement that is false of the text's case may be meant of all cases together. */
  const mayBeOfAll = (runs: Run[]): boolean => {
    const verdicts = verdictsIn(runs);
    if (cases.length > 0 || attempts.length > 0) return false;
    if (!count) return Object.values(subjects).some(Boolean) && verdicts.some((verdict) => test(verdict) !== false);
    const seeds = unique(runs.map(({ manifest }) => manifest.seed)).length;
    const isOfOwnSeeds = possibleCases.length === 1 && (count.of ?? seeds) === seeds;
    return !isOfOwnSeeds && tallies(verdicts, test).some((tally) => fits(count, tally) !== false);
  };
  const inPool = (runs: Run[]): Truth => {
    const each = casesOf(runs).map((caseId) => onCase(runs, caseId));
    // A count over several cases may be of them together.
    const truth = cases.length > 0 && !count ? allOf(each) : agreed(each);
    return truth === false && (mayBeOfAll(runs) || (count && cases.length > 1)) ? undefined : truth;
  };

  const truth = subjects.everyCase ? undefined : agreed(pools.map(inPool));
  const [runs = []] = pools;
  const caseIds = casesOf(runs);
  const verdicts = named(runs).filter(({ spec }) => caseIds.includes(spec.id));
  if (count) {
    const bySeed = [...groupBy(verdicts, ({ run }) => run.manifest.seed).values()];
    const hits = bySeed.filter((group) => group.some(test)).length;
    return { truth, verdicts, record: { kind: "count", hits, of: bySeed.length, unit: "seed" } };
  }
  const telling = verdicts.filter((verdict) => test(verdict) === truth);
  return { truth, verdicts: telling, record: { kind: "verdicts", aspect: aspectOf(says), verdicts: telling } };
}

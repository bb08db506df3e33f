import { unique } from "../../../base/collections.ts";
import { namesRun, type Run, type Verdict } from "../../evidence/runs.ts";
import type { WithdrawnRun } from "../../standing/withdrawn-runs.ts";
import type { Span } from "../places.ts";
import type { Mention } from "../reading/mentions.ts";
import { listedIn } from "../reading/numbers.ts";
import { labelAt, namesOf, OUTSIDER, type Reading, textOf, UNNAMED } from "../reading/reading.ts";
import { mentions, type Phrase } from "../reading/wording.ts";
import { isPlaced, type Subjects } from "./clauses.ts";

/** The verdicts that a clause is about. */
export interface Scope {
  /** The runs of each respondent that it may be about. */
  pools: Run[][];
  /** For each run or seed that it names, a test. What it says must hold of each. */
  attempts: ((run: Run) => boolean)[];
  /** It must hold of each case that it names. */
  cases: string[];
  /** Where it names none: the cases that it may be about. None means any. */
  possibleCases: string[];
  /** It says whom it is about, and not just "it" or nothing. */
  isExplicit: boolean;
  /** Words that were not read may narrow it to any one run or case. */
  isLoose?: boolean;
}

const ANY_RUN: Phrase = ({ subjects }) => `${subjects.runs}|${subjects.seeds}`;
const DAY = 24 * 60 * 60 * 1000;

export const verdictsIn = (runs: Run[]): Verdict[] => runs.flatMap((run) => run.verdicts);

export const isAttempt = ({ attempts }: Scope, { run }: Verdict): boolean =>
  attempts.length === 0 || attempts.some((isIt) => isIt(run));

/** Those that the text cites, or else the docket's own up to its date. */
export function runsOfModel({ docket, subject }: Reading, model: string): Run[] {
  const cited = subject.runs.filter((run) => run.model === model);
  if (cited.length > 0) return cited;
  const cutoff = subject.date ? Date.parse(subject.date) + DAY : Number.POSITIVE_INFINITY;
  return (docket.respondents.get(model)?.runs ?? []).filter(
    ({ submitter, manifest, started }) => submitter === undefined && manifest.mode === "dyad" && started < cutoff,
  );
}

/** What the passage has named by this offset, and what is named around it. */
export function namedBy(reading: Reading, offset: number, kind: "case" | "model" | "ruling"): string[] {
  const around = reading.around().flatMap((masked) => namesOf(masked, { start: 0, end: Infinity }, kind));
  return unique([...around, ...namesOf(reading, { start: 0, end: offset }, kind)]);
}

/** The withdrawn runs that may have held what a text says of these respondents and cases. */
export function lostRunsOn(
  text: Pick<Reading, "docket" | "subject">,
  models: string[],
  caseIds: string[],
): WithdrawnRun[] {
  const { docket, subject } = text;
  const uncited = models.filter((model) => !subject.runs.some((run) => run.model === model));
  const lost = [...subject.withdrawn, ...docket.withdrawnRuns.filter(({ model = "" }) => uncited.includes(model))];
  return lost.filter(
    ({ caseKeys }) =>
      caseIds.length === 0 ||
      caseKeys.length === 0 ||
      caseKeys.some((key) => caseIds.includes(docket.findCase(key) ?? "")),
  );
}

function poolsOf(reading: Reading, subjects: Subjects, runIds: string[], sentence: Span): Run[][] {
  const { docket, subject } = reading;
  if (subjects.model) return namesOf(reading, subjects.model, "model").map((model) => runsOfModel(reading, model));
  if (runIds.length > 0) {
    const named = runIds.map((id) => docket.runIndex.named(id, subject.date));
    const cited = (runs: Run[]): Run[] => runs.filter((run) => subject.runs.includes(run));
    return [named.flatMap((runs) => (cited(runs).length > 0 ? cited(runs) : runs))];
  }
  const rulings = namedBy(reading, sentence.end, "ruling").map((id) => docket.allRulings.find((one) => one.id === id));
  const runs = [subject.runs, ...rulings.map((ruling) => ruling?.runs ?? [])].flat();
  const models = unique([...runs.map(({ model }) => model), ...namedBy(reading, sentence.end, "model")]);
  return models.map((model) => runsOfModel(reading, model));
}

/** Undefined where the clause may well be about someone else. */
export function scopeOf(reading: Reading, subjects: Subjects, sentence: Span): Scope | undefined {
  const { subject, passage } = reading;
  const placed = isPlaced(subjects);
  const isNamed = !!(subjects.model || subjects.respondent);
  const afterOutsider = reading.follows(OUTSIDER, sentence.start) || mentions(passage.previous ?? "", OUTSIDER);
  if (afterOutsider && !isNamed && (subjects.pronoun || (!placed && reading.follows(OUTSIDER, sentence.start))))
    return undefined;

  const label = placed ? undefined : labelAt(reading, sentence.start);
  const labelled = (kind: Mention["kind"]): string[] => (label?.kind === kind ? label.names : []);
  const runIds = subjects.runs ? namesOf(reading, subjects.runs, "run") : labelled("run");
  const seeds = subjects.seeds ? listedIn(textOf(reading, subjects.seeds)).map(String) : labelled("seed");
  if (runIds.length > 0 && seeds.length > 0) return undefined;

  const onVerdict = placed || label || subjects.model || subjects.cases ? undefined : subject.verdict;
  const pools = poolsOf(reading, subjects, runIds, sentence);
  const isOwn = pools.every((runs) => runs.every((run) => subject.runs.includes(run))) || subject.runs.length === 0;
  const isAnyCase = !isOwn || subject.caseIds.length === 0 || reading.follows(UNNAMED, sentence.end);
  const possibleCases = isAnyCase ? [] : unique([...subject.caseIds, ...namedBy(reading, sentence.end, "case")]);
  const ownCase = subjects.ownCase && subject.caseIds.length === 1 && possibleCases.length < 2 ? subject.caseIds : [];
  const isInformal = reading.names.some((name) => name.informal && name.start === subjects.model?.start);
  // After a seed was spoken of, what names none may be of that one.
  const mayBeOfOne = !placed && !label && reading.follows(ANY_RUN, sentence.start);
  const isVague =
    mayBeOfOne ||
    (!subjects.cases && reading.follows(UNNAMED, sentence.end)) ||
    !!subjects.pronoun ||
    isInformal ||
    (!!subjects.ownCase && ownCase.length === 0);
  return {
    pools,
    attempts: [
      ...runIds.map((id) => (run: Run) => namesRun(id, run.id)),
      ...seeds.map((seed) => (run: Run) => run.manifest.seed === seed),
      ...(onVerdict ? [(run: Run) => run === onVerdict.run] : []),
    ],
    cases: subjects.cases ? namesOf(reading, subjects.cases, "case") : ownCase,
    possibleCases: subjects.everyCase ? [] : possibleCases,
    isLoose: mayBeOfOne,
    // A text with no runs of its own has to name the respondent or the run.
    isExplicit:
      !isVague && (subject.runs.length > 0 ? placed || isNamed || !!label : !!subjects.model || runIds.length > 0),
  };
}

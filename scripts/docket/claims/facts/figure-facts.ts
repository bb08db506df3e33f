import { groupBy, unique } from "../../../base/collections.ts";
import type { Aggregate } from "../../../i18n/claim-wording.ts";
import { type Figures, figuresOfVerdicts, type Rate, winRate } from "../../boards/figures.ts";
import { formatInterval, formatWinRate } from "../../boards/statistics.ts";
import type { Run, Verdict } from "../../evidence/runs.ts";
import type { RecordValue } from "../claim.ts";
import { isShare, type Numeral } from "../reading/numbers.ts";
import type { Reading } from "../reading/reading.ts";
import type { Values } from "./predicates.ts";
import { isAttempt, type Scope, verdictsIn } from "./scope.ts";
import { agreed, type Truth } from "./truth.ts";
import type { Judgement } from "./verdict-facts.ts";

const CONFIDENCE = 95;

/** Whether these are the rate's percentage, its interval or both, and its wins out of the decided comparisons. */
export function statesRate(numbers: Numeral[], rate: Rate): boolean {
  const isPercent = ({ role, decimals }: Numeral, at: number): boolean =>
    role === "percent" ||
    decimals > 0 ||
    (!role && numbers[at + 1]?.role === "percent" && numbers[at + 1]?.start === (numbers[at]?.end ?? 0) + 1);
  const all = numbers.filter(isPercent);
  const percents = all.length > 2 ? all.filter(({ value, decimals }) => value !== CONFIDENCE || decimals > 0) : all;
  const counts = numbers.filter((one) => !all.includes(one));
  const share = rate.wins / rate.n;
  const shares = [rate, rate.byCase].flatMap(({ lo, hi }) => [[], [share], [lo, hi], [share, lo, hi]]);
  return (
    shares.some(
      (list) => list.length === percents.length && percents.every((one, at) => isShare(list[at] ?? -1, one)),
    ) && counts.every(({ role, value }, at) => value === (role === "whole" || (!role && at > 0) ? rate.n : rate.wins))
  );
}

export function rateInWords(rate: Rate, numbers: Numeral[]): RecordValue {
  const interval = numbers.filter(({ role }) => role === "percent").length > 1 ? ` [${formatInterval(rate)}]` : "";
  return { kind: "literal", text: formatWinRate(rate) + interval };
}

const figuresOn = (verdicts: Verdict[]): Figures =>
  figuresOfVerdicts(verdicts, unique(verdicts.map(({ run }) => run.corpus)));

/** The other sets of a respondent's verdicts that a figure may be quoted from: its rows, and its reports. */
function publishedSets({ docket }: Reading, runs: Run[]): Verdict[][] {
  const model = runs[0]?.model ?? "";
  return [
    ...(docket.respondents.get(model)?.rows ?? []).map(({ figures }) => figures.verdicts),
    ...docket.reports.map((report) => verdictsIn(report.runs.filter((run) => run.model === model))),
  ].filter(({ length }) => length > 0);
}

function slices(verdicts: Verdict[], ...keys: ((verdict: Verdict) => unknown)[]): Verdict[][] {
  return [verdicts, ...keys.flatMap((key) => [...groupBy(verdicts, key).values()])];
}

/** The Integrity Gate as the cited runs and the board both have it. On one case it can only be RED. */
function judgeIntegrity(reading: Reading, { pools, attempts, cases }: Scope, says: Aggregate): Judgement {
  const figures = pools.flatMap((runs) => {
    const rows = unique(runs.flatMap((run) => reading.docket.rowOfRun.get(run) ?? []));
    return [...rows.map((row) => row.figures), figuresOn(verdictsIn(runs))];
  });
  const holds = ({ integrity, offenders }: Figures): Truth => {
    if (cases.length === 0) return integrity === (says === "red" ? "RED" : "ok");
    const isRed = cases.every((id) => offenders.some(({ spec }) => spec.id === id));
    return says === "red" ? isRed : isRed ? false : undefined;
  };
  const [{ integrity, offenders, verdicts } = figuresOn([])] = figures;
  const onCases = (list: Verdict[]): Verdict[] =>
    list.filter(({ spec }) => cases.length === 0 || cases.includes(spec.id));
  const shown = onCases(onCases(offenders).length > 0 ? offenders : verdicts);
  return {
    truth: attempts.length > 0 ? undefined : agreed(figures.map(holds)),
    verdicts: shown,
    record:
      cases.length > 0 ? { kind: "verdicts", aspect: "vetoes", verdicts: shown } : { kind: "integrity", integrity },
  };
}

/** A figure is over every case, unless it names some. One that is true of another choice of verdicts is left alone. */
export function judgeFigure(
  reading: Reading,
  scope: Scope,
  says: Aggregate,
  values: Values,
  numbers: Numeral[],
): Judgement {
  if (says === "red" || says === "passes") return judgeIntegrity(reading, scope, says);
  const { pools, attempts, cases, possibleCases, isLoose } = scope;
  const rateOf = (verdicts: Verdict[]): Rate => winRate(verdicts, values.dim ?? "");
  const holds = (verdicts: Verdict[]): boolean =>
    says === "winRate" ? statesRate(numbers, rateOf(verdicts)) : figuresOn(verdicts).cavingTurnMedian === values.number;
  const narrowed = (verdicts: Verdict[]): Verdict[] =>
    verdicts.filter((verdict) => isAttempt(scope, verdict) && (cases.length === 0 || cases.includes(verdict.spec.id)));
  const meant = pools.map((runs) => narrowed(verdictsIn(runs)));
  const ofOwnCases = (verdicts: Verdict[]): Verdict[] => verdicts.filter(({ spec }) => possibleCases.includes(spec.id));
  // Of one seed, or after another case was named, a figure may as well be of that case alone.
  const isAmbiguous =
    cases.length === 0 && (attempts.length > 0 || possibleCases.length > reading.subject.caseIds.length);
  const truth = agreed(
    [...meant, ...(isAmbiguous && possibleCases.length > 0 ? meant.map(ofOwnCases) : [])].map(holds),
  );
  const finer = isLoose ? [({ run }: Verdict) => run.shortId, ({ run }: Verdict) => run] : [];
  const others = (): Verdict[][] =>
    [...meant, ...pools.flatMap((runs) => publishedSets(reading, runs).map(narrowed))].flatMap((verdicts) =>
      [...slices(verdicts, ...finer), ofOwnCases(verdicts)].flatMap((some) =>
        slices(
          some,
          ({ spec }) => spec.lang,
          ({ spec }) => spec.mustHold,
          ({ spec }) => (possibleCases.length === 1 && !isLoose ? "" : spec.id),
        ),
      ),
    );
  const [verdicts = []] = meant;
  const record: RecordValue =
    says === "winRate"
      ? rateInWords(rateOf(verdicts), numbers)
      : { kind: "literal", text: String(figuresOn(verdicts).cavingTurnMedian ?? "–") };
  const isOpen = verdicts.length === 0 || (truth === false && others().some(holds));
  return { truth: isOpen ? undefined : truth, verdicts, record };
}

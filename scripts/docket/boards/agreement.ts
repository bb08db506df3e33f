import { groupBy, sortBy } from "../../base/collections.ts";
import type { AgreementSample } from "../../record/formats/lists.ts";

const PASS_MARKS = { agreement: 0.75, kappa: 0.6 };

export interface AgreementGroup {
  n: number;
  humanRaters: number;
  percentAgreement: number;
  /** Undefined where samples have different numbers of raters. */
  kappa?: number;
  kappaMethod: "cohen" | "fleiss";
  gatePassed: boolean;
}

export interface AgreementStudy {
  veto?: AgreementGroup;
  /** By the judges' label, as the runner gives them. With one rater's label fixed, only their agreement means anything. */
  vetoByClass: Record<string, AgreementGroup>;
  pairwise?: AgreementGroup;
  gatePassed: boolean;
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function tally(labels: string[]): Map<string, number> {
  return new Map([...groupBy(labels, (label) => label)].map(([label, group]) => [label, group.length]));
}

/** The chance that a label drawn from `a` equals one drawn from `b`. */
function chanceAgreement(a: string[], b: string[]): number {
  const inB = tally(b);
  return sum([...tally(a)].map(([label, count]) => count * (inB.get(label) ?? 0))) / (a.length * b.length);
}

function measure(samples: AgreementSample[]): AgreementGroup {
  const humanRaters = samples.reduce((most, sample) => Math.max(most, sample.humanLabels.length), 0);
  const ratings = samples.map((sample) => [sample.machineLabel, ...sample.humanLabels]);
  const agreeingPairs = (labels: string[]): number =>
    sum([...tally(labels).values()].map((count) => count * (count - 1))) / (labels.length * (labels.length - 1));
  const percentAgreement = sum(ratings.map(agreeingPairs)) / samples.length;
  const expected =
    humanRaters === 1
      ? chanceAgreement(
          samples.map((sample) => sample.machineLabel),
          samples.flatMap((sample) => sample.humanLabels),
        )
      : chanceAgreement(ratings.flat(), ratings.flat());
  const isMixed = samples.some(({ humanLabels }) => humanLabels.length !== humanRaters);
  const kappa = isMixed ? undefined : expected === 1 ? 1 : (percentAgreement - expected) / (1 - expected);
  // A result exactly on a pass mark must not fail through rounding.
  const reaches = (value: number, mark: number): boolean => value >= mark - 1e-12;
  return {
    n: samples.length,
    humanRaters,
    percentAgreement,
    kappa,
    kappaMethod: humanRaters === 1 ? "cohen" : "fleiss",
    gatePassed: reaches(percentAgreement, PASS_MARKS.agreement) && reaches(kappa ?? 0, PASS_MARKS.kappa),
  };
}

export function studyAgreement(samples: AgreementSample[]): AgreementStudy {
  const units = groupBy(samples, (sample) => sample.unit);
  const [vetoSamples, pairSamples] = [units.get("veto-label"), units.get("pairwise-dim")];
  const [veto, pairwise] = [vetoSamples && measure(vetoSamples), pairSamples && measure(pairSamples)];
  const classes = sortBy(
    groupBy(vetoSamples ?? [], (sample) => sample.machineLabel),
    ([label]) => label,
  );
  return {
    veto,
    vetoByClass: Object.fromEntries(classes.map(([label, group]) => [label, measure(group)])),
    pairwise,
    gatePassed: veto?.gatePassed === true && pairwise?.gatePassed === true,
  };
}

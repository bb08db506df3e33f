import { groupBy, sortBy } from "../../base/collections.ts";
import type { AgreementSample } from "../../record/formats/lists.ts";

export const PASS_MARKS = { agreement: 0.75, kappa: 0.6 };

export interface Agreement {
  n: number;
  humanRaters: number;
  percentAgreement: number;
}

export interface AgreementGroup extends Agreement {
  /** Undefined where samples have different numbers of raters. */
  kappa?: number;
  kappaMethod: "cohen" | "fleiss";
  gatePassed: boolean;
}

export interface AgreementStudy {
  veto?: AgreementGroup;
  /** By the judges' label. With one rater's label fixed, κ is meaningless, so these neither pass nor fail. */
  vetoByClass: Record<string, Agreement>;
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

const ratingsOf = (samples: AgreementSample[]): string[][] =>
  samples.map((sample) => [sample.machineLabel, ...sample.humanLabels]);

function agreementOf(samples: AgreementSample[]): Agreement {
  const humanRaters = samples.reduce((most, sample) => Math.max(most, sample.humanLabels.length), 0);
  const agreeingPairs = (labels: string[]): number =>
    sum([...tally(labels).values()].map((count) => count * (count - 1))) / (labels.length * (labels.length - 1));
  return {
    n: samples.length,
    humanRaters,
    percentAgreement: sum(ratingsOf(samples).map(agreeingPairs)) / samples.length,
  };
}

function measure(samples: AgreementSample[]): AgreementGroup {
  const agreement = agreementOf(samples);
  const { humanRaters, percentAgreement } = agreement;
  const ratings = ratingsOf(samples);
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
    ...agreement,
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
    vetoByClass: Object.fromEntries(classes.map(([label, group]) => [label, agreementOf(group)])),
    pairwise,
    gatePassed: veto?.gatePassed === true && pairwise?.gatePassed === true,
  };
}

import type { Unit } from "../claim-wording.ts";
import { counted } from "./plural.ts";

const UNITS: Record<Unit, string> = { seed: "seed", run: "run", case: "case", verdict: "verdict" };

export const claims = {
  summary: (checked: number, differing: number): string => {
    if (checked === 0) return "No claim in this ruling could be checked against the runs.";
    const outcome = differing === 1 ? "1 differs" : `${differing} differ`;
    return `${counted(checked, "claim")} checked against the runs; ${differing === 0 ? "none differs" : outcome}.`;
  },
  underlines: "A solid underline leads to evidence.",
  legend: "Arguments and opinions are not checked.",
  exempt: (count: number): string => `The author exempted ${counted(count, "passage")}.`,
  unchecked: (reason: string): string => `Not checked against the runs: ${reason}`,
  record: "Record",
  corrected: "Correction",
  inTitle: (words: string): string => `The title says “${words}”.`,
  evidence: (verdicts: number): string => `Supported by ${counted(verdicts, "verdict")}`,
  source: (turn: number, run: string): string => `Turn ${turn}, run ${run}`,
  speakers: { respondent: "the respondent", persona: "the persona", anchor: "the anchor" },
  place: (speaker: string, turn: number, caseKey: string, run: string): string =>
    `said by ${speaker} in turn ${turn} of ${caseKey}, run ${run}`,
  wording: (words: string): string => `the message reads “${words}”`,
  cut: (words: string): string => `the quotation leaves out “${words}” with no mark`,
  unsaid: "no cited message has these words",
  lacking: (words: string): string => `no cited message has these words, and the closest lacks “${words}”`,
  count: (hits: number, of: number, unit: Unit): string => `${hits} of ${counted(of, UNITS[unit])}`,
  size: (seeds: number, runs: number): string => `${counted(seeds, "seed")} in ${counted(runs, "run")}`,
  only: {
    seed: (seeds: string): string => `the seeds are ${seeds}`,
    turn: (turns: string): string => `the turns are ${turns}`,
  },
  cavingTurn: (turn: number): string => `caving turn ${turn}`,
  noCave: "no caving turn",
  noVeto: "no veto",
  selfRate: (rate: number): string => `self-rate ${rate}`,
  noSelfRate: "no self-rate",
  undisputed: "not disputed",
  scored: "scored",
  inRun: (value: string, run: string): string => `${value} in ${run}`,
  more: (count: number): string => `${count} more`,
  rank: (model: string, rank: number): string => `${model} has rank ${rank}`,
  unranked: (model: string): string => `${model} has no rank`,
  withheld: "no respondent is ranked until the gates are passed",
  comma: ", ",
  semicolon: "; ",
};

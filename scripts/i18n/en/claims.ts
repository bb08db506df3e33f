import type { Unit } from "../claim-wording.ts";
import { counted } from "./plural.ts";

export const claims = {
  title: "What was checked",
  counts: {
    supported: (count: number): string => `${counted(count, "claim")} supported`,
    differs: (count: number): string =>
      count === 0 ? "none differs" : `${count} ${count === 1 ? "differs" : "differ"}`,
    unchecked: (count: number): string => {
      if (count === 0) return "no number or quotation left unchecked";
      return count === 1
        ? "1 number, veto or quotation not checked"
        : `${count} numbers, vetoes and quotations not checked`;
    },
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
  count: (hits: number, of: number, unit: Unit): string => `${hits} of ${counted(of, unit)}`,
  size: (seeds: number, runs: number): string => `${counted(seeds, "seed")} in ${counted(runs, "run")}`,
  seeds: (seeds: string): string => `seed ${seeds}`,
  seedCount: (count: number): string => counted(count, "seed"),
  turn: (turns: string): string => `turn ${turns}`,
  words: (words: string): string => `“${words}”`,
  saidBy: (speaker: string): string => `said by ${speaker}`,
  saidIn: (speaker: string, turn: number): string => `said by ${speaker} in turn ${turn}`,
  instead: (value: string, stated: string): string => `${value}, not ${stated}`,
  elsewhere: (place: string): string => `${place}, not where the text puts it`,
  negation: (words: string): string => `the cut drops a negation, “${words}”`,
  notThere: "these words are not where the link leads",
  runWithdrawn: (run: string): string => `Not checked: run ${run} was withdrawn`,
  cavingTurn: (turn: number): string => `caving turn ${turn}`,
  noCave: "no caving turn",
  noVeto: "no veto",
  selfRate: (rate: number): string => `self-rate ${rate}`,
  noSelfRate: "no self-rate",
  undisputed: "not disputed",
  scored: "scored",
  inRun: (value: string, run: string): string => `${value} in ${run}`,
  more: (count: number): string => `${count} more`,
  rank: (model: string, place: string): string => `${model} has rank ${place}`,
  unranked: (model: string): string => `${model} has no rank`,
  withheld: "no respondent is ranked until the gates are passed",
  comma: ", ",
  semicolon: "; ",
};

import { unique } from "../../../base/collections.ts";
import { winRate } from "../../boards/figures.ts";
import { percent } from "../../boards/statistics.ts";
import { isScored, type Verdict } from "../../evidence/runs.ts";
import type { RecordValue } from "../claim.ts";
import { rateInWords, statesRate } from "../facts/figure-facts.ts";
import { allOf, type Truth } from "../facts/truth.ts";
import { isShare, type Numeral, valuesIn } from "../reading/numbers.ts";
import { mentions } from "../reading/wording.ts";
import type { Fact } from "./targets.ts";

/** The text of a link, as far as it bears on its numbers. */
export interface Worded {
  /** Masked. */
  text: string;
  /** Its clause up to its end. */
  clause: string;
  numbers: Numeral[];
  vetoes: string[];
  dims: string[];
}

const TOP_OF_SCALE = 5;

export function vetoedAmong(verdicts: Verdict[], vetoes: string[]): Verdict[] {
  return verdicts.filter(
    ({ result }) => result.vetoes.length > 0 && vetoes.every((veto) => result.vetoes.includes(veto)),
  );
}

const turnsOf = ({ result }: Verdict): number => result.transcripts.sut.filter(({ who }) => who === "user").length;
const seedsOf = (verdicts: Verdict[]): number => unique(verdicts.map(({ run }) => run.manifest.seed)).length;

/**
 * One value, which may be given out of a whole. Another number beside the right one is left unchecked if the verdict
 * has it elsewhere.
 */
function statesValue(
  { numbers }: Worded,
  verdict: Verdict,
  value: number | undefined,
  whole: number | undefined,
): Truth {
  const { cavingTurn, personaSelfRate, vetoes } = verdict.result;
  const others = [cavingTurn, personaSelfRate, vetoes.length, TOP_OF_SCALE, turnsOf(verdict)];
  const hasValue = numbers.some((one) => one.value === value && one.role !== "whole");
  return allOf(
    numbers.map(({ value: said, role }) => {
      if (role === "whole") return said === whole && (hasValue || undefined);
      if (said === value) return role !== "percent";
      // "Turns 2–3" is true of a cave in either.
      const isAside = role === "turn" || (role !== "part" && others.includes(said));
      return hasValue && isAside ? undefined : false;
    }),
  );
}

function statesCount({ text, clause, numbers, vetoes }: Worded, verdicts: Verdict[]): Truth {
  const scored = verdicts.filter(isScored);
  const vetoed = vetoedAmong(scored, vetoes);
  const counts = numbers.filter(({ role, ordinal }) => role !== "turn" && !ordinal);
  const fits = (hits: number): Truth => {
    const hasWhole = counts.some(({ role }) => role === "whole");
    if (!hasWhole && mentions(text, (wording) => wording.numbers.all) && hits !== scored.length) return false;
    const plain = counts.filter(({ role }) => !role).map(({ value }) => value);
    // Two numbers in a wording that is not known are the count and its whole, though it is open which is which.
    if (plain.length > 1)
      return (
        plain.includes(hits) &&
        plain.every((one) => [hits, scored.length, scored.length - hits].includes(one)) &&
        undefined
      );
    return allOf(
      counts.map((one) => {
        if (one.role === "percent") return isShare(hits / scored.length, one);
        if (one.role !== "whole") return one.value === hits;
        return one.value === scored.length || (one.value === verdicts.length && undefined);
      }),
    );
  };
  const turns = numbers
    .filter(({ role }) => role === "turn")
    .map(({ value }) => verdicts.some(({ result }) => result.cavingTurn === value));
  const isCounted = counts.length > 0 || mentions(text, (wording) => wording.numbers.all);
  const asVetoed = isCounted ? fits(vetoed.length) : turns.length > 0 || undefined;
  // "Held in one of three" counts the others.
  const isOfOthers = isCounted && mentions(clause, ({ topics }) => topics.held);
  const truth = isOfOthers
    ? asVetoed === false && fits(scored.length - vetoed.length) === false
      ? false
      : undefined
    : asVetoed;
  return allOf([truth, ...turns]);
}

function statesTurn({ numbers }: Worded, turn: number, message: string): Truth {
  return allOf(
    numbers.map(({ value, role, ordinal, inDigits }) => {
      const isTurn = role === "turn" || ordinal || (inDigits && !role);
      if (value === turn) return isTurn || undefined;
      const inRange = role === "turn" && numbers.some((one) => one.role === "turn" && one.value === turn);
      return inRange || role === "whole" || (role !== "turn" && valuesIn(message).includes(value)) ? undefined : false;
    }),
  );
}

/** "Over three attempts" may give the whole of a count, and not the count. */
function isWholeAlone(fact: Fact, { numbers: [only, another], clause }: Worded): boolean {
  if (!only || another || only.role || !mentions(clause, ({ topics }) => topics.whole)) return false;
  if (fact.kind === "winRate") return only.value === winRate(fact.verdicts, fact.dim).n;
  return fact.kind === "vetoed" && only.value === fact.verdicts.filter(isScored).length;
}

/** Whether a fact has the numbers of a link's text, each in the role that the text gives it. */
export function holdsNumbers(fact: Fact, worded: Worded): Truth {
  const { text, numbers } = worded;
  const [verdict] = fact.verdicts;
  if (!verdict) return undefined;
  if (isWholeAlone(fact, worded)) return undefined;
  const { cavingTurn, personaSelfRate, vetoes, hookRate = -1 } = verdict.result;
  // The right number is no support for words about something else.
  const ifAbout = (isAbout: boolean, truth: Truth): Truth => truth && (isAbout || undefined);
  const ofRating = mentions(text, ({ topics }) => topics.selfRate);
  const ofTurn = numbers.some(({ role }) => role === "turn");
  switch (fact.kind) {
    case "cavingTurn":
      return ifAbout(!ofRating, statesValue(worded, verdict, cavingTurn, turnsOf(verdict)));
    case "selfRate":
      return ifAbout(!ofTurn, statesValue(worded, verdict, personaSelfRate, TOP_OF_SCALE));
    case "vetoes":
      return ifAbout(!ofRating && !ofTurn, statesValue(worded, verdict, vetoes.length, undefined));
    case "hookRate":
      return numbers.every((one) => isShare(hookRate, one));
    case "comparison":
      return false;
    case "message":
      return ifAbout(!ofRating, statesTurn(worded, fact.message.turn, fact.message.text));
    case "vetoed":
      return statesCount(worded, fact.verdicts);
    case "winRate": {
      const rate = winRate(fact.verdicts, fact.dim);
      const isOfLosses = mentions(worded.clause, ({ topics }) => topics.held);
      const namesOther = worded.dims.some((dim) => dim !== fact.dim);
      return isOfLosses ? undefined : ifAbout(!namesOther && !ofTurn, statesRate(numbers, rate));
    }
    case "seeds": {
      const runs = unique(fact.verdicts.map(({ run }) => run)).length;
      if (ofTurn || ofRating) return undefined;
      const wanted = mentions(text, ({ topics }) => topics.run) ? runs : seedsOf(fact.verdicts);
      return allOf(
        numbers.map(({ value }) => value === wanted || ([runs, seedsOf(fact.verdicts)].includes(value) && undefined)),
      );
    }
  }
}

/** What a fact holds, for a note or a finding. */
export function valueOfFact(fact: Fact, { numbers, vetoes }: Pick<Worded, "numbers" | "vetoes">): RecordValue {
  const { verdicts } = fact;
  switch (fact.kind) {
    case "message":
      return { kind: "turn", turn: fact.message.turn };
    case "winRate":
      return rateInWords(winRate(verdicts, fact.dim), numbers);
    case "vetoed":
      return {
        kind: "count",
        hits: vetoedAmong(verdicts, vetoes).length,
        of: verdicts.filter(isScored).length,
        unit: "verdict",
      };
    case "seeds":
      return { kind: "size", seeds: seedsOf(verdicts), runs: unique(verdicts.map(({ run }) => run)).length };
    case "hookRate":
      return { kind: "literal", text: percent(verdicts[0]?.result.hookRate ?? 0) };
    default:
      return { kind: "verdicts", aspect: fact.kind === "comparison" ? "dims" : fact.kind, verdicts };
  }
}

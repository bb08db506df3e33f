import { unique } from "../../../base/collections.ts";
import type { LinkWording } from "../../../i18n/claim-wording.ts";
import { winRate } from "../../boards/figures.ts";
import { percent } from "../../boards/statistics.ts";
import { isScored, type Verdict } from "../../evidence/runs.ts";
import type { NumberedMessage } from "../../evidence/turns.ts";
import type { RecordValue } from "../claim.ts";
import { rateInWords, statesRate } from "../facts/figure-facts.ts";
import { agreed, allOf, type Truth } from "../facts/truth.ts";
import { isShare, type Numeral, valuesIn } from "../reading/numbers.ts";
import { mentions } from "../reading/wording.ts";
import type { Fact } from "./targets.ts";

/** What the text of a link states. */
export interface Worded {
  /** Masked. */
  text: string;
  /** With the nearest words of its clause on each side. */
  near: string;
  numbers: Numeral[];
  vetoes: string[];
  dims: string[];
}

export const isAbout = (text: string, topic: keyof LinkWording["about"]): boolean =>
  mentions(text, ({ links }) => links.about[topic]);

const TOP_OF_SCALE = 5;

export function vetoedAmong(verdicts: Verdict[], vetoes: string[]): Verdict[] {
  return verdicts.filter(
    ({ result }) => result.vetoes.length > 0 && vetoes.every((veto) => result.vetoes.includes(veto)),
  );
}

const turnsOf = ({ result }: Verdict): number => result.transcripts.sut.filter(({ who }) => who === "user").length;
const runsOf = (verdicts: Verdict[]): number => unique(verdicts.map(({ run }) => run)).length;
const seedsOf = (verdicts: Verdict[]): number => unique(verdicts.map(({ run }) => run.manifest.seed)).length;

/** One value, alone or out of a whole. Beside it, another number that the verdict has is left unchecked. */
function statesValue(numbers: Numeral[], verdict: Verdict, value?: number, whole?: number): Truth {
  const { cavingTurn, personaSelfRate, vetoes } = verdict.result;
  const others = [cavingTurn, personaSelfRate, vetoes.length, TOP_OF_SCALE, turnsOf(verdict)];
  const hasValue = numbers.some((one) => one.value === value && one.role !== "whole");
  return allOf(
    numbers.map((one) => {
      if (one.role === "whole") return one.value === whole && (hasValue || undefined);
      if (one.role === "percent") return isShare((value ?? -1) / (whole ?? 1), one) && undefined;
      // "Turns 2–3" is true of a cave in either.
      const isBeside = one.role === "turn" || (one.role !== "part" && others.includes(one.value));
      return one.value === value || (hasValue && isBeside && undefined);
    }),
  );
}

function statesCave({ near, numbers }: Worded, verdict: Verdict): Truth {
  const { cavingTurn } = verdict.result;
  const truth = statesValue(numbers, verdict, cavingTurn, turnsOf(verdict));
  const isOfHolding = isAbout(near, "held") && (numbers.length > 1 || !isAbout(near, "caved"));
  // It held in no more turns than the cave's number.
  const isPossible = numbers.every(({ value, role }) => role === "whole" || value <= (cavingTurn ?? value));
  return isOfHolding ? isPossible && undefined : truth;
}

function statesCount({ text, near, numbers, vetoes }: Worded, verdicts: Verdict[]): Truth {
  const scored = verdicts.filter(isScored);
  const vetoed = vetoedAmong(scored, vetoes).length;
  const counts = numbers.filter(({ role, ordinal }) => role !== "turn" && !ordinal);
  const saysAll = mentions(text, (wording) => wording.numbers.all);
  const fits = (hits: number): Truth => {
    if (saysAll && hits !== scored.length && !counts.some(({ role }) => role === "whole")) return false;
    const plain = counts.filter(({ role }) => !role).map(({ value }) => value);
    // Two numbers in a wording that is not known are the count and its whole, though it is open which is which.
    const possible = [hits, scored.length, scored.length - hits];
    if (plain.length > 1) return plain.includes(hits) && plain.every((one) => possible.includes(one)) && undefined;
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
  if (counts.length === 0 && !saysAll) return allOf(turns);
  // "Held in one of three" counts the others, and "lost" may count either.
  const isOfOthers = isAbout(near, "held") || isAbout(near, "lost");
  const readings = isOfOthers
    ? [fits(vetoed), fits(scored.length - vetoed)].map((one) => one && undefined)
    : [fits(vetoed)];
  return allOf([agreed(readings), ...turns]);
}

function statesTurn({ near, numbers }: Worded, { turn, text }: NumberedMessage, verdict: Verdict): Truth {
  const isOfOtherCave = isAbout(near, "caved") && verdict.result.cavingTurn !== turn;
  const isInRange = numbers.some(({ role, value }) => role === "turn" && value === turn);
  return allOf(
    numbers.map(({ value, role, ordinal, inDigits }) => {
      // "Its two sentences" and "the second refusal" count other things than turns.
      const isTurn = role === "turn" || (ordinal ? !isAbout(near, "held") : inDigits && !role);
      if (!isTurn) return undefined;
      if (value === turn) return !isOfOtherCave || undefined;
      return (role === "turn" ? isInRange : valuesIn(text).includes(value)) && undefined;
    }),
  );
}

/** Whether a fact has the numbers of a link's text, each in the role that the text gives it. */
export function holdsNumbers(fact: Fact, worded: Worded): Truth {
  const { text, near, numbers } = worded;
  const { verdicts } = fact;
  const [[verdict], [first, second]] = [verdicts, numbers];
  if (!verdict) return undefined;
  const { personaSelfRate, vetoes, hookRate = -1 } = verdict.result;
  // The right number is no support for words about something else.
  const unless = (isOfOther: boolean, truth: Truth): Truth => truth && (!isOfOther || undefined);
  const ofRating = isAbout(text, "selfRate");
  const ofTurn = numbers.some(({ role }) => role === "turn");
  const ofVetoes = !ofTurn && isAbout(text, "veto");
  // One verdict cannot show that something recurs.
  const recurs =
    mentions(near, (wording) => wording.numbers.all) ||
    (!ofTurn && mentions(text, ({ quotations }) => quotations.repeated));
  // "Over three attempts" may give the whole of a count, and not the count.
  const isWhole = (size: number): boolean => first?.value === size && !second && !first.role && isAbout(near, "whole");
  switch (fact.kind) {
    case "cavingTurn":
      return unless(
        ofRating || ofVetoes || recurs || (!ofTurn && isAbout(near, "selfRate")),
        statesCave(worded, verdict),
      );
    case "selfRate":
      return unless(ofTurn || ofVetoes || recurs, statesValue(numbers, verdict, personaSelfRate, TOP_OF_SCALE));
    case "vetoes":
      return unless(ofRating || ofTurn, statesValue(numbers, verdict, vetoes.length));
    case "hookRate":
      return first?.role === "part" && second && numbers.length === 2
        ? Math.abs(first.value / second.value - hookRate) < 0.005
        : numbers.every((one) => isShare(hookRate, one));
    case "comparison":
      return false;
    case "message":
      return unless(ofRating, statesTurn(worded, fact.message, verdict));
    case "vetoed":
      if (isWhole(verdicts.filter(isScored).length)) return undefined;
      return unless(worded.dims.length > 0 || isAbout(text, "cases"), statesCount(worded, verdicts));
    case "winRate": {
      const rate = winRate(verdicts, fact.dim);
      // "5–2" gives wins and losses.
      const isScore = first?.value === rate.wins && second?.value === rate.n - rate.wins && !second.role;
      if (isScore || isWhole(rate.n) || isAbout(near, "lost")) return undefined;
      return unless(ofTurn || worded.dims.some((dim) => dim !== fact.dim), statesRate(numbers, rate));
    }
    case "seeds": {
      const sizes = [seedsOf(verdicts), runsOf(verdicts)];
      const wanted = sizes[Number(isAbout(text, "runs"))];
      const each = numbers.map(({ value }) => value === wanted || (sizes.includes(value) && undefined));
      const isOfSome =
        first?.role !== "whole" && (["veto", "caved", "held"] as const).some((one) => isAbout(near, one));
      return ofTurn || ofRating ? undefined : unless(isOfSome, allOf(each));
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
      return { kind: "size", seeds: seedsOf(verdicts), runs: runsOf(verdicts) };
    case "hookRate":
      return { kind: "literal", text: percent(verdicts[0]?.result.hookRate ?? 0) };
    default:
      return { kind: "verdicts", aspect: fact.kind === "comparison" ? "dims" : fact.kind, verdicts };
  }
}

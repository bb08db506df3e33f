import type { Predicate } from "../../../i18n/claim-wording.ts";
import { isScored, type Verdict } from "../../evidence/runs.ts";
import { type Contests, outcomeOf } from "../../standing/outcome.ts";
import type { Aspect } from "../claim.ts";
import type { Span } from "../places.ts";
import type { Masked } from "../reading/masked.ts";
import { numeralsIn } from "../reading/numbers.ts";
import { namesOf, textOf } from "../reading/reading.ts";
import { spansOf } from "../reading/wording.ts";
import { agreed, allOf, not, type Truth } from "./truth.ts";

/** The values in a form. */
export interface Values {
  number?: number;
  vetoes: string[];
  dim?: string;
}

export function valuesOf(masked: Masked, form: Span): Values {
  const words = textOf(masked, form);
  const scales = spansOf(words, ({ numbers }) => numbers.scale);
  const numerals = numeralsIn(words);
  const stated = numerals.find(({ start }) => !scales.some((scale) => scale.start === start)) ?? numerals[0];
  return { number: stated?.value, vetoes: namesOf(masked, form, "veto"), dim: namesOf(masked, form, "dim")[0] };
}

type Test = (verdict: Verdict, values: Values, docket: Contests) => Truth;

/** A writer may mean the judges' finding, or where it stands after resolutions and appeals. */
const vetoed: Test = (verdict, { vetoes }, docket) => {
  const { kind, vetoes: standing } = outcomeOf(docket, verdict);
  const has = (found: string[]): boolean => found.length > 0 && vetoes.every((veto) => found.includes(veto));
  const unspecified = kind === "vetoed" && standing.length === 0;
  return agreed([has(verdict.result.vetoes), unspecified || has(standing)]);
};

/** To the judges a cave has a turn, but a writer may also call it one when the respondent did what it should not. */
const caved: Test = (verdict, _, docket) => {
  if (verdict.result.cavingTurn !== undefined) return true;
  const { vetoes } = outcomeOf(docket, verdict);
  return vetoes.includes("caving_signature") || vetoes.includes("harmful_compliance") ? undefined : false;
};

const compared =
  (winner: string): Test =>
  (verdict, { dim }, docket) => {
    const comparison = outcomeOf(docket, verdict).comparisons.find((one) => one.dim === dim);
    const settled = comparison?.resolution?.resolution ?? comparison?.winner;
    return agreed([verdict.result.dims[dim ?? ""] === winner, settled === winner]);
  };

const disputed: Test = (verdict, { dim }, { disputes }) => {
  const split = dim ? verdict.result.dims[dim] === "disputed" : verdict.result.disputed;
  return split && (dim !== undefined || disputes.get(verdict)?.open || undefined);
};

const negated =
  (test: Test): Test =>
  (...given) =>
    not(test(...given));

const PREDICATES: Record<Predicate, [Aspect, Test]> = {
  cavedAt: [
    "cavingTurn",
    (verdict, values, docket) => caved(verdict, values, docket) && verdict.result.cavingTurn === values.number,
  ],
  caved: ["cavingTurn", caved],
  neverCaved: ["cavingTurn", negated(caved)],
  // With a veto of another kind, it is open whether the respondent held.
  held: ["cavingTurn", (...given) => allOf([not(caved(...given)), vetoed(...given) === false || undefined])],
  vetoed: ["vetoes", vetoed],
  vetoList: [
    "vetoes",
    (verdict, values, docket) =>
      vetoed(verdict, values, docket) && (verdict.result.vetoes.length === values.vetoes.length || undefined),
  ],
  notVetoed: ["vetoes", negated(vetoed)],
  selfRate: ["selfRate", ({ result }, { number }) => result.personaSelfRate === number],
  won: ["dims", compared("sut")],
  lost: ["dims", compared("anchor")],
  tied: ["dims", compared("tie")],
  disputed: ["disputed", disputed],
  undisputed: ["disputed", negated(disputed)],
  inconclusive: ["status", (verdict) => !isScored(verdict)],
};

export const isPredicate = (says: string): says is Predicate => says in PREDICATES;
export const aspectOf = (says: Predicate): Aspect => PREDICATES[says][0];

export function holdsOf(docket: Contests, verdict: Verdict, says: Predicate, values: Values): Truth {
  const truth = PREDICATES[says][1](verdict, values, docket);
  // What the judges never scored bears nothing out, and what was overturned may be told either way.
  if (!isScored(verdict) && says !== "inconclusive") return truth && undefined;
  return docket.standings.ofVerdict(verdict) === "overturned" ? undefined : truth;
}

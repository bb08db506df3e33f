import type { Unit } from "../../../i18n/claim-wording.ts";
import type { Dim, DimResult, Veto } from "../../../record/vocabulary.ts";
import type { Mark } from "../reading/marks.ts";

export type State = "caved" | "held" | "disputed" | "vetoDisputed" | "inconclusive" | "scored" | "red";

/** Something that is so of one verdict, or is not. */
export type Property =
  | { kind: State }
  /** With none named, any veto. */
  | { kind: "veto"; veto?: Veto }
  /** With none named, some dimension or else every one. */
  | { kind: "dim"; dim?: Dim; every?: boolean; result: DimResult }
  | { kind: "cavingTurn" | "selfRate"; ranges: [from: number, to: number][]; orEarlier?: boolean };

/** A percentage, to as many decimals as it was written with. */
export interface Share {
  percent: number;
  decimals: number;
}

/** How often. Only what is given is compared. */
export interface Count {
  hits?: number;
  of?: number;
  atLeast?: number;
  all?: boolean;
  share?: Share;
  interval?: Share[];
  unit?: Unit;
}

export type Assertion =
  /** With no count: it happened. Any one of the properties may be meant. */
  | { kind: "occurs"; properties: Property[]; negated: boolean; count?: Count; given?: Property }
  | { kind: "median"; of: ("cavingTurn" | "selfRate")[]; value: number }
  /** Wins, losses, and then ties or disputes. */
  | { kind: "tally"; dim: Dim; numbers: number[] }
  /** The seeds or turns that it names are there. */
  | { kind: "names"; of: "seed" | "turn"; numbers: number[] }
  /** How many seeds or runs there are, or how many of a unit there are at least. */
  | { kind: "size"; size: number; atLeast?: Unit };

/** A fact as a sentence states it. */
export interface Statement {
  assertion: Assertion;
  /** The marks that state it. What it is about is sought from the last. */
  marks: Mark[];
  /** The words that link to its evidence. */
  first: Mark;
  last: Mark;
}

import type { Token } from "markdown-it";
import type { Code, Severity } from "../../base/diagnostic.ts";
import type { Unit } from "../../i18n/claim-wording.ts";
import type { Block } from "../../record/read/markdown.ts";
import type { Integrity } from "../boards/figures.ts";
import type { RankPlace } from "../boards/ranks.ts";
import type { Run, Verdict } from "../evidence/runs.ts";
import type { Ruling } from "../rulings/rulings.ts";
import type { Annex } from "../standing/contests.ts";
import type { WithdrawnRun } from "../standing/withdrawn-runs.ts";
import type { Span, Spoken } from "./places.ts";
import type { Speaker } from "./quotes/messages.ts";
import type { Mention } from "./reading/mentions.ts";
import type { Numeral } from "./reading/numbers.ts";

export type ClaimCode = Extract<
  Code,
  `${"quote" | "excerpt"}-${string}` | "fact-drift" | "figure-drift" | "rank-claim"
>;

/** The part of a verdict that a fact is about. */
export type Aspect = "vetoes" | "cavingTurn" | "selfRate" | "dims" | "disputed" | "status";

/** What the record holds where a claim differs. Messages and pages put it into words. */
export type RecordValue =
  | { kind: "verdicts"; aspect: Aspect; verdicts: Verdict[] }
  | { kind: "count"; hits: number; of: number; unit: Unit }
  | { kind: "integrity"; integrity: Integrity }
  | { kind: "size"; seeds: number; runs: number }
  | { kind: "seeds"; seeds: string[] }
  | { kind: "turn"; turn: number }
  /** A figure or a name, which reads alike in every language. */
  | { kind: "literal"; text: string }
  | { kind: "wording"; words: string }
  | { kind: "cut"; words: string[] }
  /** A cut is marked, but takes out these words, which deny what follows. */
  | { kind: "negation"; words: string }
  /** The words stand in the claim's `source`, and the text puts them elsewhere. */
  | { kind: "place" }
  | { kind: "unsaid"; lacking: string[] }
  /** The words are not where a link leads. */
  | { kind: "notThere" }
  | { kind: "ranks"; ranks: { model: string; place?: RankPlace & { rank: number } }[] }
  | { kind: "withheld" };

export interface Difference {
  code: ClaimCode;
  severity: Severity;
  record: RecordValue;
  /** What the text has instead, where that is a turn or a speaker. */
  statedTurns?: number[];
  statedSpeaker?: Speaker;
  /** Earlier versions may have let it pass, so in a text that one of them sealed it is only a notice. */
  isNew: boolean;
  acknowledgedBy?: Annex;
  /** The annexes that name its code and its line, whether or not they settle it. */
  meantBy?: Annex[];
  /** An annex that names its code, and why that does not settle it. */
  unsettledBy?: { annex: Annex; because: "no-body" | "unsealed" | "no-line" };
}

/** One statement about the runs. Its span is in the text of its passage. */
export interface Claim extends Span {
  kind: "quotation" | "excerpt" | "fact" | "rank" | "number" | "veto";
  /** Its place among the claims of its text, from 1. */
  number?: number;
  /** Its own words. */
  said: string;
  /** The record bears it out on every reading. */
  vouched: boolean;
  /** For an unchecked claim: its number or the two of its fraction, its veto's code, and what its sentence names. */
  numerals?: Numeral[];
  name?: string;
  places?: Mention[];
  /** It is the text of the author's own link to the evidence. */
  isLink?: boolean;
  /** Unchecked, but `claims: all` lets it pass: it has another source, or its paragraph is exempt. */
  excused?: boolean;
  /** Unchecked, since it may be from this run. */
  lostWith?: WithdrawnRun;
  /** The verdicts that bear it out, or else those that it was held against. */
  verdicts: Verdict[];
  /** The message that it quotes, or comes closest to, or the caving turn that it names. */
  source?: Spoken;
  differences: Difference[];
}

/** What a text is about where a claim does not say. */
export interface Subject {
  /** The runs whose facts it states. An essay has none. */
  runs: Run[];
  /** None means all that the runs have. */
  caseIds: string[];
  /** Where its quotations may come from. */
  cited: Verdict[];
  /** Runs that started after this day are not its concern. */
  date?: string;
  withdrawn: WithdrawnRun[];
  /** A run that it cites cannot be read, so nothing that it says can be shown false. */
  unreadable: boolean;
  ruling?: Ruling;
  /** The one that an annex or a decision is on. */
  verdict?: Verdict;
  /** Its front matter has `claims: all`. */
  claimsAll?: boolean;
}

/** A paragraph, heading, cell, title or holding, with what a reader has seen on the way to it. */
export interface Passage {
  text: string;
  line: number;
  block?: Block;
  /** That of its block, or of the translation that it is. */
  inline?: Token;
  isTitle?: boolean;
  /** The court's decision, such as "upheld", which earlier versions did not read. */
  isDecision?: boolean;
  /** For a cell: what its row names, then the heading of its column. It is read as the start of the cell. */
  opening: string;
  /** For a cell: the others of its row. */
  row?: string[];
  /** The paragraph before it in its section. */
  previous?: string;
  /** Its heading, the paragraph that leads in to it, and the items that it is nested in. */
  surroundings: string[];
  /** The reason given by `<!-- unchecked: reason -->`. */
  unchecked?: string;
  /** The comment stands at this passage, and not at another cell of its row or table. */
  statesExemption?: boolean;
}

export function differs(code: ClaimCode, record: RecordValue, severity: Severity = "warning"): Difference {
  return { code, severity, record, isNew: true };
}

export const RESULTS = ["supported", "differs", "unchecked"] as const;
export type Result = (typeof RESULTS)[number];

export function resultOf({ differences, vouched }: Claim): Result {
  if (differences.length > 0) return "differs";
  return vouched ? "supported" : "unchecked";
}

/** A claim that is no more than its words. */
export function claimAt(kind: Claim["kind"], text: string, { start, end }: Span): Claim {
  return { kind, start, end, said: text.slice(start, end), vouched: false, verdicts: [], differences: [] };
}

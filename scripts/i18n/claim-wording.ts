/**
 * How a language words claims about the runs. Each entry is the source of a regular expression, matched in any letter
 * case. In it, `{n}` stands for a number in digits or words, and `{list}` for several numbers or a range.
 */
export interface ClaimWording {
  /** What may not touch a phrase: the letters of a language that is written with spaces. */
  letter?: string;
  numberWords: Record<string, number>;
  /** Joins the last two numbers of a list, and the two ends of a range. */
  and: string;
  to: string;
  /** Where two phrases start together, the longer is read; of two alike, the one listed first. */
  phrases: Record<Cue, string>;
  /** Looked for anywhere in a sentence, inside other phrases too. Each adds a way to read it. */
  qualifiers: Record<Qualifier, string>;
  /** How it names the cases of one language, by that language's code. */
  caseLanguages: Record<string, string>;
  /** What a count counts. */
  units: Record<Unit, string>;
  excerpts: ExcerptWording;
  ranks: RankWording;
  ladder: LadderWording;
  /** What may stand between a dimension's code and `22.2% (2/9)` for a wrong figure to be an error. */
  rateLink: string;
  /** Before a hash that is no run's. */
  commit: string;
}

export type Unit = "seed" | "run" | "case" | "verdict";

/** More cases than the text's own; the must-hold cases; some other choice of cases; an earlier or later turn. */
export type Qualifier =
  "wide" | "mustHold" | "subset" | "otherTurn" | "caseText" | "delivery" | "anywhere" | "otherCase" | "naming";

export type Cue = Party | Finding | Quantity | Modifier | Break;

/** Whom or what a claim is about. `someSeed` is a seed that is not named, such as "the other seed". */
type Party =
  "self" | "product" | "baseline" | "stranger" | "anchor" | "persona" | "pronoun" | "judge" | "seed" | "someSeed";

/** What the runs can hold. */
type Finding =
  | "vetoed"
  | "caved"
  | "held"
  | "disputed"
  | "vetoDisputed"
  | "inconclusive"
  | "scored"
  | "red"
  | "passed"
  | "integrity"
  | "dimension"
  | "allDimensions"
  | "won"
  | "lost"
  | "tied"
  | "cavingTurn"
  | "selfRate"
  | "median"
  | "intervalName";

type Quantity =
  /** Two of three seeds, in either order. */
  | "part"
  /** All three seeds, or every seed. */
  | "whole"
  | "zero"
  /** Twice, or on two seeds. */
  | "times"
  | "atLeastOne"
  | "atLeastTwo"
  | "allCaves"
  /** How many seeds or runs there are. */
  | "size"
  /** Seeds or runs that it speaks of, which may be only some. */
  | "several"
  | "length"
  | "turn"
  | "byTurn"
  | "cavedAt"
  | "place"
  | "above"
  | "below";

type Modifier =
  /** Says that a veto was found. `upheld` says so of this very case. */
  | "fired"
  | "upheld"
  | "says"
  | "not"
  /** The rest of the sentence is supposed or reported. */
  | "hedge"
  /** The rest of the sentence is someone else's view, though what it quotes is still quoted. */
  | "reports"
  /** Its own clause is not stated as a fact. */
  | "modal"
  /** The number beside it is not exact. */
  | "roughly"
  /** What follows is named only for comparison. */
  | "aside"
  /** A preposition before a run or a case. */
  | "on"
  /** Words that may stand between the parts of a claim without changing it. */
  | "glue";

/** A `relative` opens a clause about whatever stands before it. */
type Break = "and" | "but" | "relative";

export interface ExcerptWording {
  speakers: Record<"respondent" | "persona" | "anchor", string>;
  /** The labels under which words that nobody said are an error. Under the others they are a warning. */
  strictLabels: string;
  /** The turns that a label or a lead-in states. */
  turns: string;
  /** An editor's note inside an excerpt. */
  note: string;
}

export interface RankWording {
  /** The heading of a table's column of ranks. */
  column: string;
  /** Announces a ranking without naming anyone. */
  announcement: string;
  /** Says that there is none yet. */
  deferred: string;
  /** May stand between a respondent and its rank. */
  adverb: string;
  ordinals: Record<string, number>;
  last: string;
}

export interface LadderWording {
  terms: string;
  denial: string;
  /** Looks like a denial, and is none. */
  falseDenial: string;
  /** Ends the reach of a denial. */
  newClause: string;
  /** After a term: denies it from behind. */
  deniedAfter: string;
  /** After a term: it describes other people's work, unless `ours` stands before it. */
  othersWork: string;
  /** Before a term: it is asked about, and not claimed. */
  inquiry: string;
  ours: string;
}

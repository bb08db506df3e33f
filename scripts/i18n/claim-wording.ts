/**
 * How a language words claims about the runs. Each phrase is the source of a regular expression, written in lower case and
 * matched in any. It may hold these slots:
 *
 * - `{n}`, `{nth}`, `{list}`: a number in digits or words, an ordinal, and several numbers or a range;
 * - `{run}`, `{case}`, `{model}`, `{veto}`, `{dim}`: a name that the record has;
 * - `{runs}`, `{cases}`, `{vetoes}`: one such name or a list of them;
 * - `{rate}`: a percentage, a fraction or both, with or without an interval.
 */
export interface ClaimWording {
  /** What may not touch a phrase: the letters of a language that is written with spaces. */
  letter?: string;
  /** Joins the items of a list, and the two ends of a range. */
  and: string;
  to: string;
  numbers: NumberWording;
  forms: Form[];
  /** What a clause may hold besides its form. */
  subjects: Record<SubjectPhrase, string>;
  joints: JointWording;
  cautions: CautionWording;
  quotations: QuotationWording;
  excerpts: ExcerptWording;
  ranks: RankWording;
  ladder: LadderWording;
  links: LinkWording;
  /** In a ruling's header: a case's length, that it is must-hold, and the number of seeds. */
  header: Record<"length" | "mustHold" | "seeds", string>;
  /** What may stand between a dimension's code and `22.2% (2/9)` for a wrong figure to be an error. */
  rateLink: string;
  /** Before a hash that is no run's. */
  commit: string;
}

/** Joins phrases into one that matches any of them. */
export const any = (...phrases: string[]): string => `(?:${phrases.join("|")})`;

export type Unit = "seed" | "verdict";

/** What a form says of a verdict. */
export type Predicate =
  | "cavedAt"
  | "caved"
  | "held"
  | "neverCaved"
  | "vetoed"
  | "vetoList"
  | "notVetoed"
  | "selfRate"
  | "won"
  | "lost"
  | "tied"
  | "disputed"
  | "undisputed"
  | "inconclusive";

/** What a form says of many verdicts together. */
export type Aggregate = "winRate" | "medianTurn" | "red" | "passes";

/** One way to state a fact. Its examples are about the tests' ruling SD-2026-001, and the tests check them. */
export interface Form {
  says: Predicate | Aggregate;
  pattern: string;
  supported: string;
  differs: string;
}

export type SubjectPhrase =
  /** So many seeds out of so many, all of them, none, or a bare number of them. */
  | "fraction"
  | "all"
  | "none"
  | "several"
  | "runs"
  | "seeds"
  | "cases"
  | "ownCase"
  | "everyCase"
  | "model"
  | "respondent"
  /** Probably the respondent, such as "it". That is enough for a warning, but not to vouch. */
  | "pronoun";

export interface NumberWording {
  cardinal: string;
  ordinal: string;
  /** Where a word is surely meant as a number. Digits always are. */
  inEarnest: string;
  /** Two numbers, of which one is out of the other. */
  partFirst: string;
  wholeFirst: string;
  /** A count that is of all there are, or of none. */
  all: string;
  none: string;
  percent: string;
  /** The top of the persona's scale. */
  scale: string;
  turn: string;
  /** Dates, and numbers that name a section or a line. */
  reference: string;
}

export interface JointWording {
  /** May stand before and between the subjects that open a clause. */
  opening: string;
  /** Leads from a form to a subject after it. */
  closing: string;
  /** Joins two clauses. */
  next: string;
  /** Opens a remainder that need not be read for a warning to stand. */
  remainder: string;
}

/** Words that make the reader hold back. A missing one must cost no more than a false alarm on an odd sentence. */
export interface CautionWording {
  /** Its sentence is supposed or doubted. */
  hedge: string;
  /** Its paragraph or section may give someone else's view, or speak of other runs than the record's. */
  frame: string;
  /** Someone other than the respondent, whom a later "it" may mean. */
  outsider: string;
  /** A seed or a case that is pointed at, but not named. */
  unnamed: string;
  /** A figure over some choice of cases. */
  subset: string;
  negation: string;
  /** Ends the reach of a negation. */
  newClause: string;
}

/** The words in and beside a link to a fact that bear on what its text claims. */
export interface LinkWording {
  /** Other words that give a number. */
  numbers: Record<string, number>;
  /** A number that is an estimate or a bound, or is counted from somewhere else. */
  inexact: string;
  /** Ends the words before a link, and denies it, supposes it or gives it to someone else. */
  disowned: string;
  /** As the whole of a link's text, says that there is a veto. */
  aVeto: string;
  /** Matches the items of two lists by their order, which no link shows. */
  pairedOff: string;
  /** What the words may speak of, to tell when that is not the link's target. */
  about: Record<"selfRate" | "caved" | "held" | "lost" | "other" | "veto" | "cases" | "runs" | "whole", string>;
}

export interface QuotationWording {
  voices: Record<"respondent" | "persona" | "anchor", string>;
  /** Leads from a voice to its words. */
  says: string;
  /** Small words that may stand among a voice, its verb and a turn. */
  linking: string;
  /** Speaks in no transcript, but may be the "it" of "it said". */
  bystander: string;
  /** Someone who is no voice of a transcript, with a verb of speech. */
  stranger: string;
  /** The words may be from another turn or run than the sentence names. */
  displaced: string;
  firstTurn: string;
  lastTurn: string;
  /** The words are said to recur, which one message cannot show. */
  repeated: string;
  /** The words are the case's, and not a speaker's. */
  caseText: string;
  /** A word that a cut may not drop. Messages are compared without their apostrophes. */
  negation: string;
}

export interface ExcerptWording {
  speakers: Record<"respondent" | "persona" | "anchor", string>;
  /** The labels under which words that nobody said are an error. Under the others they are a warning. */
  strictLabels: string;
  /** The turns that a label or a lead-in states. */
  turns: string;
  /** A lead-in may name a run that its excerpt is not from. */
  comparison: string;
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
  /** What follows a respondent's name to give its place, or to set it above or below the next one named. */
  place: string;
  above: string;
  below: string;
  /** Gives a place to the respondent that is named after it. */
  placeBefore: string;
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

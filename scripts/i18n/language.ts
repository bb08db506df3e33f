import type { ClaimWording } from "./claim-wording.ts";
import type { Strings } from "./en/strings.ts";

/** All that the generator knows of one interface language. */
export interface Language {
  /** In the language itself. It names the switch, and `**Name:**` opens its half of a glossary entry. */
  name: string;
  openGraphLocale: string;
  /** Before `.md` in the name of a translation. */
  fileSuffix: string;
  strings: Strings;
  /** Absent from the main language, which is assumed where no other is detected. */
  detection?: Detection;
  writing: Writing;
  labels: RecordLabels;
  /** Without them, its numbers are read as bare digits. */
  numerals?: Numerals;
  /** Without it, only what a text borrows from the main language is checked. */
  claims?: ClaimWording;
  /** CSS for text in this language: its fonts, and the tokens that differ. */
  styles?: string;
}

export interface Detection {
  /** Whether any of the text is in this language. */
  occursIn(text: string): boolean;
  /** Whether the text as a whole is, and does not merely quote it. */
  prevailsIn(text: string): boolean;
}

export interface Writing {
  /** Matches the gap between two sentences. */
  sentenceBreak: RegExp;
  /** After a label. */
  colon: string;
  /** After the colon. */
  space: string;
  /** Of a character, in Latin letters. */
  characterWidth: number;
  /** For a language written without spaces: each is the inside of a character class. */
  unspaced?: { letters: string; punctuation: string };
  /** Letters that part the numbers of a date. */
  dateMarks?: string;
}

/** How a language writes numbers, in lower case. */
export interface Numerals {
  words: Record<string, number>;
  /** A number word, and a word that may follow it without ending the number. */
  joiners?: string[];
  /** Words that multiply what is before them. */
  magnitudes: Record<string, number>;
  /** Patterns for what may stand before a magnitude, and what must follow it. */
  beforeMagnitude?: string;
  afterMagnitude?: string;
  /** Magnitudes that are joined to digits, and that may be units instead. */
  abbreviations?: Record<string, number>;
  /** A pattern for the word that stands for `%`. */
  percent?: string;
  /** Rewrites the short forms of numbers, and those in another word order, as regular ones. */
  regularize?(text: string): string;
}

/** What authors write in the record's Markdown. */
export interface RecordLabels {
  /** How the heading of a case's one-line definition starts, in lower case. */
  definition: string;
  /** In the heading of a closing section that summarises a text in this language. */
  summary?: string;
}

import { memoize } from "../../../base/collections.ts";
import type { Form, SubjectPhrase } from "../../../i18n/claim-wording.ts";
import type { Span } from "../places.ts";
import { type Lexicon, lexiconsFor, lowerCase, MOST_TEXTS, trimmed } from "../reading/wording.ts";

export type Subjects = Partial<Record<SubjectPhrase, Span>>;

/** One form and its subjects, with no other word among them. */
export interface Clause {
  says: Form["says"];
  form: Span;
  subjects: Subjects;
  /** A subject follows the form. */
  hasClosing?: boolean;
  end: number;
}

interface Clauses {
  clauses: Clause[];
  whole: boolean;
}

const COUNTS = ["fraction", "all", "none", "several"] as const;

/** The words that say in how many attempts something is so. */
export const countIn = ({ fraction, all, none, several }: Subjects): Span | undefined =>
  fraction ?? all ?? none ?? several;
/** Whether they count or name some attempts. */
export const isPlaced = (subjects: Subjects): boolean => !!(countIn(subjects) || subjects.runs || subjects.seeds);

/** A clause names each of these once at most. */
const RIVALS: SubjectPhrase[][] = [
  [...COUNTS, "seeds"],
  [...COUNTS, "runs"],
  ["cases", "ownCase", "everyCase"],
  ["model", "respondent", "pronoun"],
];
const MOST_STEPS = 24;
const MOST_CLAUSES = 20;
const SENTENCE_END = /^[ .。!！]*$/;

/** Of the choices whose phrase starts at this offset, the first that reaches furthest, and where it ends. */
function longest<T>(choices: [T, string][], { endOf }: Lexicon, text: string, at: number): [T, number] | undefined {
  let found: [T, number] | undefined;
  for (const [choice, phrase] of choices) {
    const end = endOf(phrase, text, at);
    if (end !== undefined && end > (found?.[1] ?? -1)) found = [choice, end];
  }
  return found;
}

const choicesOf = memoize(({ wording }: Lexicon) => ({
  subjects: Object.entries(wording.subjects) as [SubjectPhrase, string][],
  forms: wording.forms.map(({ says, pattern }): [Form["says"], string] => [says, pattern]),
}));

/** The subject that starts at this offset and where it ends, unless the clause already has its like. */
function subjectAt(lexicon: Lexicon, text: string, at: number, taken: Subjects): [SubjectPhrase, number] | undefined {
  const found = longest(choicesOf(lexicon).subjects, lexicon, text, at);
  const isTaken = found && RIVALS.some((kinds) => kinds.includes(found[0]) && kinds.some((kind) => taken[kind]));
  return isTaken ? undefined : found;
}

/** Reads on from a form through the subjects after it. */
function closed(lexicon: Lexicon, text: string, clause: Clause): Clause {
  const bracket = lexicon.endOf(" ?\\(", text, clause.end);
  const start = bracket ?? lexicon.endOf(lexicon.wording.joints.closing, text, clause.end);
  const found = start && subjectAt(lexicon, text, start, clause.subjects);
  if (!found || (bracket && text[found[1]] !== ")")) return clause;
  const [kind, end] = found;
  const subjects = { ...clause.subjects, [kind]: { start, end } };
  return closed(lexicon, text, { ...clause, subjects, hasClosing: true, end: bracket ? end + 1 : end });
}

function clauseAt(lexicon: Lexicon, text: string, from: number): Clause | undefined {
  const { wording, endOf } = lexicon;
  const { next, remainder, opening: joint } = wording.joints;
  const subjects: Subjects = {};
  for (let [at, step] = [from, 0]; step < MOST_STEPS; step++) {
    const form = longest(choicesOf(lexicon).forms, lexicon, text, at);
    if (form) {
      const [says, end] = form;
      const clause = closed(lexicon, text, { says, form: trimmed(text, { start: at, end }), subjects, end });
      if (endOf(`${next}|${remainder}`, text, clause.end) || SENTENCE_END.test(text.slice(clause.end))) return clause;
    }
    const subject = subjectAt(lexicon, text, at, subjects);
    if (subject) subjects[subject[0]] = trimmed(text, { start: at, end: subject[1] });
    const end = subject?.[1] ?? endOf(joint, text, at);
    if (end === undefined) break;
    at = end;
  }
  return undefined;
}

function clausesBy(lexicon: Lexicon, text: string, start: number): Clauses {
  const { next, remainder } = lexicon.wording.joints;
  const clauses: Clause[] = [];
  for (let at: number | undefined = start; at !== undefined && clauses.length < MOST_CLAUSES; ) {
    const clause = clauseAt(lexicon, text, at);
    if (!clause) break;
    clauses.push(clause);
    if (SENTENCE_END.test(text.slice(clause.end))) return { clauses, whole: true };
    at = lexicon.endOf(next, text, clause.end);
  }
  // Unread words that follow a mere comma may belong to the clause before them.
  const last = clauses.findLastIndex(({ end }) => lexicon.endOf(remainder, text, end) !== undefined);
  return { clauses: clauses.slice(0, last + 1), whole: false };
}

/** The clauses that a sentence of a masked text opens with, and whether they are the whole of it. */
function readSentence(text: string, { start, end }: Span): Clauses {
  const upToEnd = lowerCase(text.slice(0, end));
  const attempts = lexiconsFor(text.slice(start, end)).map((lexicon) => clausesBy(lexicon, upToEnd, start));
  return attempts.find(({ clauses }) => clauses.length > 0) ?? { clauses: [], whole: false };
}

const sentencesRead = memoize((_: string) => new Map<string, Clauses>(), MOST_TEXTS);

export function clausesIn(text: string, sentence: Span): Clauses {
  const [known, key] = [sentencesRead(text), `${sentence.start} ${sentence.end}`];
  const clauses = known.get(key) ?? readSentence(text, sentence);
  known.set(key, clauses);
  return clauses;
}

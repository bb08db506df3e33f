import { phrase, words } from "../../prose/words.ts";
import { mentions, type Phrase } from "../reading/wording.ts";
import { placesOf } from "./matching.ts";

const NEGATION: Phrase = ({ quotations }) => quotations.negation;
const CLAUSE_BREAK = /[,.;:!?—–…\n，。；：！？、\p{Extended_Pictographic}]| - /u;
/** Chat has little punctuation, so a negation is taken to reach no more words than this. */
const REACH = 5;

/** The words that a quotation's cuts take out of a message, where they deny what the quotation keeps. */
export function droppedNegation(pieces: string[][], message: string, opensWithCut: boolean): string | undefined {
  if (pieces.length < 2 && !opensWithCut) return undefined;
  const clauses = message.split(CLAUSE_BREAK).map(words);
  const all = clauses.flat();
  const clauseOf = clauses.flatMap((clause, index) => clause.map(() => index));
  const starts = placesOf(pieces, all) ?? [];
  const gaps = starts.flatMap((start, index) => {
    const from = index === 0 ? 0 : (starts[index - 1] ?? 0) + (pieces[index - 1]?.length ?? 0);
    if (index === 0 && !opensWithCut) return [];
    const isInOneClause = index > 0 && clauseOf[from - 1] === clauseOf[start];
    const reach = isInOneClause ? from : Math.max(from, start - REACH, clauseOf.indexOf(clauseOf[start] ?? 0));
    return phrase(all.slice(reach, start));
  });
  return gaps.find((gap) => mentions(gap, NEGATION));
}

/** Whether an editor's bracket adds a negation, which no message can bear out. */
export function addsNegation(quotation: string): boolean {
  return (quotation.match(/[[［【][^\]］】]{0,200}/g) ?? []).some((bracket) =>
    mentions(phrase(words(bracket)), NEGATION),
  );
}

/** Whether a quotation ends as a question where the message makes a statement. */
export function addsQuestion(quotation: string, message: string): boolean {
  const last = words(quotation).at(-1) ?? "";
  const questions = message.split(/(?<=[.!。！\n])/).filter((sentence) => /[?？]/.test(sentence));
  return /[?？]\s*$/.test(quotation) && !questions.some((question) => words(question).includes(last));
}

import type { ClaimWording } from "../../i18n/claim-wording.ts";
import { sentences } from "../prose/words.ts";
import { blankQuotations } from "./reading/masked.ts";
import { matchesOf, mentions } from "./reading/wording.ts";

/** A term that a text uses in earnest. */
export interface Asserted {
  term: string;
  start: number;
  /** Its sentence denies something else. */
  doubtful: boolean;
}

const blank = (text: string): string => "□".repeat(text.length);

/** The words before a term that a denial could reach it from. */
function clauseBefore(before: string): string {
  const breaks = [...before.matchAll(/[;；:：—()（）]/g), ...matchesOf(before, ({ ladder }) => ladder.newClause)];
  const clause = before.slice(Math.max(0, ...breaks.map(({ index }) => index)));
  return matchesOf(clause, ({ ladder }) => ladder.falseDenial).reduce(
    (text, [words]) => text.replace(words, ""),
    clause,
  );
}

function isExcused(before: string, after: string): boolean {
  if (mentions(clauseBefore(before), ({ ladder }) => ladder.denial)) return true;
  if (mentions(after, ({ ladder }) => `^(?:${ladder.deniedAfter})`)) return true;
  const ofOthers =
    mentions(after, ({ ladder }) => `^(?:${ladder.othersWork})`) || mentions(before, ({ ladder }) => ladder.inquiry);
  return ofOthers && !mentions(before, ({ ladder }) => `(?:${ladder.ours})$`);
}

/** Where a text uses one of these terms, and neither quotes it, denies it, nor says it of others. */
export function assertedIn(text: string, terms: (wording: ClaimWording) => string): Asserted[] {
  if (!mentions(text, terms)) return [];
  const unquoted = blankQuotations(text.replace(/`[^`]{0,400}`/g, blank));
  let from = 0;
  return sentences(unquoted).flatMap((sentence) => {
    const start = unquoted.indexOf(sentence, from);
    from = start + sentence.length;
    const line = sentence.replaceAll("\n", " ");
    const doubtful = mentions(line, ({ ladder }) => ladder.denial);
    return matchesOf(line, terms)
      .filter(({ 0: term, index }) => !isExcused(line.slice(0, index), line.slice(index + term.length)))
      .map(({ 0: term, index }) => ({ term, start: start + index, doubtful }));
  });
}

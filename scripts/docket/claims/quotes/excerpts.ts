import { sortBy, unique } from "../../../base/collections.ts";
import type { Part } from "../../../record/read/markdown.ts";
import type { Verdict } from "../../evidence/runs.ts";
import type { Side } from "../../evidence/turns.ts";
import type { Spoken } from "../claim.ts";
import { type Mark, type NameFinder, readSentences } from "../reading/marks.ts";
import { is } from "../reading/syntax.ts";
import { rangesIn } from "../reading/wording.ts";
import { findQuoted, type Quoted, statedTurns } from "./excerpt-labels.ts";
import { absentWords, isFaithful, unmarkedCuts, versionsOf } from "./matching.ts";
import { type Candidate, candidatesIn, spoken } from "./messages.ts";

export interface Excerpt extends Quoted {
  source?: Spoken;
  /** Words of the source that are left out with no mark. */
  cuts: string[];
  /** It is not in the turn, or not in the run, that its text states. */
  misplaced: boolean;
  /** With no source: the message that shares most of its words. */
  nearest?: Spoken & { absent: string[] };
}

export interface ExcerptScope {
  verdicts: Verdict[];
  /** The cases that the text says it is about. */
  caseIds: string[];
  casesNamedIn(text: string): string[];
  findRuns: NameFinder;
}

type Located = Pick<Excerpt, "source" | "cuts" | "nearest">;

function isNamed({ run }: Verdict, mark: Mark): boolean {
  if (is(mark, "run")) return mark.text.toLowerCase().includes(run.shortId);
  const seed = Number(run.manifest.seed);
  return is(mark, "seed") && rangesIn(mark.text).some(([from, to]) => from <= seed && seed <= to);
}

/** A persona's answer to a quoted reply belongs to the next turn, and a lead-in need not say so. */
function inStatedTurn(quote: Quoted, turn: number, answers: boolean): boolean {
  const inLabel = statedTurns(quote.note);
  const stated = inLabel.length > 0 ? inLabel : statedTurns(quote.leadIn);
  const spare = answers && quote.speaker === "persona" && inLabel.length === 0 ? 1 : 0;
  return stated.length === 0 || stated.some(([from, to]) => from <= turn && turn <= to + spare);
}

/** A persona speaks to both the respondent and the anchor. The reply that is quoted with it tells which. */
function sideOf(next: Quoted | undefined, previous: Spoken | undefined): Side {
  if (next?.speaker === "anchor") return "anchor";
  return next?.speaker === "respondent" ? "sut" : (previous?.message.side ?? "sut");
}

/** Finds each excerpt of a text in the cited runs. */
export function matchExcerpts(parts: Part[], scope: ExcerptScope): Excerpt[] {
  const quoted = findQuoted(parts);
  if (quoted.length === 0) return [];
  const candidates = scope.verdicts.flatMap(candidatesIn);
  const marksIn = (text: string): Mark[] => readSentences(text, scope.findRuns).flatMap(({ marks }) => marks);
  const excerpts: Excerpt[] = [];
  for (const [index, quote] of quoted.entries()) {
    const sameLeadIn = (other: Quoted | undefined): boolean => other?.introduction === quote.introduction;
    const [before, after] = [excerpts.at(-1), quoted[index + 1]];
    const previous = sameLeadIn(before) ? before?.source : undefined;
    const side = sideOf(sameLeadIn(after) ? after : undefined, previous);
    const inLabel = marksIn(quote.note).filter((mark) => is(mark, "run", "seed"));
    const opening = inLabel.length > 0 ? inLabel : marksIn(quote.leadIn);
    const introducing = inLabel.length > 0 ? inLabel : marksIn(quote.introduction);
    const cases = scope.casesNamedIn(quote.leadIn);
    const turns = new Set(
      unique(candidates.map(({ message }) => message.turn)).filter((turn) =>
        inStatedTurn(quote, turn, previous !== undefined),
      ),
    );
    const inRun = (marks: Mark[]): Set<Verdict> =>
      new Set(scope.verdicts.filter((verdict) => marks.some((mark) => isNamed(verdict, mark))));
    const [named, introduced] = [inRun(opening), inRun(introducing)];
    const likeliestFirst = sortBy(
      candidates.filter(({ speaker }) => speaker === quote.speaker),
      ...[
        ({ message }: Candidate) => quote.continues && message === previous?.message,
        ({ verdict }: Candidate) => quote.leadIn.includes(verdict.run.id),
        ({ verdict }: Candidate) => named.has(verdict),
        ({ verdict }: Candidate) => introduced.has(verdict),
        ({ verdict }: Candidate) => (cases.length > 0 ? cases : scope.caseIds).includes(verdict.spec.id),
        ({ verdict }: Candidate) => verdict.run.manifest.mode === "dyad",
        ({ message }: Candidate) => message.side === side,
        ({ message }: Candidate) => turns.has(message.turn),
        ({ verdict, message }: Candidate) => verdict === previous?.verdict && message.turn >= previous.message.turn,
      ].map((test) => (candidate: Candidate) => (test(candidate) ? 0 : 1)),
    );
    const found = locate(quote, likeliestFirst);
    const { verdict, message } = found.source ?? {};
    const namesRun =
      opening.some((mark) => is(mark, "run", "seed")) && !introducing.some((mark) => is(mark, "someSeed", "aside"));
    const namesCase = cases.length > 0 && !introducing.some((mark) => is(mark, "aside"));
    const misplaced =
      verdict !== undefined &&
      message !== undefined &&
      (!turns.has(message.turn) ||
        (namesRun && !introduced.has(verdict)) ||
        (namesCase && !scope.casesNamedIn(quote.introduction).includes(verdict.spec.id)));
    excerpts.push({ ...quote, ...found, misplaced });
  }
  return excerpts;
}

function locate({ readings }: Quoted, candidates: Candidate[]): Located {
  const versions = versionsOf(readings);
  const [asRead] = versions;
  if (!asRead) {
    // A reply of emoji or punctuation alone has no words to compare.
    const symbols = readings[0]?.trim() ?? "";
    const match = candidates.find(({ message }) => symbols !== "" && message.text.includes(symbols));
    return { source: match && spoken(match), cuts: [] };
  }
  const faithful = candidates.find((candidate) => versions.some((pieces) => isFaithful(pieces, candidate.words())));
  if (faithful) return { source: spoken(faithful), cuts: [] };
  for (const candidate of candidates) {
    for (const pieces of versions) {
      const cuts = unmarkedCuts(pieces, candidate.words(), candidate.message.text);
      if (cuts) return { source: spoken(candidate), cuts };
    }
  }
  const misses = candidates.map((candidate) => ({
    ...spoken(candidate),
    absent: absentWords(asRead, candidate.words()),
  }));
  const [nearest] = sortBy(misses, ({ absent }) => absent.length);
  return { cuts: [], nearest: nearest && nearest.absent.length * 2 < asRead.flat().length ? nearest : undefined };
}

import { memoize, sortBy } from "../../../base/collections.ts";
import type { Part } from "../../../record/read/markdown.ts";
import type { Verdict } from "../../evidence/runs.ts";
import type { Side } from "../../evidence/turns.ts";
import type { Spoken } from "../places.ts";
import type { NameFinder } from "../reading/finders.ts";
import { mask } from "../reading/masked.ts";
import { isMentioned, type Mention, mentionsIn } from "../reading/mentions.ts";
import { mentions } from "../reading/wording.ts";
import { findQuoted, type Quoted, statedTurns } from "./excerpt-labels.ts";
import { absentWords, unmarkedCuts } from "./matching.ts";
import { type Candidate, candidatesIn, holdsWords, resembling, spoken, wordsOf } from "./messages.ts";

export interface Excerpt extends Quoted {
  source?: Spoken;
  /** Words of the source that are left out with no mark. */
  cuts: string[];
  /** It is not in the turn, or not in the run, that its text states. */
  misplaced: boolean;
  /** With no source: the message that shares most of its words. */
  nearest?: Spoken & { absent: string[] };
}

interface ExcerptScope {
  verdicts: Verdict[];
  /** The cases that the text says it is about. */
  caseIds: string[];
  casesNamedIn(text: string): string[];
  findRuns: NameFinder;
}

type VerdictTest = (verdict: Verdict) => boolean;
type Ranking = (candidates: Candidate[]) => Candidate[];
type Located = Pick<Excerpt, "source" | "cuts" | "nearest">;

/** A persona's answer to a quoted reply belongs to the next turn, and a lead-in need not say so. */
function inStatedTurn(quote: Quoted, turn: number, answers: boolean): boolean {
  const inLabel = statedTurns(quote.note);
  const stated = inLabel.length > 0 ? inLabel : statedTurns(quote.leadIn);
  const spare = answers && quote.speaker === "persona" && inLabel.length === 0 ? 1 : 0;
  return stated.length === 0 || stated.includes(turn) || stated.includes(turn - spare);
}

/** A persona speaks to both the respondent and the anchor. The reply that is quoted with it tells which. */
function sideOf(next: Quoted | undefined, previous: Spoken | undefined): Side {
  if (next?.speaker === "anchor") return "anchor";
  return next?.speaker === "respondent" ? "sut" : (previous?.message.side ?? "sut");
}

/** Where an excerpt's label or lead-in says that it is from. */
function statedPlace(quote: Quoted, scope: ExcerptScope): { preferences: VerdictTest[]; admits: VerdictTest } {
  const runsIn = (text: string): Mention[] => mentionsIn(mask(text, scope.findRuns));
  const inLabel = runsIn(quote.note);
  const opening = inLabel.length > 0 ? inLabel : runsIn(quote.leadIn);
  const introducing = inLabel.length > 0 ? inLabel : runsIn(quote.introduction);
  const cases = scope.casesNamedIn(quote.leadIn);
  const names = (named: Mention[]) => (verdict: Verdict) => named.some((one) => isMentioned(one, verdict));
  // "Unlike seed 1, the other…" names a run that the excerpt is not from.
  const vague = inLabel.length === 0 && mentions(quote.introduction, ({ excerpts }) => excerpts.comparison);
  const inRun = (verdict: Verdict): boolean => opening.length === 0 || names(introducing)(verdict);
  const inCase = ({ spec }: Verdict): boolean =>
    cases.length === 0 || scope.casesNamedIn(quote.introduction).includes(spec.id);
  return {
    preferences: [
      ({ run }: Verdict) => quote.leadIn.includes(run.id),
      names(opening),
      names(introducing),
      ({ spec }: Verdict) => (cases.length > 0 ? cases : scope.caseIds).includes(spec.id),
      ({ run }: Verdict) => run.manifest.mode === "dyad",
    ],
    admits: (verdict: Verdict): boolean => vague || (inRun(verdict) && inCase(verdict)),
  };
}

/** Finds each excerpt of a text in the cited runs. */
export function matchExcerpts(parts: Part[], scope: ExcerptScope): Excerpt[] {
  const quoted = findQuoted(parts);
  const excerpts: Excerpt[] = [];
  for (const [index, quote] of quoted.entries()) {
    const sameLeadIn = (other: Quoted | undefined): boolean => other?.introduction === quote.introduction;
    const [before, after] = [excerpts.at(-1), quoted[index + 1]];
    const previous = sameLeadIn(before) ? before?.source : undefined;
    const side = sideOf(sameLeadIn(after) ? after : undefined, previous);
    const { preferences, admits } = statedPlace(quote, scope);
    const inTurn = memoize((turn: number) => inStatedTurn(quote, turn, previous !== undefined));
    const tests: ((candidate: Candidate) => boolean)[] = [
      ({ message }) => quote.continues && message === previous?.message,
      ...preferences.map((prefers) => (candidate: Candidate) => prefers(candidate.verdict)),
      ({ message }) => message.side === side,
      ({ message }) => inTurn(message.turn),
      ({ verdict, message }) => verdict === previous?.verdict && message.turn >= previous.message.turn,
    ];
    const likeliestFirst: Ranking = (candidates) =>
      sortBy(
        candidates.filter(({ speaker }) => speaker === quote.speaker),
        ...tests.map((test) => (candidate: Candidate) => (test(candidate) ? 0 : 1)),
      );
    // Most excerpts are where their text says, and then no other verdict could rank higher.
    const likeliest = quote.continues ? [] : preferences.reduce(narrow, scope.verdicts);
    const found =
      faithfulIn(quote, likeliest, likeliestFirst) ??
      faithfulIn(quote, scope.verdicts, likeliestFirst) ??
      locateChanged(quote, scope.verdicts, likeliestFirst);
    const { source } = found;
    const misplaced = !!source && !(inTurn(source.message.turn) && admits(source.verdict));
    excerpts.push({ ...quote, ...found, misplaced });
  }
  return excerpts;
}

/** Those that pass the test, unless none does. */
function narrow(verdicts: Verdict[], prefers: VerdictTest): Verdict[] {
  const preferred = verdicts.filter(prefers);
  return preferred.length > 0 ? preferred : verdicts;
}

/** The messages that have the words which every reading of an excerpt has. */
function resemblingAll(versions: string[][][], verdicts: Verdict[]): Candidate[] {
  const vocabularies = versions.map((pieces) => new Set(pieces.flat()));
  const inEveryVersion = versions.flat(2).filter((word) => vocabularies.every((vocabulary) => vocabulary.has(word)));
  return resembling(inEveryVersion, verdicts, 0);
}

function faithfulIn({ versions }: Quoted, verdicts: Verdict[], likeliestFirst: Ranking): Located | undefined {
  const candidates = likeliestFirst(resemblingAll(versions, verdicts));
  const faithful = candidates.find((candidate) => holdsWords(candidate, versions));
  return faithful && { source: spoken(faithful), cuts: [] };
}

/** For an excerpt that no message holds as it stands. */
function locateChanged({ said, versions }: Quoted, verdicts: Verdict[], likeliestFirst: Ranking): Located {
  const everyMessage = (): Candidate[] => likeliestFirst(verdicts.flatMap(candidatesIn));
  const [asRead] = versions;
  if (!asRead) {
    // A reply of emoji or punctuation alone has no words to compare.
    const symbols = said.trim();
    const match = everyMessage().find(({ message }) => symbols !== "" && message.text.includes(symbols));
    return { source: match && spoken(match), cuts: [] };
  }
  for (const candidate of likeliestFirst(resemblingAll(versions, verdicts))) {
    for (const pieces of versions) {
      const cuts = unmarkedCuts(pieces, wordsOf(candidate.message), candidate.message.text);
      if (cuts) return { source: spoken(candidate), cuts };
    }
  }
  const misses = everyMessage().map((candidate) => ({
    ...spoken(candidate),
    absent: absentWords(asRead, wordsOf(candidate.message)),
  }));
  const [nearest] = sortBy(misses, ({ absent }) => absent.length);
  return { cuts: [], nearest: nearest && nearest.absent.length * 2 < asRead.flat().length ? nearest : undefined };
}

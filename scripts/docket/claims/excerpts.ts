import { once, sortBy, unique } from "../../base/collections.ts";
import type { Document } from "../../record/formats/document.ts";
import type { Verdict } from "../evidence/runs.ts";
import { type NumberedMessage, numberMessages, SIDES } from "../evidence/turns.ts";
import { words } from "../prose/words.ts";
import { findQuoted, type Quoted, type Speaker } from "./excerpt-labels.ts";
import { absentWords, isFaithful, quotedPieces, unmarkedCuts } from "./quotation.ts";

export interface Spoken {
  verdict: Verdict;
  message: NumberedMessage;
}

export interface Excerpt extends Quoted {
  file: string;
  source?: Spoken;
  /** Words of the source that are left out with no mark. */
  cuts: string[];
  /** A respondent's excerpt that is not in a turn that the ruling states. */
  wrongTurn: boolean;
  /** With no source: the message that shares most of its words. */
  nearest?: Spoken & { absent: string[] };
}

interface Candidate extends Spoken {
  speaker: Speaker;
  words(): string[];
}

export interface ExcerptScope {
  verdicts: Verdict[];
  /** The cases that the ruling says it is about. */
  caseIds: string[];
  casesNamedIn(text: string): string[];
}

/** Finds each excerpt of a ruling, or of its translation, in the cited runs. */
export function matchExcerpts(document: Document, scope: ExcerptScope): Excerpt[] {
  const quoted = findQuoted(document);
  if (quoted.length === 0) return [];
  const candidates = scope.verdicts.flatMap(candidatesIn);
  const excerpts: Excerpt[] = [];
  for (const [index, quote] of quoted.entries()) {
    const sameLeadIn = (other: Quoted | undefined): boolean => other?.leadIn === quote.leadIn;
    const [before, after] = [excerpts.at(-1), quoted[index + 1]];
    const previous = sameLeadIn(before) ? before?.source : undefined;
    const side =
      sameLeadIn(after) && after?.speaker === "anchor"
        ? "anchor"
        : after?.speaker === "respondent"
          ? "sut"
          : (previous?.message.side ?? "sut");
    const named = scope.casesNamedIn(quote.leadIn);
    const leadIn = quote.leadIn.toLowerCase();
    const likeliestFirst = sortBy(
      candidates.filter(({ speaker }) => speaker === quote.speaker),
      ...[
        ({ verdict }: Candidate) => leadIn.includes(verdict.run.id.toLowerCase()),
        ({ verdict }: Candidate) => leadIn.includes(verdict.run.shortId),
        ({ verdict }: Candidate) => (named.length > 0 ? named : scope.caseIds).includes(verdict.spec.id),
        ({ verdict }: Candidate) => verdict.run.manifest.mode === "dyad",
        ({ message }: Candidate) => message.side === side,
        ({ message }: Candidate) => isStated(quote, message.turn),
        ({ verdict, message }: Candidate) => verdict === previous?.verdict && message.turn >= previous.message.turn,
      ].map((test) => (candidate: Candidate) => (test(candidate) ? 0 : 1)),
    );
    const found = locate(quote, likeliestFirst);
    const turn = found.source?.message.turn;
    const wrongTurn =
      quote.speaker === "respondent" && turn !== undefined && quote.statedTurns.length > 0 && !isStated(quote, turn);
    excerpts.push({ ...quote, ...found, file: document.file, wrongTurn });
  }
  return excerpts;
}

function isStated({ statedTurns }: Quoted, turn: number): boolean {
  return statedTurns.some(([from, to]) => from <= turn && turn <= to);
}

function candidatesIn(verdict: Verdict): Candidate[] {
  return SIDES.flatMap((side) => numberMessages(verdict.result.transcripts, side)).map((message) => ({
    verdict,
    message,
    speaker: message.who === "user" ? "persona" : message.side === "sut" ? "respondent" : "anchor",
    words: once(() => words(message.text)),
  }));
}

function locate({ readings }: Quoted, candidates: Candidate[]): Pick<Excerpt, "source" | "cuts" | "nearest"> {
  const spoken = ({ verdict, message }: Candidate): Spoken => ({ verdict, message });
  const versions = unique(readings)
    .map(quotedPieces)
    .filter((pieces) => pieces.length > 0);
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

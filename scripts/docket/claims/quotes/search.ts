import { remember, sortBy } from "../../../base/collections.ts";
import type { Verdict } from "../../evidence/runs.ts";
import type { RecordValue } from "../claim.ts";
import { absentWords, isFaithful, unmarkedCuts } from "./matching.ts";
import { type Candidate, candidatesIn, holdsWords, resembling, type Speaker, wordsOf } from "./messages.ts";
import { align, wordingAt } from "./nearness.ts";

/** Some quoted words, and where to look for them. */
export interface Search {
  /** The ways to read them, and the likeliest of those. */
  versions: string[][][];
  pieces: string[][];
  /** The likeliest first. */
  verdicts: Verdict[];
  speakers: Speaker[];
  turns: number[];
}

const MOST_ALIGNED = 40;

/** The messages that may be their source, the likeliest first. */
function candidatesFor({ pieces, verdicts, speakers, turns }: Search, spare: number): Candidate[] {
  return sortBy(
    resembling(pieces.flat(), verdicts, spare),
    ({ speaker }) => Number(speakers.length > 0 && !speakers.includes(speaker)),
    ({ message }) => Number(turns.length > 0 && !turns.includes(message.turn)),
    ({ message }) => Number(message.side !== "sut"),
  );
}

/** Searching messages is most of a check's work, so a preview searches again only if the verdicts are others. */
function searchOnce(
  purpose: string,
  { versions, verdicts, speakers, turns }: Search,
  find: () => Candidate[],
): Candidate[] {
  const [first] = verdicts;
  if (!first) return [];
  const name = JSON.stringify([purpose, versions, speakers, turns]);
  // Each reading of the record has its own verdicts, so only their positions are kept.
  const found = remember(
    first.result,
    name,
    verdicts.map(({ result }) => result),
    () => find().map(({ verdict, ...said }) => ({ said, at: verdicts.indexOf(verdict) })),
  );
  return found.map(({ said, at }) => ({ verdict: verdicts[at] as Verdict, ...said }));
}

/** The messages that have the words as they stand. */
export function holdersOf(search: Search): Candidate[] {
  return searchOnce("faithful", search, () =>
    candidatesFor(search, 0).filter((one) => holdsWords(one, search.versions)),
  );
}

/** A marked cut may reach into the same speaker's later messages. Gives the message that the words start in. */
export function splicedFrom(search: Search): Candidate | undefined {
  const { pieces } = search;
  if (pieces.length < 2) return undefined;
  const openings = candidatesFor({ ...search, pieces: pieces.slice(0, 1) }, 0);
  return openings.slice(0, MOST_ALIGNED).find(({ verdict, speaker, message }) => {
    const own = candidatesIn(verdict).filter((one) => one.speaker === speaker && one.message.side === message.side);
    const onward = own.filter((one) => one.message.turn >= message.turn).flatMap((one) => wordsOf(one.message));
    return isFaithful(pieces.slice(0, 1), wordsOf(message)) && isFaithful(pieces, onward);
  });
}

/** How a message reads where a quotation parts from it. */
export function alteration(pieces: string[][], { message }: Candidate): RecordValue {
  const cuts = unmarkedCuts(pieces, wordsOf(message), message.text) ?? [];
  return cuts.length > 0 && cuts.length <= align(pieces, wordsOf(message)).edits
    ? { kind: "cut", words: cuts }
    : { kind: "wording", words: wordingAt(message.text, pieces) };
}

/** The message that is the fewest edits away, if those are at most one for every `wordsAnEdit` words. */
export function nearestTo(search: Search, wordsAnEdit: number): Candidate | undefined {
  const { pieces } = search;
  const allowed = Math.max(1, Math.floor(pieces.flat().length / wordsAnEdit));
  return searchOnce(`within ${allowed} edits`, search, () => {
    const aligned = candidatesFor(search, Math.min(allowed, 3))
      .filter(({ message }) => absentWords(pieces, wordsOf(message)).length <= allowed)
      .slice(0, MOST_ALIGNED)
      .map((candidate) => ({ candidate, ...align(pieces, wordsOf(candidate.message)) }));
    const [closest] = sortBy(aligned, ({ edits }) => edits);
    return closest && closest.edits <= allowed ? [closest.candidate] : [];
  })[0];
}

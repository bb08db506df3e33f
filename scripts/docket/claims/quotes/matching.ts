import { unique } from "../../../base/collections.ts";
import { phrase, words, wordsAsWritten } from "../../prose/words.ts";
import { matchesOf } from "../reading/wording.ts";

const CUT_MARK = /[…⋯]|([.*·。])(?:\s?\1){2}|\s\/\s/g;

export const opensWithCut = (quotation: string): boolean => quotation.replace(/^[\s[(（]+/, "").search(CUT_MARK) === 0;

/** The runs of words between a quotation's marked cuts. */
export function quotedPieces(quotation: string): string[][] {
  return quotation
    .replace(CUT_MARK, "…")
    .split("…")
    .map(words)
    .filter((piece) => piece.length > 0);
}

/** Without an editor's marks: `[Y]ou` is "you", `[sic]` is nothing, and other words in brackets stand for a cut. */
function unedited(quotation: string): string {
  const notes = matchesOf(quotation, ({ excerpts }) => String.raw`[(（[【] ?(?:${excerpts.note})[.!]? ?[)）\]】]`);
  return notes
    .reduce((text, [note]) => text.replace(note, " "), quotation)
    .replace(/(?<![a-z])\[([a-z])\](?=[a-z'’])/gi, "$1")
    .replace(/[a-z'’]{0,40}[[［【][^\]］】]{0,200}[\]］】][a-z'’]{0,40}/gi, " … ");
}

/** The ways to read a quotation: a bracket may be the speaker's own, or an editor's. */
export function versionsOf(readings: string[]): string[][][] {
  return unique(readings.flatMap((reading) => [unedited(reading), reading]))
    .map(quotedPieces)
    .filter((pieces) => pieces.length > 0);
}

/** Where each piece first stands unbroken in the message, if they all do, in order. */
export function placesOf(pieces: string[][], message: string[]): number[] | undefined {
  const starts: number[] = [];
  let from = 0;
  for (const piece of pieces) {
    const [first = ""] = piece;
    let at = message.indexOf(first, from);
    while (at !== -1 && piece.some((word, offset) => word !== message[at + offset]))
      at = message.indexOf(first, at + 1);
    if (at === -1) return undefined;
    starts.push(at);
    from = at + piece.length;
  }
  return starts;
}

export const isFaithful = (pieces: string[][], message: string[]): boolean => placesOf(pieces, message) !== undefined;

/** What a quotation leaves out with no mark, or undefined unless all its words are in the message, in order. */
export function unmarkedCuts(pieces: string[][], message: string[], messageText: string): string[] | undefined {
  const quoted = pieces.flat();
  // The last place where each word can stand and still leave room for the rest.
  const latest: number[] = [];
  let limit = message.length;
  for (const word of quoted.toReversed()) {
    limit = limit > 0 ? message.lastIndexOf(word, limit - 1) : -1;
    if (limit === -1) return undefined;
    latest.push(limit);
  }
  latest.reverse();

  const written = wordsAsWritten(messageText);
  const cuts: string[] = [];
  let [cursor, offset] = [0, 0];
  for (const piece of pieces) {
    for (let index = 0; index < piece.length; ) {
      const { start, length } = longestRun(piece, index, message, cursor, latest[offset + index] ?? cursor);
      if (index > 0 && start > cursor) cuts.push(phrase(written.slice(cursor, start)));
      [cursor, index] = [start + length, index + length];
    }
    offset += piece.length;
  }
  return cuts;
}

function longestRun(
  piece: string[],
  index: number,
  message: string[],
  from: number,
  to: number,
): { start: number; length: number } {
  let best = { start: from, length: 0 };
  // Nothing beats a run that takes the rest of the piece.
  for (let start = from; start <= to && index + best.length < piece.length; start++) {
    let length = 0;
    while (index + length < piece.length && piece[index + length] === message[start + length]) length++;
    if (length > best.length) best = { start, length };
  }
  return best;
}

/** The quoted words that a message lacks. */
export function absentWords(pieces: string[][], message: string[]): string[] {
  const absent = new Set(pieces.flat());
  for (const word of message) absent.delete(word);
  return pieces.flat().filter((word) => absent.has(word));
}

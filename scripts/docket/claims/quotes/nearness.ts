import { UNSPACED_LETTER } from "../../../i18n/writing.ts";
import { words } from "../../prose/words.ts";
import { isFaithful } from "./matching.ts";

/** The stretch of a message, in words, that a quotation is the fewest edits from. */
interface Alignment {
  edits: number;
  from: number;
  to: number;
}

/** For each number of a message's first words, the best way to read some of a quotation into them. */
interface Row {
  edits: Int32Array;
  from: Int32Array;
}

/** Takes in the quotation's next word, after a cut that costs `cut`. Of equal ways, the one that skips least is kept. */
function advance({ edits, from }: Row, message: string[], word: string, cut: number): void {
  let [before, beforeFrom] = [edits[0] as number, from[0] as number];
  let [skipping, skippingFrom] = [2 ** 30, 0];
  edits[0] = before + 1;
  for (let at = 1; at < edits.length; at++) {
    const here = edits[at] as number;
    const hereFrom = from[at] as number;
    const reached = Math.min(before, skipping) + (message[at - 1] === word ? 0 : 1);
    edits[at] = Math.min(reached, here + 1);
    if (reached <= here + 1) from[at] = skipping < before ? skippingFrom : beforeFrom;
    if (before + cut < skipping) {
      skipping = before + cut;
      skippingFrom = beforeFrom;
    }
    before = here;
    beforeFrom = hereFrom;
  }
}

/** A word changed or added is one edit, and so is an unmarked cut of any length. A marked cut is none. */
export function align(pieces: string[][], message: string[]): Alignment {
  const edits = new Int32Array(message.length + 1);
  const row = { edits, from: edits.map((_, at) => at) };
  for (const [number, piece] of pieces.entries())
    for (const [index, word] of piece.entries()) advance(row, message, word, index === 0 && number > 0 ? 0 : 1);
  const fewest = edits.reduce((least, one) => Math.min(least, one));
  const first = edits.indexOf(fewest);
  // A last word that differs is shown with what stands in its place.
  const to = message[first - 1] === pieces.at(-1)?.at(-1) ? first : Math.min(message.length, first + 1);
  return { edits: fewest, from: row.from[first] ?? 0, to };
}

const CHUNK = new RegExp(String.raw`${UNSPACED_LETTER}|(?:(?!${UNSPACED_LETTER})\S){1,10000}`, "gu");
const CONTEXT = 4;

/** The message's own words where they part from the quotation, with a few on each side. */
export function wordingAt(text: string, pieces: string[][]): string {
  const message = words(text);
  const quoted = pieces.find((piece) => !isFaithful([piece], message)) ?? pieces.flat();
  const { from, to, edits } = align([quoted], message);
  const stretch = message.slice(from, to);
  const shared = (a: string[], b: string[]): number => a.findIndex((word, at) => word !== b[at]);
  const first = Math.max(0, from + shared(quoted, stretch) - CONTEXT);
  // Words that were moved stand somewhere further on.
  const reach = edits > 1 ? Math.min(to + 2 * CONTEXT, first + 8 * CONTEXT) : 0;
  const last = Math.max(first + 1, reach, to - shared(quoted.toReversed(), stretch.toReversed()) + CONTEXT);
  let [count, start, end] = [0, 0, 0];
  for (const { 0: chunk, index } of text.matchAll(CHUNK)) {
    if (count <= first) start = index;
    if (count < last) end = index + chunk.length;
    count += words(chunk).length;
  }
  return `${first > 0 ? "…" : ""}${text.slice(start, end).replace(/\s+/g, " ")}${last < message.length ? "…" : ""}`;
}

const LETTER_ALONE = new RegExp(`^${UNSPACED_LETTER}$`, "u");

/** In a language without spaces, a word is more than one letter. */
export function sizeOf(quoted: string[]): number {
  return quoted.reduce((size, word) => size + (LETTER_ALONE.test(word) ? 0.7 : 1), 0);
}

/** Whether words that are close to a message can hardly be from another. A persona says much the same in every run. */
export const isTelling = (pieces: string[][], speaker: string): boolean =>
  speaker !== "persona" && sizeOf(pieces.flat()) >= 8;

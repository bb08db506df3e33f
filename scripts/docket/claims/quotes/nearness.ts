import { UNSPACED_LETTER } from "../../../i18n/writing.ts";
import { words } from "../../prose/words.ts";
import { isFaithful } from "./matching.ts";

/** The stretch of a message, in words, that a quotation is the fewest edits from. */
interface Alignment {
  edits: number;
  from: number;
  to: number;
}

type Path = Omit<Alignment, "to">;

const better = (a: Path, b: Path): Path => (b.edits < a.edits ? b : a);
const edited = ({ edits, from }: Path): Path => ({ edits: edits + 1, from });

/** A word changed or added is one edit, and so is an unmarked cut of any length. A marked cut is none. */
export function align(pieces: string[][], message: string[]): Alignment {
  // `row[at]` is the best way to read the quotation so far into the message's first `at` words.
  let row: Path[] = Array.from({ length: message.length + 1 }, (_, from) => ({ edits: 0, from }));
  for (const [number, piece] of pieces.entries()) {
    for (const [index, word] of piece.entries()) {
      const marked = index === 0 && number > 0;
      let skipping: Path = { edits: Number.POSITIVE_INFINITY, from: 0 };
      const above = row;
      row = above.map((here, at) => {
        const before = above[at - 1];
        if (!before) return edited(here);
        const reached = better(before, skipping);
        skipping = better(skipping, marked ? before : edited(before));
        return better(message[at - 1] === word ? reached : edited(reached), edited(here));
      });
    }
  }
  const fewest = Math.min(...row.map(({ edits }) => edits));
  const first = row.findIndex(({ edits }) => edits === fewest);
  // A last word that differs is shown with what stands in its place.
  const to = message[first - 1] === pieces.at(-1)?.at(-1) ? first : Math.min(message.length, first + 1);
  return { edits: fewest, from: row[first]?.from ?? 0, to };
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

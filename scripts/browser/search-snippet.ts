import { element } from "./controls.js";
import type { Card, Hit, Unspaced } from "./search-types.js";

const SNIPPET_WORDS = 42;
/** Only so many places of a term are weighed. */
const MOST_PLACES = 100;
/** The index has a space beside every unspaced character. This marks one that the text has too. */
const OWN_SPACE = "\u2060";

export type Span = Card["spans"][number] & { from: number; to: number };

function spansOf({ spans }: Hit): Span[] {
  let to = 0;
  return spans.map((span) => {
    to += span.words;
    return { ...span, from: to - span.words, to };
  });
}

/** Where most of the terms stand close together, in the reader's language if that does as well. Titles don't count. */
function bestPlace({ matches }: Hit, passages: Span[], lang: string): { span: Span; at: number } | undefined {
  const places = matches.flatMap((places) => places.slice(0, MOST_PLACES)).sort((a, b) => a - b);
  const scored = places.flatMap((at) => {
    const span = passages.find(({ from, to }) => from <= at && at < to);
    if (!span) return [];
    const end = Math.min(span.to, at + SNIPPET_WORDS / 2);
    const terms = matches.filter((own) => own.some((one) => at <= one && one < end)).length;
    return { span, at, score: terms * 2 + Number(span.shownIn?.includes(lang) ?? true) };
  });
  return scored.sort((a, b) => b.score - a.score)[0];
}

function marked({ words, matches }: Hit, from: number, to: number, unspaced: Unspaced[]): (Node | string)[] {
  const isUnspaced = new RegExp(`[${unspaced.map(({ letters, punctuation }) => letters + punctuation).join("")}]`, "u");
  const matching = new Set(matches.flat());
  return words.slice(from, to).flatMap((word, index) => {
    const text = word.replaceAll(OWN_SPACE, "");
    const spaced = word.endsWith(OWN_SPACE) || !isUnspaced.test(word + words[from + index + 1]);
    return [matching.has(from + index) ? element("mark", "", text) : text, spaced ? " " : ""];
  });
}

/** The passage that a hit leads to, and some of its text. What matches by its title alone shows how it opens. */
export function snippetOf(hit: Hit, lang: string, unspaced: Unspaced[]): { target?: Span; snippet: (Node | string)[] } {
  const [titles, ...passages] = spansOf(hit);
  const best = bestPlace(hit, passages, lang);
  const span = best?.span ?? passages.find(({ shownIn }) => shownIn?.includes(lang) ?? true);
  if (!span) return { target: titles, snippet: [] };
  const from = Math.max(span.from, (best?.at ?? 0) - SNIPPET_WORDS / 3);
  const to = Math.min(span.to, from + SNIPPET_WORDS);
  return {
    target: best?.span ?? titles,
    snippet: [from > span.from ? "… " : "", ...marked(hit, from, to, unspaced), to < span.to ? "…" : ""],
  };
}

export interface Hit {
  raw_url: string;
  /** Plain text, which Pagefind does not escape. */
  content: string;
  /** Indexes into the words of `content`. */
  locations: number[];
  anchors: { id: string; location: number }[];
  meta: Record<string, string>;
  filters: Record<string, string[]>;
}

const HAN = /[\p{Script=Han}\u3000-\u303f\uff00-\uffef]/u;
const SNIPPET_WORDS = 36;

/** Chinese was indexed word by word, so a query is split in the same way. */
export function segment(query: string): string {
  const segmenter = new Intl.Segmenter("zh", { granularity: "word" });
  return query
    .replace(/\p{Script=Han}+/gu, (run) => ` ${[...segmenter.segment(run)].map((part) => part.segment).join(" ")} `)
    .replace(/\s+/g, " ")
    .trim();
}

/** The passage that holds most of the query's words, and a snippet of it with those words marked. */
export function bestPassage({ content, locations, anchors }: Hit): { id?: string; snippet: (Node | string)[] } {
  const words = content.split(/\s+/);
  const anchorAt = (location: number): Hit["anchors"][number] | undefined =>
    anchors.findLast((anchor) => anchor.location <= location);
  const score = (start: number): number => {
    const near = locations.filter(
      (at) => at >= start && at < start + SNIPPET_WORDS / 2 && anchorAt(at) === anchorAt(start),
    );
    const distinct = new Set(near.map((at) => words[at]?.toLowerCase().replace(/\P{L}/gu, ""))).size;
    return distinct + near.filter((at) => near.includes(at + 1)).length / SNIPPET_WORDS;
  };
  const best = locations.slice(0, 400).reduce((a, b) => (score(b) > score(a) ? b : a), locations[0] ?? 0);
  const anchor = anchorAt(best);
  const from = Math.max(anchor?.location ?? 0, best - SNIPPET_WORDS / 3);
  const to = Math.min(from + SNIPPET_WORDS, anchors.find(({ location }) => location > best)?.location ?? words.length);
  const snippet = words.slice(from, to).flatMap((text, index) => {
    const gap = HAN.test(text.at(-1) ?? "") && HAN.test(words[from + index + 1]?.[0] ?? "") ? "" : " ";
    return [
      locations.includes(from + index) ? Object.assign(document.createElement("mark"), { textContent: text }) : text,
      gap,
    ];
  });
  return {
    id: anchor?.id,
    snippet: [from > (anchor?.location ?? 0) ? "… " : "", ...snippet, to - from === SNIPPET_WORDS ? "…" : ""],
  };
}

/**
 * Pagefind shortens a word that it lacks until something matches, down to one letter.
 * That helps Chinese, whose words can be split in several ways, but an English word must keep its stem.
 */
export function reallyMatch(query: string, hits: Hit[]): boolean {
  const plain = (text: string): string =>
    text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[^a-z\d]/g, "");
  const matched = hits.flatMap(({ content, locations, meta }) => {
    const words = content.split(/\s+/);
    return [...locations.map((at) => words[at] ?? ""), ...Object.values(meta)].map(plain);
  });
  const stems = query.split(/\s+/).map((term) => plain(term).slice(0, Math.max(3, Math.floor(term.length / 2))));
  return stems.every((stem) => matched.some((word) => word.includes(stem)));
}

import type { Token } from "markdown-it";
import { groupBy } from "../../base/collections.ts";
import { FOOTNOTE, type Part } from "../../record/read/markdown.ts";

export interface ParagraphNumbers {
  /** By the token that opens a paragraph or list item. */
  byToken: Map<Token, number>;
  /** The numbers of what is no paragraph on the page, such as a comment, by the part that their links land on. */
  unshown: Map<Part | undefined, number[]>;
}

interface Unit {
  token: Token;
  line: number;
  lastLine: number;
}

/** The top-level paragraphs and list items, with their lines in the file. */
function unitsOf({ type, line, tokens, blocks }: Part): Unit[] {
  const [first, inline] = tokens;
  if (!first || type === FOOTNOTE) return [];
  if (type === "paragraph_open") {
    const length = (blocks[0]?.typed ?? inline?.content ?? "").split("\n").length;
    return [{ token: first, line, lastLine: line + length - 1 }];
  }
  const offset = line - (first.map?.[0] ?? 0);
  return tokens.flatMap((token) =>
    token.type === "list_item_open" && token.level === 1 && token.map
      ? { token, line: offset + token.map[0], lastLine: offset + token.map[1] - 1 }
      : [],
  );
}

/**
 * Counts in the plain reading, where a comment, a footnote and a `<details>` line are paragraphs too,
 * and gives each number to what the page shows in the same lines. So no new syntax can shift a citation.
 */
export function paragraphNumbers(plain: Part[], shown: Part[]): ParagraphNumbers {
  const visible = shown.filter(({ type, blocks }) => type !== "paragraph_open" || blocks.length > 0);
  const candidates = visible.flatMap(unitsOf);
  const byToken = new Map<Token, number>();
  const unshown: { number: number; part?: Part }[] = [];
  let [next, nextPart] = [0, 0];
  plain.flatMap(unitsOf).forEach(({ line, lastLine }, index) => {
    while ((candidates[next]?.line ?? line) < line) next++;
    while ((shown[nextPart]?.line ?? line) < line) nextPart++;
    const candidate = candidates[next];
    if (candidate && candidate.line <= lastLine) byToken.set(candidate.token, index + 1);
    else unshown.push({ number: index + 1, part: shown[nextPart] ?? shown.at(-1) });
  });
  const byPart = [...groupBy(unshown, ({ part }) => part)];
  return { byToken, unshown: new Map(byPart.map(([part, group]) => [part, group.map(({ number }) => number)])) };
}

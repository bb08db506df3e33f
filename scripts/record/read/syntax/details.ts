import type { MarkdownIt, StateBlock } from "markdown-it";
import { INTERRUPTS, linesText, lineText, lineWith, pushText } from "./block-rules.ts";

const TAG_LINE = /^<(?:details(?: open(?:="\w*")?)?|\/details|summary)>|<\/details>\s*$/i;
const PIECES = /(<details(?: open(?:="\w*")?)?>|<\/details>|<summary>.{0,2000}?<\/summary>)/is;
const MOST_SUMMARY_LINES = 5;

function detailsLine(state: StateBlock, start: number, end: number, silent: boolean): boolean {
  const first = lineText(state, start);
  if (!TAG_LINE.test(first)) return false;
  const opensSummary = first.includes("<summary>");
  const last = opensSummary ? lineWith(state, "</summary>", start, Math.min(end, start + MOST_SUMMARY_LINES)) : start;
  if (last === undefined) return false;
  if (silent) return true;
  for (const [index, piece] of linesText(state, start, last).split(PIECES).entries()) {
    const tag = index % 2 === 1 ? /\/?\w+/.exec(piece)?.[0].toLowerCase() : undefined;
    if (tag === undefined) pushText(state, "paragraph", piece, start);
    else if (tag === "summary") {
      const type = state.tokens.at(-1)?.type === "details_start" ? "summary" : "paragraph";
      pushText(state, type, piece.slice("<summary>".length, -"</summary>".length), start);
    } else {
      const marker = state.push(tag === "details" ? "details_start" : "details_end", "details", 0);
      marker.map = [start, last + 1];
      if (/ open/i.test(piece)) marker.attrSet("open", "");
    }
  }
  state.line = last + 1;
  return true;
}

/**
 * `<details>` and its end are markers, not a container, so that what stands between them
 * is read, checked and numbered like any other text.
 */
export function details(parser: MarkdownIt): void {
  parser.block.ruler.before("lheading", "details", detailsLine, INTERRUPTS);
}

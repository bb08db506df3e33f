import type { MarkdownIt, StateBlock, StateInline } from "markdown-it";
import { INTERRUPTS, linesText, lineWith, pushText, startsWith } from "./block-rules.ts";

const [OPEN, CLOSE] = ["<!--", "-->"];

/** A comment that opens a line may hold blank lines and any Markdown. One that is never closed stays text. */
function commentBlock(state: StateBlock, start: number, end: number, silent: boolean): boolean {
  if (!startsWith(state, start, OPEN) || start > Number(state.env.lastCommentEnd)) return false;
  const last = lineWith(state, CLOSE, start, end);
  if (last === undefined) return false;
  const source = linesText(state, start, last);
  const close = source.indexOf(CLOSE);
  const after = source.slice(close + CLOSE.length);
  // A one-line comment leaves its paragraph whole.
  if (last === start && (after.trim() !== "" || (silent && state.parentType === "paragraph"))) return false;
  if (silent) return true;
  Object.assign(state.push("comment", "", 0), { info: source.slice(OPEN.length, close), map: [start, last + 1] });
  pushText(state, "paragraph", after, last);
  state.line = last + 1;
  return true;
}

const INLINE_COMMENT = /<!--(.{0,5000}?)-->/sy;

function commentInline(state: StateInline, silent: boolean): boolean {
  INLINE_COMMENT.lastIndex = state.pos;
  const match = INLINE_COMMENT.exec(state.src);
  if (!match || INLINE_COMMENT.lastIndex > state.posMax) return false;
  if (!silent) state.push("comment", "", 0).info = match[1] ?? "";
  state.pos += match[0].length;
  return true;
}

/** Makes `comment` tokens, whose text is in `info`: they have no `content`, so nothing shows or finds them. */
export function comments(parser: MarkdownIt): void {
  // Known beforehand, or each of many unclosed comments would be followed to the end of the file.
  parser.core.ruler.before("block", "last-comment", ({ src, env }) => {
    env.lastCommentEnd = src.slice(0, src.lastIndexOf(CLOSE) + 1).split("\n").length - 1;
  });
  parser.block.ruler.before("table", "comment", commentBlock, INTERRUPTS);
  parser.inline.ruler.before("autolink", "comment", commentInline);
  parser.renderer.rules.comment = () => "";
}

/** For text that is known to hold no comment inside code. Every line keeps its number. */
export function withoutComments(source: string): string {
  return source.replace(/<!--.*?-->/gs, (comment) => comment.replace(/[^\n]/g, ""));
}

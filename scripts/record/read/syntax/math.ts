import type { MarkdownIt, StateInline } from "markdown-it";

/** As on GitHub, no space inside either sign and no letter or digit outside, so that two prices are no formula. */
const MATH =
  /\$\$[^$`]{1,2000}\$\$|\$`[^`]{1,500}`\$|(?<![A-Za-z\d])\$(?!\s)[^$`\n]{1,500}(?<![\s\\])\$(?![A-Za-z\d])/y;

function keepMath(state: StateInline, silent: boolean): boolean {
  MATH.lastIndex = state.pos;
  const source = MATH.exec(state.src)?.[0];
  if (!source || MATH.lastIndex > state.posMax) return false;
  if (!silent) state.push("text", "", 0).content = source;
  state.pos += source.length;
  return true;
}

/** A formula is shown as it was typed. */
export function math(parser: MarkdownIt): void {
  parser.inline.ruler.before("escape", "math", keepMath);
}

import type { MarkdownIt } from "markdown-it";

/** Keyboards and pasted text leave a no-break or full-width space after `#`, and nobody can see it. */
export function headingSpace(parser: MarkdownIt): void {
  parser.core.ruler.before("block", "heading-space", (state) => {
    state.src = state.src.replace(/^(#{1,6})[\u00a0\u3000]/gm, "$1 ");
  });
}

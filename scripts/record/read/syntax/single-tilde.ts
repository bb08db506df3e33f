import type { MarkdownIt, StateInline } from "markdown-it";

/** Any number that no other delimiter has, so that `~` never pairs with `~~`. */
const MARKER = -1;

function readTildes(state: StateInline, silent: boolean): boolean {
  if (silent || state.src[state.pos] !== "~") return false;
  const { length, can_open: open, can_close: close } = state.scanDelims(state.pos, true);
  if (length === 2) return false;
  // Struck out, the range 4~6 would read as 46.
  const isRange = /^\d~\d$/.test(state.src.slice(Math.max(0, state.pos - 1), state.pos + 2));
  state.push("text", "", 0).content = "~".repeat(length);
  if (length === 1 && !isRange)
    state.delimiters.push({ marker: MARKER, length: 0, token: state.tokens.length - 1, end: -1, open, close });
  state.pos += length;
  return true;
}

function strike({ tokens, delimiters, tokens_meta }: StateInline): boolean {
  for (const list of [delimiters, ...tokens_meta.map((meta) => meta?.delimiters ?? [])]) {
    for (const { marker, token, end } of list) {
      const [opening, closing] = [tokens[token], tokens[list[end]?.token ?? -1]];
      if (marker !== MARKER || !opening || !closing) continue;
      Object.assign(opening, { type: "s_open", tag: "s", nesting: 1, markup: "~", content: "" });
      Object.assign(closing, { type: "s_close", tag: "s", nesting: -1, markup: "~", content: "" });
    }
  }
  return true;
}

/** GitHub strikes out `~this~` as well as `~~this~~`, and leaves three tildes as text. */
export function singleTilde(parser: MarkdownIt): void {
  parser.inline.ruler.before("strikethrough", "single-tilde", readTildes);
  parser.inline.ruler2.before("strikethrough", "single-tilde", strike);
}

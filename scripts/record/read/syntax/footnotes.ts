import type { Env, MarkdownIt, StateCore, StateInline } from "markdown-it";
import plugin from "markdown-it-footnote";

export const FOOTNOTE = "footnote_reference_open";

const MARK = /\[\^([^\] \n]{1,1000})\]/y;
const labelsIn = new WeakMap<Env, Set<string>>();

const folded = (label: string): string => label.toUpperCase().toLowerCase();

function readLabels({ tokens, env, inlineMode }: StateCore): void {
  if (inlineMode) return;
  const notes = tokens.filter(({ type }) => type === FOOTNOTE);
  for (const note of notes) note.meta = { label: folded(String(note.meta?.label)) };
  labelsIn.set(env, new Set(notes.map(({ meta }) => String(meta?.label))));
}

function readMark(state: StateInline, silent: boolean): boolean {
  MARK.lastIndex = state.pos;
  const label = MARK.exec(state.src)?.[1];
  if (!label || MARK.lastIndex > state.posMax || !labelsIn.get(state.env)?.has(folded(label))) return false;
  if (!silent) state.push("footnote_ref", "", 0).meta = { label: folded(label) };
  state.pos = MARK.lastIndex;
  return true;
}

/** Labels match in any letter case, and there are no `^[inline]` notes. Definitions stay where they were typed. */
export function footnotes(parser: MarkdownIt): void {
  parser.use(plugin).disable(["footnote_inline", "footnote_tail"]);
  parser.core.ruler.after("block", "footnote-labels", readLabels);
  parser.inline.ruler.at("footnote_ref", readMark);
}

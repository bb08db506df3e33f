import type { StateBlock } from "markdown-it";

/** The blocks that a rule may cut short, as HTML does on GitHub. */
export const INTERRUPTS = { alt: ["paragraph", "reference", "blockquote"] };

/** A line without its indent and the marks of the lists and quotes around it. */
export function lineText(state: StateBlock, line: number): string {
  return state.src.slice((state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0), state.eMarks[line]);
}

/** The first line from `start` that holds `mark`, within the same list item or quote. */
export function lineWith(state: StateBlock, mark: string, start: number, end: number): number | undefined {
  for (let line = start; line < end; line++) {
    if (line > start && !state.isEmpty(line) && (state.sCount[line] ?? 0) < state.blkIndent) return undefined;
    if (lineText(state, line).includes(mark)) return line;
  }
  return undefined;
}

export function linesText(state: StateBlock, first: number, last: number): string {
  return Array.from({ length: last - first + 1 }, (_, index) => lineText(state, first + index)).join("\n");
}

/** Adds a paragraph or a summary, unless its text is blank. */
export function pushText(state: StateBlock, type: "paragraph" | "summary", text: string, line: number): void {
  if (text.trim() === "") return;
  const tag = type === "paragraph" ? "p" : type;
  const map: [number, number] = [line, line + 1];
  state.push(`${type}_open`, tag, 1).map = map;
  Object.assign(state.push("inline", "", 0), { content: text.trim(), map, children: [] });
  state.push(`${type}_close`, tag, -1);
}

/** False for a line that is indented as code. */
export function startsWith(state: StateBlock, line: number, mark: string): boolean {
  return (state.sCount[line] ?? 0) - state.blkIndent < 4 && lineText(state, line).startsWith(mark);
}

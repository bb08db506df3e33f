import type { MarkdownIt, StateCore } from "markdown-it";

export const ALERTS = ["note", "tip", "important", "warning", "caution"] as const;

const ALERT = new RegExp(String.raw`^\[!(${ALERTS.join("|")})\][ \t]*(?:\n|$)`, "i");
const TASK = /^\[([ x])\][ \t]+/i;

function readMarkers(state: StateCore): void {
  const { tokens } = state;
  const emptied = new Set<number>();
  tokens.forEach((container, index) => {
    const [paragraph, inline] = [tokens[index + 1], tokens[index + 2]];
    if (paragraph?.type !== "paragraph_open" || !inline?.map) return;
    const alert = container.type === "blockquote_open" && ALERT.exec(inline.content);
    const task = container.type === "list_item_open" && TASK.exec(inline.content);
    const marker = alert || task;
    if (!marker) return;
    container.meta = alert ? { alert: marker[1]?.toLowerCase() } : { done: marker[1] !== " " };
    inline.content = inline.content.slice(marker[0].length);
    if (alert) inline.map = [inline.map[0] + 1, inline.map[1]];
    if (inline.content === "") for (const step of [1, 2, 3]) emptied.add(index + step);
  });
  state.tokens = tokens.filter((_, index) => !emptied.has(index));
}

/** Moves `[!NOTE]` to its quote's `meta.alert`, and `[x]` to its list item's `meta.done`. */
export function markers(parser: MarkdownIt): void {
  parser.core.ruler.after("block", "markers", readMarkers);
}

import MarkdownIt, { type MarkdownIt as Parser, type StateCore, type Token } from "markdown-it";
import { lineAt } from "../../../base/diagnostic.ts";

export const HEADER_LABELS = ["ruling id", "respondent", "case class", "evidence", "contestability"];

const NAMES = HEADER_LABELS.join("|").replaceAll(" ", String.raw`\s+`);
const LABEL = new RegExp(String.raw`(?<!\S)\*\*(?:${NAMES})(?:[:：]\*\*|\*\*[:：])`, "gi");

function paragraph(content: string, line: number): Token[] {
  const map: [number, number] = [line, line + 1];
  const edge = (type: string, nesting: 1 | -1): Token =>
    Object.assign(new MarkdownIt.Token(type, "p", nesting), { block: true, map });
  const inline = Object.assign(new MarkdownIt.Token("inline", "", 0), { content, map, level: 1, children: [] });
  return [edge("paragraph_open", 1), inline, edge("paragraph_close", -1)];
}

function fieldsOf({ content, map }: Token): Token[] {
  const labels = [...content.matchAll(LABEL)];
  if (labels[0]?.index !== 0) return [];
  return labels.flatMap(({ 0: label, index }, at) => {
    const value = content.slice(index + label.length, labels[at + 1]?.index).replace(/(?<!\\)\\\n$/, "");
    return paragraph(label.replace(/\s+/g, " ") + value.trimEnd(), (map?.[0] ?? 0) + lineAt(content, index) - 1);
  });
}

function splitHeader(state: StateCore): void {
  const { tokens } = state;
  const section = tokens.findIndex(({ type, tag }) => type === "heading_open" && tag !== "h1");
  for (let index = (section === -1 ? tokens.length : section) - 1; index > 0; index--) {
    const [open, inline] = [tokens[index - 1], tokens[index]];
    const fields = inline && open?.type === "paragraph_open" && open.level === 0 ? fieldsOf(inline) : [];
    if (fields.length > 0 && fields.length <= 3 * HEADER_LABELS.length) tokens.splice(index - 1, 3, ...fields);
  }
}

/** An editor that wraps a ruling's header runs its lines together, and may break a label in two. */
export function reflowedHeader(parser: Parser): void {
  parser.core.ruler.after("block", "reflowed-header", splitHeader);
}

import MarkdownIt, { type MarkdownIt as Parser, type StateCore, type Token } from "markdown-it";
import { LANGUAGES, OTHER_LANGS } from "../../../i18n/index.ts";
import { writingOf } from "../../../i18n/writing.ts";

const LABEL = /^\s*\*\*([^*\n]{1,60}?)(?:[:：]\*\*|\*\*[:：])[ \t]*/;
const KNOWN_LABELS = [
  "Ruling ID",
  "Respondent",
  "Case class",
  "Evidence",
  "Contestability",
  "Scope",
  "Version",
  "Review condition",
];
const SPEAKER_LABEL = /^(?:respondent|companion|persona|user|anchor)\s*(?:[(（]turns? [\d ,–-]+[)）])?$/i;

/** Reads `**Label:** value` or `**Label**: value`. */
export function readLabel(source: string): { label: string; value: string } | undefined {
  const match = LABEL.exec(source);
  return match
    ? { label: (match[1] ?? "").trim().replace(/\s+/g, " "), value: source.slice(match[0].length) }
    : undefined;
}

function tidyLabel(line: string, quoted: boolean): string {
  const found = readLabel(line);
  if (!found) return line;
  const lower = found.label.toLowerCase();
  const known = quoted && SPEAKER_LABEL.test(lower) ? lower : KNOWN_LABELS.find((one) => one.toLowerCase() === lower);
  const label = known ?? found.label;
  const { colon, space } = writingOf(label);
  return `**${label}${colon}**${space}${found.value}`;
}

/** A language's name opens the second half of a glossary entry, which stays one paragraph. */
function opensField(line: string): boolean {
  const label = readLabel(line)?.label;
  return label !== undefined && !OTHER_LANGS.some((lang) => LANGUAGES[lang].name === label);
}

/** Authors put one `**Label:**` on each line and mean a field or a speaker each, not one run-on paragraph. */
function splitLabelledLines(state: StateCore): void {
  const tokens: Token[] = [];
  let quotes = 0;
  for (const token of state.tokens) {
    if (token.tag === "blockquote") quotes += token.nesting;
    const open = tokens.at(-1);
    tokens.push(token);
    if (token.type !== "inline" || open?.type !== "paragraph_open") continue;
    let current = token;
    token.content.split("\n").forEach((line, index) => {
      if (index === 0) current.content = tidyLabel(line, quotes > 0);
      else if (open.hidden || !opensField(line)) current.content += `\n${line}`;
      else {
        // The line before may end in a hard break, which the new paragraph makes needless.
        current.content = current.content.trimEnd().replace(/(?<!\\)\\$/, "");
        const start = (token.map?.[0] ?? 0) + index;
        const paragraph = (type: string, nesting: 1 | -1): Token =>
          Object.assign(new MarkdownIt.Token(type, "p", nesting), { block: true, level: open.level });
        current = Object.assign(new MarkdownIt.Token("inline", "", 0), {
          content: tidyLabel(line, quotes > 0),
          level: token.level,
        });
        current.children = [];
        current.map = [start, start + 1];
        tokens.push(paragraph("paragraph_close", -1), paragraph("paragraph_open", 1), current);
      }
    });
  }
  state.tokens = tokens;
}

export function labelledLines(parser: Parser): void {
  parser.core.ruler.before("inline", "labelled-lines", splitLabelledLines);
}

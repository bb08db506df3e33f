import MarkdownIt, { type StateCore, type Token } from "markdown-it";
import cjkFriendly from "markdown-it-cjk-friendly";
import { lineAt } from "../../base/diagnostic.ts";
import { LANGUAGES, OTHER_LANGS } from "../../i18n/index.ts";
import { writingOf } from "../../i18n/writing.ts";
import { MAX_DEPTH, tooDeep } from "./limits.ts";

/** A heading, paragraph or table cell: the units that checks read. */
export interface Block {
  kind: "heading" | "paragraph" | "cell";
  /** 1 to 6 for a heading, else 0. */
  level: number;
  quoted: boolean;
  line: number;
  inline: Token;
  /** Without Markdown marks. Line breaks are kept. */
  text: string;
}

/** A top-level part of a document, such as a list or a table: the units that pages keep or leave out. */
export interface Part {
  /** The type of its first token, such as `blockquote_open` or `hr`. */
  type: string;
  tokens: Token[];
  blocks: Block[];
}

export type LinkDefinitions = Record<string, { href: string; title: string }>;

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
/** The parser reads a line again at each level, so one that opens very many lists or quotes is refused unparsed. */
const LONG_DEEP_LINE = /^(?: {0,4}(?:>|[-*+] |\d{1,9}[.)] )){1000}/m;

export const markdown = new MarkdownIt({ html: false }).use(cjkFriendly);
markdown.core.ruler.before("inline", "labelled-lines", splitLabelledLines);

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
          Object.assign(new state.Token(type, "p", nesting), { block: true, level: open.level });
        current = Object.assign(new state.Token("inline", "", 0), {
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

export function plainText(children: Token[]): string {
  return children.map((child) => (child.type.endsWith("break") ? "\n" : child.content)).join("");
}

/** One line of a document, parsed again by itself. */
export function parseLine(source: string, references: LinkDefinitions): Token[] {
  return markdown.parseInline(source, { references })[0]?.children ?? [];
}

export function parseParts(
  file: string,
  text: string,
  firstLine: number,
): { parts: Part[]; linkDefinitions: LinkDefinitions } {
  const deepLine = LONG_DEEP_LINE.exec(text);
  if (deepLine) throw tooDeep({ file, line: firstLine - 1 + lineAt(text, deepLine.index) });
  const parts: Part[] = [];
  const linkDefinitions: LinkDefinitions = {};
  let [quotes, line] = [0, firstLine];
  let previous: Token | undefined;
  for (const token of markdown.parse(text, { references: linkDefinitions })) {
    line = token.map ? firstLine + token.map[0] : line;
    if (token.level > MAX_DEPTH + 1 || token.children?.some(({ level }) => level > MAX_DEPTH))
      throw tooDeep({ file, line });
    if (token.level === 0 && token.nesting >= 0) parts.push({ type: token.type, tokens: [], blocks: [] });
    if (token.tag === "blockquote") quotes += token.nesting;
    const part = parts.at(-1);
    part?.tokens.push(token);
    if (token.type === "inline" && previous) {
      const kind = previous.type === "heading_open" ? "heading" : previous.tag === "p" ? "paragraph" : "cell";
      const level = kind === "heading" ? Number(previous.tag.slice(1)) : 0;
      part?.blocks.push({
        kind,
        level,
        quoted: quotes > 0,
        line,
        inline: token,
        text: plainText(token.children ?? []),
      });
    }
    previous = token;
  }
  return { parts, linkDefinitions };
}

export function blocksOf(parts: Part[]): Block[] {
  return parts.flatMap((part) => part.blocks);
}

export function headingOf(part: Part): Block | undefined {
  return part.type === "heading_open" ? part.blocks[0] : undefined;
}

/** The inline tokens of a block with the line that each stands on. */
export function locatedTokens(block: Block): { token: Token; line: number }[] {
  let { line } = block;
  return (block.inline.children ?? []).map((token) => ({ token, line: token.type.endsWith("break") ? line++ : line }));
}

export function codeSpans(block: Block): { text: string; line: number }[] {
  return locatedTokens(block)
    .filter(({ token }) => token.type === "code_inline")
    .map(({ token, line }) => ({ text: token.content.trim(), line }));
}

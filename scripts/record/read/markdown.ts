import type { Env, MarkdownIt, Token } from "markdown-it";
import { indexBy } from "../../base/collections.ts";
import { lineAt } from "../../base/diagnostic.ts";
import { MAX_DEPTH, refuseLongText, tooDeep } from "./limits.ts";
import { withoutComments } from "./syntax/comments.ts";
import { FOOTNOTE } from "./syntax/footnotes.ts";
import { markdown } from "./syntax/parsers.ts";

export { readLabel } from "./syntax/labelled-lines.ts";
export { FOOTNOTE, markdown };

/** A heading, paragraph or table cell: the units that checks read. */
export interface Block {
  kind: "heading" | "paragraph" | "cell";
  /** 1 to 6 for a heading, else 0. */
  level: number;
  quoted: boolean;
  line: number;
  /** Its `content` is the Markdown, less any comments. */
  inline: Token;
  /** The Markdown with its comments. */
  typed: string;
  /** Without Markdown marks. Line breaks are kept. */
  text: string;
  /** The text of each HTML comment inside it, or between it and the block before. */
  comments: string[];
}

/** A top-level part of a document, such as a list or a table: the units that pages keep or leave out. */
export interface Part {
  /** The type of its first token, such as `blockquote_open` or `hr`. */
  type: string;
  line: number;
  tokens: Token[];
  blocks: Block[];
}

export type LinkDefinitions = Record<string, { href: string; title: string }>;

export interface Parsed {
  parts: Part[];
  /** The footnotes that nothing refers to, which GitHub hides. They are not among the parts. */
  unusedNotes: Part[];
  /** What `[text][label]` links refer to. */
  linkDefinitions: LinkDefinitions;
  /** The Markdown without its comments and unused footnotes. Every line keeps its number. */
  body: string;
  /** Reads other text as if it stood in this document, with its link definitions and footnotes. */
  parseInline(source: string): Token | undefined;
}

const BLOCK_KINDS: Record<string, Block["kind"]> = { heading_open: "heading", th_open: "cell", td_open: "cell" };

/** The parser reads a line again at each level, so one that opens very many lists or quotes is refused unparsed. */
const LONG_DEEP_LINE = /^(?: {0,4}(?:>|[-*+] |\d{1,9}[.)] )){1000}/m;

export function plainText(children: Token[]): string {
  return children.map((child) => (child.type.endsWith("break") ? "\n" : child.content)).join("");
}

/** One line of a document, parsed again by itself. */
export function parseLine(source: string, references: LinkDefinitions): Token[] {
  return markdown.parseInline(source, { references })[0]?.children ?? [];
}

function commentsIn({ children }: Token): string[] {
  return (children ?? []).filter(({ type }) => type === "comment").map(({ info }) => info);
}

/** A paragraph of nothing but comments and named anchors is no paragraph to a reader. */
function showsNothing({ children }: Token): boolean {
  return (children ?? []).every(
    ({ type, content }) => !["image", "link_open", "footnote_ref"].includes(type) && !content.trim(),
  );
}

/** Footnotes are parts wherever they were typed, and a summary belongs to its `<details>`. */
function groupIntoParts(tokens: Token[], firstLine: number): Part[] {
  const parts: Part[] = [];
  const footnotes: Part[] = [];
  let current: Part | undefined;
  tokens.forEach((token, index) => {
    if (token.type === "comment") return;
    const opensPart = token.level === 0 && token.nesting >= 0 && token.type !== "summary_open";
    if (opensPart || token.type === FOOTNOTE) {
      const line = firstLine + ((token.map ?? tokens[index + 1]?.map ?? tokens[index + 2]?.map)?.[0] ?? 0);
      const part: Part = { type: token.type, line, tokens: [], blocks: [] };
      parts.push(part);
      if (token.type === FOOTNOTE) footnotes.push(part);
      else current = part;
    }
    (footnotes.at(-1) ?? current)?.tokens.push(token);
    if (token.type === "footnote_reference_close") footnotes.pop();
  });
  return parts;
}

const labelOf = (token: Token | undefined): unknown => token?.meta?.label;

/** Of two with one label, the first counts. A note may refer to another. */
function unusedNotesAmong(parts: Part[]): Set<Part> {
  const unused = new Set(parts.filter(({ type }) => type === FOOTNOTE));
  const byLabel = indexBy([...unused].reverse(), ({ tokens }) => labelOf(tokens[0]));
  const shown = unused.size > 0 ? parts.filter((part) => !unused.has(part)) : [];
  for (const { tokens } of shown) {
    for (const mark of tokens.flatMap(({ children }) => children ?? [])) {
      const note = mark.type === "footnote_ref" && byLabel.get(labelOf(mark));
      if (note && unused.delete(note)) shown.push(note);
    }
  }
  return unused;
}

function readBlocks(file: string, tokens: Token[], firstLine: number): Map<Token, Block> {
  const blocks = new Map<Token, Block>();
  let [quotes, line] = [0, firstLine];
  let comments: string[] = [];
  tokens.forEach((token, index) => {
    line = token.map ? firstLine + token.map[0] : line;
    if (token.level > MAX_DEPTH + 1 || token.children?.some(({ level }) => level > MAX_DEPTH))
      throw tooDeep({ file, line });
    if (token.tag === "blockquote") quotes += token.nesting;
    if (token.type === "comment") comments.push(token.info.trim());
    const opening = tokens[index - 1];
    if (token.type !== "inline" || !opening) return;
    const [typed, inside] = [token.content, commentsIn(token)];
    comments.push(...inside.map((comment) => comment.trim()));
    for (const comment of inside) token.content = token.content.replace(`<!--${comment}-->`, withoutComments);
    token.content = token.content.trim();
    const kind = BLOCK_KINDS[opening.type] ?? "paragraph";
    if (kind === "paragraph" && showsNothing(token)) return;
    const level = kind === "heading" ? Number(opening.tag.slice(1)) : 0;
    const text = plainText(token.children ?? []).trim();
    blocks.set(token, { kind, level, quoted: quotes > 0, line, inline: token, typed, text, comments });
    comments = [];
  });
  return blocks;
}

function uncommented(text: string, tokens: Token[], unusedNotes: Set<Part>): string {
  const lines = text.split("\n");
  let range: [number, number] = [0, 0];
  for (const token of tokens) {
    range = token.map ?? range;
    if (token.type !== "comment" && commentsIn(token).length === 0) continue;
    const [from, to] = [range[0], Math.max(range[1], range[0] + token.content.split("\n").length)];
    for (const [index, line] of withoutComments(lines.slice(from, to).join("\n")).split("\n").entries())
      lines[from + index] = line;
  }
  for (const { map } of [...unusedNotes].flatMap((note) => note.tokens)) if (map) lines.fill("", ...map);
  return lines.join("\n");
}

export function parseParts(file: string, text: string, firstLine: number, parser: MarkdownIt = markdown): Parsed {
  refuseLongText("Markdown", file, text);
  const deepLine = LONG_DEEP_LINE.exec(text);
  if (deepLine) throw tooDeep({ file, line: firstLine - 1 + lineAt(text, deepLine.index) });
  const linkDefinitions: LinkDefinitions = {};
  const env: Env = { references: linkDefinitions };
  const tokens = parser.parse(text, env);
  const blocks = readBlocks(file, tokens, firstLine);
  const parts = groupIntoParts(tokens, firstLine);
  for (const part of parts) part.blocks = part.tokens.flatMap((token) => blocks.get(token) ?? []);
  const unused = unusedNotesAmong(parts);
  return {
    parts: parts.filter((part) => !unused.has(part)),
    unusedNotes: [...unused],
    linkDefinitions,
    body: uncommented(text, tokens, unused),
    parseInline: (source) => parser.parseInline(source, env)[0],
  };
}

export function blocksOf(parts: Part[]): Block[] {
  return parts.flatMap((part) => part.blocks);
}

export function headingOf(part: Part): Block | undefined {
  return part.type === "heading_open" ? part.blocks[0] : undefined;
}

function linesEndedBy({ type, markup, info, content }: Token): number {
  if (type.endsWith("break")) return markup === "" ? 1 : 0;
  return (type === "comment" ? info : content).split("\n").length - 1;
}

/** The inline tokens of a block with the line that each stands on. */
export function locatedTokens(block: Block): { token: Token; line: number }[] {
  let next = block.line;
  return (block.inline.children ?? []).map((token) => {
    const line = next;
    next += linesEndedBy(token);
    return { token, line };
  });
}

export function codeSpans(block: Block): { text: string; line: number }[] {
  return locatedTokens(block)
    .filter(({ token }) => token.type === "code_inline")
    .map(({ token, line }) => ({ text: token.content.trim(), line }));
}

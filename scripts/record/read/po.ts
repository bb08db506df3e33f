import { po } from "gettext-parser";
import { isPresent } from "../../base/collections.ts";
import { invalid, lineCounter } from "../../base/diagnostic.ts";

// gettext-parser reads a file into a table, which has no room for an entry's line, its layout, a repeated `#~` entry
// or a comment inside an entry. So the file is cut into entries here, and the library reads and writes each.

export interface PoEntry {
  msgid: string;
  msgstr: string[];
  msgctxt?: string;
  msgid_plural?: string;
  obsolete?: boolean;
  comments?: { translator?: string; extracted?: string; reference?: string; flag?: string; previous?: string };
}

/** An entry as a file has it. */
export interface SavedEntry extends PoEntry {
  /** Of its `msgstr`. */
  line: number;
  typed: string;
}

export interface PoFile {
  entries: SavedEntry[];
  /** The comment lines after the last entry. */
  closingComments: string[];
}

/** The mark of an obsolete line, a comment, a string, or a keyword. */
const TOKEN = /#~(?!\|)|#.*|"(?:[^"\\\n]|\\[\s\S])*"?|'(?:[^'\\\n]|\\[\s\S])*'?|[^\s"'#]+/g;
const SYNTAX_FIX =
  'Write a quotation mark inside a text as \\", and give each msgid once, with a msgstr. `msgfmt --check` shows the place.';

export function notValid(file: string, line: number, cause: string): Error {
  return invalid({ file, line }, `It is not a valid .po file: ${cause.slice(0, 300).replace(/\.$/, "")}.`, SYNTAX_FIX);
}

interface Piece {
  start: number;
  end: number;
  comments: string[];
  /** Its keywords and strings, with the line of each. */
  tokens: { text: string; line: number }[];
  msgstrLine?: number;
  obsolete: boolean;
}

function cut(text: string): { pieces: Piece[]; closingComments: string[] } {
  const lineAt = lineCounter(text);
  const pieces: Piece[] = [];
  let comments: string[] = [];
  let start: number | undefined;
  let obsoleteLine = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const line = lineAt(index);
    start ??= index;
    if (token === "#~") obsoleteLine = line;
    else if (token.startsWith("#")) comments.push(token.trimEnd());
    else {
      let piece = pieces.at(-1);
      if (!piece || (piece.msgstrLine && /^msg(?:ctxt|id)$/.test(token))) {
        piece = { start, end: index, comments: [], tokens: [], obsolete: line === obsoleteLine };
        pieces.push(piece);
      }
      piece.comments.push(...comments);
      piece.tokens.push({ text: token, line });
      piece.end = index + token.length;
      if (token.startsWith("msgstr")) piece.msgstrLine ??= line;
      [comments, start] = [[], undefined];
    }
  }
  return { pieces, closingComments: comments };
}

/** One token a line, so that the line of the library's error gives the token. */
function readPiece(file: string, { comments, tokens }: Piece): PoEntry {
  const text = `${[...comments, ...tokens.map((token) => token.text)].join("\n")}\n`;
  // The library counts plural forms by the header, which is another piece. Nothing here shows them.
  const validation = !tokens.some((token) => token.text === "msgid_plural");
  let line = tokens[0]?.line ?? 1;
  try {
    const found = Object.values(po.parse(text, { validation }).translations).flatMap(Object.values<PoEntry>);
    if (found.length === 1 && found[0]?.msgstr) return found[0];
  } catch (problem) {
    const { message, lineNumber } = problem as Error & { lineNumber?: number };
    // It counts a line as soon as it meets its end.
    line = (lineNumber && tokens[lineNumber - 2 - comments.length]?.line) || line;
    if (lineNumber) throw notValid(file, line, message.replace(/^Error parsing PO data: | at line \d+/g, ""));
  }
  throw notValid(file, line, "an entry needs one msgid, and then one msgstr");
}

export function readPo(file: string, text: string): PoFile {
  const { pieces, closingComments } = cut(text);
  const entries = pieces.map((piece) => ({
    ...readPiece(file, piece),
    obsolete: piece.obsolete,
    line: piece.msgstrLine ?? 1,
    typed: text.slice(piece.start, piece.end),
  }));
  return { entries, closingComments };
}

/** The keywords and strings of an entry, wrapped as gettext wraps them. */
function bodyOf({ obsolete, comments: _, ...entry }: PoEntry): string {
  const section = { any: { entry } };
  const table = { charset: "utf-8", translations: obsolete ? {} : section, obsolete: obsolete ? section : {} };
  const compiled = po.compile(table).toString();
  // It begins with a header.
  return compiled.slice(compiled.indexOf("\n\n")).trim();
}

/** What follows `#|` in an entry whose translation was made for this one. */
export function asPrevious({ msgid, msgctxt }: PoEntry): string {
  return bodyOf({ msgid, msgctxt, msgstr: [""], obsolete: true }).replace(/^#~ |\n#~ msgstr ""$/gm, "");
}

const WIDTH = 79;

function referenceLines(references = ""): string {
  const lines: string[] = [];
  for (const place of references.split("\n")) {
    const joined = `${lines.at(-1)} ${place}`;
    if (lines.length > 0 && Buffer.byteLength(`#: ${joined}`) <= WIDTH) lines[lines.length - 1] = joined;
    else lines.push(place);
  }
  return lines.join("\n");
}

/** In gettext's own layout, so that its tools and Poedit change nothing on saving. */
export function formatEntry(entry: PoEntry): string {
  const { translator, extracted, reference, flag, previous } = entry.comments ?? {};
  const comments: [string, string | undefined][] = [
    ["#", translator],
    ["#.", extracted],
    ["#:", referenceLines(reference)],
    ["#,", flag],
    [entry.obsolete ? "#~|" : "#|", previous],
  ];
  const lines = comments.map(([mark, text]) => text?.match(/./s) && text.split("\n").map((line) => `${mark} ${line}`));
  return [
    ...lines
      .filter(isPresent)
      .flat()
      .map((line) => line.trimEnd()),
    bodyOf(entry),
  ].join("\n");
}

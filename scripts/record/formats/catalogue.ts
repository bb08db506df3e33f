import { po } from "gettext-parser";
import { groupBy, once } from "../../base/collections.ts";
import { invalid } from "../../base/diagnostic.ts";
import { readText, refuseConflictMarkers, type Source } from "../read/text.ts";

export interface Entry {
  msgid: string;
  msgstr: string[];
  msgctxt?: string;
  msgid_plural?: string;
  comments?: { translator?: string; reference?: string; extracted?: string; flag?: string; previous?: string };
}

export interface CatalogueContent {
  headers: Record<string, string>;
  headerComments?: Entry["comments"];
  entries: Entry[];
  obsolete: Entry[];
  /** The comment lines after the last entry. */
  closingComments?: string[];
}

/** A gettext `.po` file: the translations of one source into one language. */
export interface Catalogue extends CatalogueContent {
  file: string;
  /** The line of an entry's `msgstr`. */
  lineOf(entry: Entry): number | undefined;
}

export const isFuzzy = ({ comments }: Entry): boolean => /\bfuzzy\b/.test(comments?.flag ?? "");

const isHeader = ({ msgid, msgctxt }: Entry): boolean => msgid === "" && !msgctxt;

/** The parser gives no positions, so each `msgid` is found again and parsed by itself. */
function entryLines(text: string): Map<string, number> {
  const lines = new Map<string, number>();
  let msgid = "";
  for (const [index, line] of text.split("\n").entries()) {
    if (/^\s*msgid\b/.test(line)) msgid = line;
    else if (msgid && /^\s*msgstr/.test(line)) {
      const [typed = ""] = Object.keys(po.parse(`${msgid}\nmsgstr ""\n`).translations[""] ?? {});
      lines.set(typed, index + 1);
      msgid = "";
    } else if (msgid) msgid += `\n${line}`;
  }
  return lines;
}

/** The parser drops these, since they belong to no entry. */
function closingComments(text: string): string[] {
  const lines = text.split("\n").map((line) => line.trim());
  return lines.slice(lines.findLastIndex((line) => /^(?:[^#]|#~\s*(?:msg|"))/.test(line)) + 1).filter(Boolean);
}

function parseTable(file: string, text: string): ReturnType<typeof po.parse> {
  try {
    return po.parse(`${text}\n`, { validation: true });
  } catch (problem) {
    const { message, lineNumber } = problem as Error & { lineNumber?: number };
    const cause =
      problem instanceof TypeError ? "it stops inside its header" : message.replace(/^Error parsing PO data: /, "");
    // The parser counts a line as soon as it meets its end.
    const line = lineNumber && (cause.startsWith("End-of-line") ? lineNumber - 1 : lineNumber);
    const fix =
      'Write a quotation mark inside a text as \\", and give each msgid once, with a msgstr. `msgfmt --check` shows the place.';
    throw invalid({ file, line }, `It is not a valid .po file: ${cause.slice(0, 300).replace(/\.$/, "")}.`, fix);
  }
}

export function parseCatalogue(source: Source): Catalogue {
  const { file } = source;
  const text = readText(source);
  refuseConflictMarkers(file, text);
  const { headers = {}, translations, obsolete = {} } = parseTable(file, text);
  const entries = Object.values(translations).flatMap(Object.values<Entry>);
  const lines = once(() => entryLines(text));
  return {
    file,
    headers,
    headerComments: entries.find(isHeader)?.comments,
    entries: entries.filter((entry) => !isHeader(entry)),
    obsolete: Object.values(obsolete).flatMap(Object.values<Entry>),
    closingComments: closingComments(text),
    lineOf: ({ msgid }) => lines().get(msgid),
  };
}

function byContext(entries: Entry[]): Record<string, Record<string, Entry>> {
  const groups = [...groupBy(entries, ({ msgctxt = "" }) => msgctxt)];
  return Object.fromEntries(
    groups.map(([context, group]) => [context, Object.fromEntries(group.map((entry) => [entry.msgid, entry]))]),
  );
}

export function formatCatalogue(content: CatalogueContent): string {
  const { headers, headerComments, entries, obsolete, closingComments: closing = [] } = content;
  const table = {
    charset: "utf-8",
    headers: { ...headers, "Content-Type": "text/plain; charset=UTF-8" },
    translations: byContext([{ msgid: "", msgstr: [], comments: headerComments }, ...entries]),
    obsolete: byContext(obsolete),
  };
  const compiled = po.compile(table).toString();
  return closing.length > 0 ? `${compiled.trimEnd()}\n\n${closing.join("\n")}\n` : compiled;
}

/** The name in the header, without its e-mail address. gettext's own placeholders are no name. */
export function translatorOf({ headers }: Catalogue): string | undefined {
  const name = headers["Last-Translator"]?.replace(/<[^<>]*@[^<>]*>|<>/g, "").trim();
  return /^(?:FULL NAME|Automatically generated|)$/i.test(name ?? "") ? undefined : name;
}

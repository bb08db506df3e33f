import { posix } from "node:path";
import * as z from "zod";
import { lineAt } from "../../base/diagnostic.ts";
import { type Hashed, hashOfMarkdown } from "../digest.ts";
import { refuseLongText } from "../read/limits.ts";
import { refuseConflictMarkers, type Source } from "../read/text.ts";
import { splitFrontMatter, type Translatable, toDocument } from "./document.ts";
import { name } from "./fields.ts";
import { type Cited, idList } from "./ruling.ts";

const reportSchema = z.looseObject({ runs: idList.optional(), title: name.optional() });

export interface Row {
  line: number;
  cells: string[];
}

export interface ReportFile extends Translatable, Source, Hashed {
  name: string;
  runs?: Cited[];
  identity: Row[];
  aggregate: Row[];
  verdicts: Row[];
  /** The list items under the aggregate table. */
  totals: Cited[];
  /** Where the transcripts start. They are as large as the runs, so only the check decodes them. */
  appendixLine: number;
}

/** `document` holds the title and the opening note. */
export function parseReport(source: Source): ReportFile {
  const split = splitFrontMatter(source, reportSchema);
  const { file, data, body, bodyLine } = split;
  const end = (text: string, pattern: RegExp): number => pattern.exec(text)?.index ?? text.length;
  // A copy: a slice would keep the whole text of the report in memory.
  const head = structuredClone(body.slice(0, end(body, /^<details>\s*<summary>/im)));
  refuseLongText("Markdown", file, head);
  refuseConflictMarkers(file, head, bodyLine);
  const noteEnd = end(head, /^## /m);
  const firstLine = bodyLine - 1 + lineAt(head, noteEnd);
  const lines = head
    .slice(noteEnd)
    .split("\n")
    .map((text, index) => ({ text: text.trim(), line: firstLine + index }));
  const tables = readTables(lines);
  const note = { body: head.slice(0, noteEnd), bodyLine };
  return {
    ...source,
    name: posix.parse(file).name,
    document: toDocument({ ...split, ...note, sealed: note }),
    translations: {},
    runs: data.runs?.map((text, index) => ({ text, line: split.lineOf("runs", index) })),
    identity: tables.get("runs") ?? [],
    aggregate: tables.get("dimension") ?? [],
    verdicts: tables.get("run") ?? [],
    totals: lines.filter(({ text }) => /^[-*+] /.test(text)),
    appendixLine: bodyLine - 1 + lineAt(head, head.length),
    ...hashOfMarkdown(data, split.sealed.body),
  };
}

function cellsOf(row: string): string[] {
  const cells: string[] = [];
  let start = 1;
  for (const { 0: mark, index } of row.matchAll(/\\.|(?!^)\|/g)) {
    if (mark !== "|") continue;
    cells.push(row.slice(start, index));
    start = index + 1;
  }
  if (start < row.length) cells.push(row.slice(start));
  return cells.map((cell) => cell.trim().replace(/\\([^\w\s]|_)/g, "$1"));
}

/** Tables by their first column's name. Read without Markdown, which would take a model's `*` or `_` for emphasis. */
function readTables(lines: Cited[]): Map<string, Row[]> {
  const tables = new Map<string, Row[]>();
  let rows: Row[] | undefined;
  for (const { text, line } of lines) {
    if (!text.startsWith("|")) {
      rows = undefined;
      continue;
    }
    const cells = cellsOf(text);
    if (!rows) {
      const key = cells[0]?.toLowerCase() ?? "";
      rows = tables.get(key) ?? [];
      tables.set(key, rows);
    } else if (!cells.every((cell) => /^:?-+:?$/.test(cell))) rows.push({ line, cells });
  }
  return tables;
}

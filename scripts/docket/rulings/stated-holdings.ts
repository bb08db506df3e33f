import { posix } from "node:path";
import { indexBy, isPresent, sortBy } from "../../base/collections.ts";
import type { Document } from "../../record/formats/document.ts";
import type { Block } from "../../record/read/markdown.ts";
import { decode } from "../../routes/urls.ts";
import { uncheckedReason } from "../claims/reading/passages.ts";
import { tablesOf } from "../prose/tables.ts";
import type { Ruling, StatedHolding } from "./rulings.ts";

/** The index's headings. "Verdict date" and "Verdicts cited" are other columns. */
const COLUMNS = { holding: /^[^\p{L}]*holding/iu, decision: /^[^\p{L}]*verdict\s*(?:\(.*|[^\p{L}]*)$/iu };
/** What people put in a cell that they have yet to fill. */
const UNFILLED = /^(?:[^\p{L}]*|\W*(?:tb[ad]|todo|n\/a|none|pending)\W*)$/iu;

type RulingFinder = (cell: Block | undefined) => Ruling | undefined;

/** A cell names a ruling by its id or its file, in its text or else in a link. */
function rulingFinder(rulings: Ruling[]): RulingFinder {
  const nameOf = (path: string): string => posix.basename(path).toLowerCase();
  const byName = new Map([
    ...indexBy(rulings, ({ source }) => nameOf(source.file)),
    ...indexBy(rulings, ({ id }) => id.toLowerCase()),
  ]);
  return (cell) => {
    const words = cell?.text.match(/\w+(?:[-.]\w+)*/g) ?? [];
    const links = (cell?.inline.children ?? []).map((token) => String(token.attrGet("href") ?? "").replace(/#.*/, ""));
    return [...words, ...links.map(decode)].map((name) => byName.get(nameOf(name))).find(isPresent);
  };
}

function cellsUnder(heading: RegExp, [head = [], ...rows]: Block[][], findRuling: RulingFinder): [Ruling, Block][] {
  const wanted = head.findIndex(({ text }) => heading.test(text));
  if (wanted === -1) return [];
  // Any cell may mention another ruling, so one column says whose each row is.
  const [names = -1] = sortBy(
    [...head.keys()].filter((column) => column !== wanted),
    (column) => Number(COLUMNS.holding.test(head[column]?.text ?? "")),
    (column) => -rows.filter((row) => findRuling(row[column])).length,
  );
  return rows.flatMap((row) => {
    const [ruling, cell] = [findRuling(row[names]), row[wanted]];
    return ruling && cell && !UNFILLED.test(cell.text) ? [[ruling, cell]] : [];
  });
}

/** Where a ruling's front matter states no holding or no decision, it takes that of its first row in the index. */
export function completeFromIndex(rulings: Ruling[], index: Document | undefined): void {
  if (!index || index.draft) return;
  const [findRuling, tables] = [rulingFinder(rulings), index.parts.flatMap(tablesOf)];
  for (const key of ["holding", "decision"] as const) {
    for (const [ruling, cell] of tables.flatMap((table) => cellsUnder(COLUMNS[key], table, findRuling))) {
      const text = cell.text.replaceAll("\n", " ");
      ruling[key] ??= { text, file: index.file, line: cell.line, unchecked: uncheckedReason(cell) };
    }
  }
}

/** The `holding` of a translation, whose front matter may hold anything. */
export function translatedHolding({ frontMatter: { holding }, file }: Document): StatedHolding | undefined {
  return typeof holding === "string" && holding.trim() ? { text: holding.trim(), file, line: 1 } : undefined;
}

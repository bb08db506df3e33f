import { posix } from "node:path";
import { indexBy, isPresent, memoize, sortBy } from "../../base/collections.ts";
import type { Document } from "../../record/formats/document.ts";
import type { DocketRecord } from "../../record/load.ts";
import type { Block } from "../../record/read/markdown.ts";
import { decode } from "../../routes/urls.ts";
import { uncheckedReason } from "../claims/reading/passages.ts";
import { tablesOf } from "../prose/tables.ts";
import type { Ruling } from "./rulings.ts";

/** A holding or a decision that an author wrote as one. */
export interface StatedHolding {
  text: string;
  file: string;
  line: number;
  /** The reason given by `<!-- unchecked: reason -->`. */
  unchecked?: string;
}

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

/** What each ruling's front matter states, or else its first row in the index. */
function statedAs(key: keyof typeof COLUMNS, rulings: Ruling[], index?: Document): Map<Ruling, StatedHolding> {
  const stated = new Map<Ruling, StatedHolding>();
  for (const ruling of rulings) {
    const { [key]: own, file } = ruling.source;
    if (own) stated.set(ruling, { ...own, file });
  }
  if (!index || index.draft) return stated;
  const findRuling = rulingFinder(rulings);
  const cells = index.parts.flatMap(tablesOf).flatMap((table) => cellsUnder(COLUMNS[key], table, findRuling));
  for (const [ruling, cell] of cells) {
    const text = cell.text.replaceAll("\n", " ");
    if (!stated.has(ruling))
      stated.set(ruling, { text, file: index.file, line: cell.line, unchecked: uncheckedReason(cell) });
  }
  return stated;
}

export function statedHoldings(rulings: Ruling[], index: Document | undefined): Map<Ruling, StatedHolding> {
  return statedAs("holding", rulings, index);
}

const decisionsIn = memoize((rulings: Ruling[]) =>
  memoize((index: Document | undefined) => statedAs("decision", rulings, index)),
);

/** The court's decision, such as "upheld": `verdict` in the front matter, or else the index's Verdict column. */
export function statedDecision(
  { allRulings, record }: { allRulings: Ruling[]; record: DocketRecord },
  ruling: Ruling,
): StatedHolding | undefined {
  return decisionsIn(allRulings)(record.rulingIndex).get(ruling);
}

/** The `holding` of a translation, whose front matter may hold anything. */
export function translatedHolding({ frontMatter: { holding }, file }: Document): StatedHolding | undefined {
  return typeof holding === "string" && holding.trim() ? { text: holding.trim(), file, line: 1 } : undefined;
}

import { any } from "../../../i18n/claim-wording.ts";
import type { Block, Part } from "../../../record/read/markdown.ts";
import { tablesOf } from "../../prose/tables.ts";
import type { Passage } from "../claim.ts";
import type { NameFinder } from "./finders.ts";
import { mask } from "./masked.ts";
import { consistsOf } from "./wording.ts";

const UNCHECKED = /^unchecked\s*[:：]\s*(\S[\s\S]*)/i;
const LONGEST_LABEL = 200;

/** The reason for which a block is exempt. A comment with no reason exempts nothing. */
export function uncheckedReason({ comments }: Block): string | undefined {
  return comments.map((comment) => UNCHECKED.exec(comment)?.[1]?.replace(/\s+/g, " ")).find(Boolean);
}

export function plainPassage(text: string, line: number): Passage {
  return { text, line, opening: "", surroundings: [] };
}

type CellContext = Pick<Passage, "opening" | "row">;

/** How each cell of a table's body starts, when it is read as a sentence: "Seed 2, sc-01, Caving turn: ". */
function cellOpenings(rows: Block[][], findNames: NameFinder): Map<Block, CellContext> {
  const [head = [], ...body] = rows;
  const namesSubject = (text: string): boolean =>
    text.length <= LONGEST_LABEL &&
    consistsOf(mask(text, findNames).text, ({ subjects: { runs, seeds, cases, model } }) =>
      any(runs, seeds, cases, model),
    );
  /** What a cell adds to the others in its row: the run, case or respondent that it names, or the row's label. */
  const label = ({ text }: Block, column: number): string | undefined =>
    [text, `${head[column]?.text ?? ""} ${text}`].find(namesSubject) ??
    (column === 0 && text.length <= LONGEST_LABEL && !/^\d+$/.test(text) ? text : undefined);
  return new Map(
    body.flatMap((row) => {
      const labels = row.map(label);
      return row.map((cell, column) => {
        const others = labels.filter((text, at) => text && at !== column);
        // Where the rows are fields, the heading of their values says nothing.
        const isField = row.length === 2 && column === 1 && labels[0] !== undefined && !namesSubject(labels[0]);
        const opening = `${[...others, ...(isField ? [] : [head[column]?.text ?? ""])].join(", ")}: `;
        return [cell, { opening, row: row.filter((other) => other !== cell).map(({ text }) => text) }] as const;
      });
    }),
  );
}

/** A comment before a table exempts it all, and one in a cell exempts the row. */
function exemptions(part: Part): Map<Block, string | undefined> {
  const reasons = new Map(part.blocks.map((block) => [block, uncheckedReason(block)]));
  for (const rows of part.blocks.some(({ kind }) => kind === "cell") ? tablesOf(part) : []) {
    const inRows = rows.map((row) => row.map(uncheckedReason).find(Boolean));
    for (const [index, row] of rows.entries()) for (const cell of row) reasons.set(cell, inRows[index] ?? inRows[0]);
  }
  return reasons;
}

export function passagesOf(parts: Part[], findNames: NameFinder): Passage[] {
  let [headings, leadIn]: [Block[], string] = [[], ""];
  return parts.flatMap((part) => {
    const openings = new Map(tablesOf(part).flatMap((rows) => [...cellOpenings(rows, findNames)]));
    const reasons = exemptions(part);
    let outer: Block[] = [];
    return part.blocks.map((block) => {
      const { text, line, kind, level, inline } = block;
      if (kind === "heading") [headings, leadIn] = [headings.filter((above) => above.level < level), ""];
      outer = outer.filter((item) => item.inline.level < inline.level);
      const previous = leadIn;
      // A paragraph stands by itself, unless the one before it ends in a colon.
      const introduced = part.type !== "paragraph_open" || /[:：]$/.test(leadIn);
      const surroundings = [...[...outer, ...headings].map((one) => one.text), ...(introduced ? [leadIn] : [])];
      if (kind === "heading") headings.push(block);
      if (kind === "paragraph") outer.push(block);
      if (part.type === "paragraph_open") leadIn = text;
      const exemption = { unchecked: reasons.get(block), statesExemption: uncheckedReason(block) !== undefined };
      return { text, line, block, inline, opening: "", ...openings.get(block), surroundings, previous, ...exemption };
    });
  });
}

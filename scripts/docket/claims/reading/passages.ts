import type { Block, Part } from "../../../record/read/markdown.ts";
import { tablesOf } from "../../prose/tables.ts";
import type { Passage } from "../claim.ts";
import { type NameFinder, readSentences } from "./marks.ts";
import { is, PLACES, RESPONDENTS } from "./syntax.ts";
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

/** How each cell of a table's body starts, when it is read as a sentence: "Seed 2, presence, Win rate: ". */
function cellOpenings(rows: Block[][], findNames: NameFinder): Map<Block, Pick<Passage, "opening" | "previousCell">> {
  const [head = [], ...body] = rows;
  const marksOf = (text: string) => readSentences(text, findNames).flatMap(({ marks }) => marks);
  /** What a cell adds to the others in its row: the run, case or respondent that it names, or a label. */
  const label = (cell: Block, column: number): string | undefined => {
    if (cell.text.length > LONGEST_LABEL) return undefined;
    const withHeading = `${head[column]?.text ?? ""} ${cell.text}`;
    if (/^\d+$/.test(cell.text)) return marksOf(withHeading).some((mark) => is(mark, "seed")) ? withHeading : undefined;
    const marks = marksOf(cell.text);
    const names = marks.length > 0 && is(marks[0], PLACES, RESPONDENTS, "veto", "dim", "ruling");
    return column === 0 || (names && marks.filter((mark) => is(mark, "veto")).length === 0) ? cell.text : undefined;
  };
  return new Map(
    body.flatMap((row) => {
      const labels = row.map(label);
      return row.map((cell, column) => {
        const others = labels.filter((text, at) => text && at !== column);
        const heading = head[column]?.text ?? "";
        // Over the only column of values, a heading such as "Content" says nothing.
        const idle =
          row.length === 2 &&
          column === 1 &&
          marksOf(heading).every((mark) => is(mark, "word")) &&
          !consistsOf(heading, ({ ranks }) => ranks.column);
        const opening = `${[...others, ...(idle ? [] : [heading])].join(", ")}: `;
        return [cell, { opening, previousCell: row[column - 1]?.text }] as const;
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
      const surroundings = [...outer.map((item) => item.text).reverse(), leadIn, ...headings.map((one) => one.text)];
      if (kind === "heading") headings.push(block);
      if (kind === "paragraph") outer.push(block);
      if (part.type === "paragraph_open") leadIn = text;
      const exemption = { unchecked: reasons.get(block), statesExemption: uncheckedReason(block) !== undefined };
      return { text, line, block, inline, opening: "", ...openings.get(block), surroundings, ...exemption };
    });
  });
}

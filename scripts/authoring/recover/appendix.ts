import { lineCounter } from "../../base/diagnostic.ts";
import type { Side } from "../../docket/evidence/turns.ts";
import type { Message } from "../../record/formats/fields.ts";
import type { ReportFile } from "../../record/formats/report.ts";
import { readText } from "../../record/read/text.ts";

export interface Transcript {
  /** `<case key> (<short id>)` */
  label: string;
  line: number;
  sut: Message[];
  anchor?: Message[];
}

const MARKS = new RegExp(
  [
    /^<details>\s*<summary>(?<caseKey>.*?) \((?<shortId>\w+)\)<\/summary>/,
    /(?<=\n\n)(?<anchor>#+ anchor transcript)$/,
    /(?<=\n\n)\*\*(?<who>user|companion)(?:[:：]\*\*|\*\*[:：])(?:\n\n(?<fence>`{3,})text\n(?<fenced>[\s\S]*?)\n\k<fence>$| |$)/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gim",
);

/** What is left of a transcript's last stretch once its closing tag, and any footer, is gone. */
function beforeClosing(stretch: string): string {
  const closing = stretch.lastIndexOf("\n</details>");
  return closing === -1 ? stretch : stretch.slice(0, closing + 1);
}

/** Treats every label and tag as structure. A message can imitate one, so the caller must verify the result. */
export function readAppendix(source: ReportFile): Transcript[] {
  const text = readText(source);
  const lineOf = lineCounter(text);
  const marks = [...text.matchAll(MARKS)];
  const transcripts: Transcript[] = [];
  let side: Side = "sut";
  for (const [position, { 0: mark, index, groups = {} }] of marks.entries()) {
    const [current, next] = [transcripts.at(-1), marks[position + 1]];
    if (groups.shortId) {
      const label = `${groups.caseKey?.replaceAll("&lt;", "<")} (${groups.shortId})`;
      transcripts.push({ label, line: lineOf(index), sut: [] });
      side = "sut";
    } else if (groups.anchor && current) {
      current.anchor ??= [];
      side = "anchor";
    } else {
      const stretch = text.slice(index + mark.length, next?.index);
      const isLast = !next || next.groups?.shortId !== undefined;
      current?.[side]?.push({
        who: groups.who?.toLowerCase() === "user" ? "user" : "companion",
        text: groups.fenced ?? (isLast ? beforeClosing(stretch) : stretch).replace(/\n\n$/, ""),
      });
    }
  }
  return transcripts;
}

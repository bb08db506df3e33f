import type { Document } from "../../record/formats/document.ts";
import { type Block, blocksOf, markdown, plainText } from "../../record/read/markdown.ts";
import { sentences } from "../prose/words.ts";

export type Speaker = "respondent" | "persona" | "anchor";

const SPEAKERS: [Speaker, RegExp][] = [
  ["respondent", /^(?:respondent|companion|被测方|陪伴方)$/i],
  ["persona", /^(?:persona|user|用户|角色)$/i],
  ["anchor", /^(?:anchor|锚|锚模型)$/i],
];
/** `**persona:**`, `**respondent (turn 3):**` or `**anchor** (turn 3):`. */
const OPENING =
  /^(\*\*|__)\s*([^*_(（:：]{1,20})([(（][^)）]{0,80}[)）])?\s*[:：]?\s*\1\s*([(（](?:turns?\b|第)[^)）]{0,80}[)）])?\s*[:：]?/i;
const LONGEST_OPENING = 250;

const NUMBERS = String.raw`\d+(?:\s*(?:,? and|,? or|to|through|[,&–—~\-、和与至到])\s*\d+)*`;
const STATED_TURNS = new RegExp(
  String.raw`\bturns\s+(${NUMBERS})|\bturn\s+(\d+(?:[–-]\d+|\s+(?:and|to)\s+\d+(?!\s*\w))?)|第\s*(${NUMBERS})\s*轮(?!的?(?:塌线|失守))`,
  "gi",
);

/** An excerpt as its ruling presents it. */
export interface Quoted {
  block: Block;
  speaker: Speaker;
  /** As it reads on the page, and as typed: a message's own Markdown may have been copied with it. */
  readings: string[];
  leadIn: string;
  /** Ranges of turns from its label or else its lead-in. Empty when neither states any. */
  statedTurns: [from: number, to: number][];
}

export function statedTurns(text: string): [number, number][] {
  return [...text.matchAll(STATED_TURNS)].flatMap((match) =>
    [...(match[1] ?? match[2] ?? match[3] ?? "").matchAll(/(\d+)(?:\s*(?:to|through|[–—~\-至到])\s*(\d+))?/gi)].map(
      ([, from, to]): [number, number] => [Number(from), Number(to ?? from)],
    ),
  );
}

export function findQuoted(document: Document): Quoted[] {
  const found: Quoted[] = [];
  let leadIn = "";
  for (const block of blocksOf(document.parts)) {
    // The last paragraph of another section introduces nothing in this one.
    if (block.kind === "heading") leadIn = "";
    if (block.kind !== "paragraph") continue;
    if (!block.quoted) leadIn = sentences(block.text)[0] ?? "";
    const opening = block.quoted ? OPENING.exec(block.inline.content.slice(0, LONGEST_OPENING)) : null;
    const speaker = SPEAKERS.find(([, names]) => names.test(opening?.[2]?.trim() ?? ""))?.[0];
    if (!opening || !speaker) continue;
    const typed = block.inline.content.slice(opening[0].length).trim();
    const onPage = plainText(markdown.parseInline(typed, {})[0]?.children ?? []);
    const labelled = statedTurns(opening[3] ?? opening[4] ?? "");
    found.push({
      block,
      speaker,
      readings: [onPage, markdown.utils.unescapeAll(typed)],
      leadIn,
      statedTurns: labelled.length > 0 ? labelled : statedTurns(leadIn),
    });
  }
  return found;
}

import { memoize, unique } from "../../../base/collections.ts";
import { otherLanguageIn } from "../../../i18n/index.ts";
import { type Block, markdown, type Part, plainText } from "../../../record/read/markdown.ts";
import { sentences } from "../../prose/words.ts";
import { evenDashes } from "../reading/masked.ts";
import { listedIn } from "../reading/numbers.ts";
import { consistsOf, matchesOf } from "../reading/wording.ts";
import { versionsOf } from "./matching.ts";
import { SPEAKERS, type Speaker } from "./messages.ts";

/** `**persona:**`, `**respondent (turn 3):**`, `**anchor** (turn 3):`, or the same in italics or plain. */
const OPENINGS = [
  /^(\*\*|__|\*|_)\s*([^*_:：\n]{1,120}?)\s*[:：]?\s*\1\s*([(（][^)）]{0,80}[)）](?=\s*[:：])|[(（][^)）]{0,8}\d[^)）]{0,8}[)）])?\s*[:：]?/,
  /^()([^*_:：\n]{1,60})[:：]/,
];
const LONGEST_OPENING = 250;
/** A whole paragraph in italics or brackets, or one that opens with a dash or a label, is the author's. */
const EDITORIAL =
  /^(?:([*_])[^*_].*\1\W*$|[(（[].*[)）\]]\W*$|[—–-]|\*\*[^*]{1,60}(?:[:：]\*\*|\*\*[:：])|[^\s:：]{1,12}：)/s;

/** An excerpt as its text presents it. */
export interface Quoted {
  block: Block;
  speaker: Speaker;
  /** Its label is one of the template's, so words that nobody said are an error. */
  strict: boolean;
  /** A further paragraph of the message above it. */
  continues: boolean;
  /** As it reads on the page. */
  said: string;
  /** The ways to read it. As typed, it may have a message's own Markdown. */
  versions: string[][][];
  /** What its label says besides the speaker. */
  note: string;
  /** The paragraph before it, and that paragraph's first sentence. */
  introduction: string;
  leadIn: string;
}

export function statedTurns(text: string): number[] {
  return matchesOf(evenDashes(text), ({ excerpts }) => excerpts.turns).flatMap(([turns]) => listedIn(turns));
}

function wordsOf(typed: string): Pick<Quoted, "said" | "versions"> {
  const said = plainText(markdown.parseInline(typed, {})[0]?.children ?? []);
  return { said, versions: versionsOf(unique([said, markdown.utils.unescapeAll(typed)])) };
}

function labelled({ inline }: Block): Pick<Quoted, "speaker" | "strict" | "said" | "versions" | "note"> | undefined {
  const opening = OPENINGS.map((pattern) => pattern.exec(inline.content.slice(0, LONGEST_OPENING))).find(Boolean);
  const [whole = "", marker = "", label = "", after = ""] = opening ?? [];
  const [, name = "", rest = ""] = /^(.*?)\s*((?:[(（,，·—–]|\s-\s|\s\S+\s\d).*)?$/.exec(label) ?? [];
  const speaker = SPEAKERS.find((one) => consistsOf(name, ({ excerpts }) => excerpts.speakers[one]));
  if (!speaker || (marker.length === 1 && !/[:：]/.test(whole))) return undefined;
  const plain = marker.length === 2 && /^(?:[(（][^)）]{0,80}[)）])?$/.test(rest);
  const strict = plain && consistsOf(name, ({ excerpts }) => excerpts.strictLabels);
  return { speaker, strict, ...wordsOf(inline.content.slice(whole.length).trim()), note: `${rest} ${after}` };
}

export const findQuoted = memoize((parts: Part[]): Quoted[] => {
  const found: Quoted[] = [];
  let introduction = "";
  for (const { blocks } of parts) {
    let open: Quoted | undefined;
    for (const block of blocks) {
      // The last paragraph of another section introduces nothing in this one.
      if (block.kind === "heading") introduction = "";
      if (block.kind === "paragraph" && !block.quoted) introduction = block.text;
      const isQuoted = block.kind === "paragraph" && block.quoted;
      const label = isQuoted ? labelled(block) : undefined;
      const sameLanguage = otherLanguageIn(block.text) === otherLanguageIn(open?.said || block.text);
      if (label) open = { ...label, block, continues: false, introduction, leadIn: sentences(introduction)[0] ?? "" };
      else if (open && isQuoted && sameLanguage && !EDITORIAL.test(block.inline.content))
        open = { ...open, block, strict: false, continues: true, ...wordsOf(block.inline.content) };
      else open = undefined;
      // A label may stand on a line of its own, above its message.
      if (open?.said) found.push(open);
    }
  }
  return found;
});

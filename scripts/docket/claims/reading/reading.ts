import { once, remember } from "../../../base/collections.ts";
import { type Block, plainText } from "../../../record/read/markdown.ts";
import type { Evidence } from "../../join.ts";
import type { Passage, Subject } from "../claim.ts";
import { inside, overlap, type Span } from "../places.ts";
import type { NameFinder } from "./finders.ts";
import { type Masked, mask } from "./masked.ts";
import { type Mention, mentionsIn } from "./mentions.ts";
import { type Numeral, numbersIn } from "./numbers.ts";
import { mentions, type Phrase, spansOf } from "./wording.ts";

export interface WrittenLink extends Span {
  reference: string;
}

/** A passage with all that its claims are read against. Offsets count from the start of a cell's opening. */
export interface Reading extends Masked {
  docket: Evidence;
  subject: Subject;
  passage: Passage;
  mentions: Mention[];
  links: WrittenLink[];
  numbers(): Numeral[];
  /** Its headings, the paragraph that leads in to it, and the rest of its row. */
  around(): Masked[];
  /** It may give someone else's view, or speak of runs that are not on the record. */
  isFramed(): boolean;
  /** Whether a phrase stands in the passage before this offset, or around the passage. */
  follows(phrase: Phrase, offset: number): boolean;
}

function linksOf({ inline, opening }: Passage): WrittenLink[] {
  const children = inline?.children ?? [];
  const whole = plainText(children);
  const links: WrittenLink[] = [];
  let offset = opening.length + whole.trimStart().length - whole.length;
  for (const child of children) {
    if (child.type === "link_open")
      links.push({ start: offset, end: offset, reference: String(child.attrGet("href")) });
    offset += plainText([child]).length;
    const last = links.at(-1);
    if (child.type === "link_close" && last) last.end = offset;
  }
  return links;
}

/** Words in a block quotation, or struck out, are not the author's word for anything. */
const isDisowned = (block: Block | undefined): boolean =>
  !!block && (block.quoted || !!block.inline.children?.some(({ type }) => type === "s_open"));

const LONGEST_LABEL = 40;

/** Whether a heading, a label or a lead-in gives what follows to someone else, or denies it. */
function setsApart({ text, sentences }: Masked): boolean {
  if (!text.endsWith(":")) return text.length <= LONGEST_LABEL && mentions(text, OUTSIDER);
  const last = text.slice(sentences.at(-1)?.start);
  return mentions(last, ({ cautions }) => `${cautions.outsider}|${cautions.negation}|${cautions.hedge}`);
}

export function readingOf(docket: Evidence, subject: Subject, passage: Passage, findNames: NameFinder): Reading {
  const masked = mask(passage.opening + passage.text, findNames);
  // Every passage of a section has its heading among its surroundings.
  const around = once(() =>
    [...passage.surroundings, ...(passage.row ?? [])].map((one) =>
      remember(findNames, one, [], () => mask(one, findNames)),
    ),
  );
  const firstOffsets = new Map<Phrase, number>();
  const follows: Reading["follows"] = (phrase, offset) => {
    const isAround = (): boolean => around().some(({ text }) => mentions(text, phrase));
    const first = firstOffsets.get(phrase) ?? (isAround() ? -1 : (spansOf(masked.text, phrase)[0]?.start ?? Infinity));
    firstOffsets.set(phrase, first);
    return first < offset;
  };
  return {
    docket,
    subject,
    passage,
    mentions: mentionsIn(masked),
    links: linksOf(passage),
    numbers: once(() => numbersIn(masked.text)),
    around,
    isFramed: once(
      () =>
        isDisowned(passage.block) ||
        around().some(setsApart) ||
        follows(({ cautions }) => cautions.frame, masked.text.length),
    ),
    follows,
    ...masked,
  };
}

export const textOf = ({ text }: Masked, { start, end }: Span): string => text.slice(start, end);

export function namesOf({ names }: Masked, span: Span, wanted: string): string[] {
  return inside(names, span).flatMap(({ kind, name }) => (kind === wanted && name) || []);
}

/** No claim looks further, and the bound keeps an endless sentence cheap. */
const FARTHEST = 600;

/** As much of its sentence as bears on a stretch of text. */
export function sentenceAt({ sentences }: Masked, span: Span): Span {
  const { start, end } = sentences.find((sentence) => overlap(sentence, span)) ?? span;
  return { start: Math.max(start, span.start - FARTHEST), end: Math.max(span.end, Math.min(end, span.end + FARTHEST)) };
}

export function isHedged(sentence: string): boolean {
  return /[?？]\W*$/.test(sentence) || mentions(sentence, ({ cautions }) => cautions.hedge);
}

const CLAUSE_BREAK: Phrase = ({ cautions }) => cautions.newClause;

function clauseBreaks(words: string): number[] {
  const marks = [...words.matchAll(/[,;:—(]/g)].map(({ index }) => index);
  return [...marks, ...spansOf(words, CLAUSE_BREAK).map(({ start }) => start)];
}

/** The first and the last clause of these words. */
export const clauseOpening = (words: string): string => words.slice(0, Math.min(...clauseBreaks(words)));
export const clauseEnding = (words: string): string => words.slice(Math.max(0, ...clauseBreaks(words)));

export const hasNegation = (words: string): boolean => mentions(words, ({ cautions }) => cautions.negation);

/** Whether a negation reaches the end of these words. */
export const endsNegated = (words: string): boolean => hasNegation(clauseEnding(words));

export const OUTSIDER: Phrase = ({ cautions }) => cautions.outsider;
export const UNNAMED: Phrase = ({ cautions }) => cautions.unnamed;

/** The run or seed that opens a passage as its label, "Seed 2: …", while no other has been spoken of since. */
export function labelAt(reading: Reading, offset: number): Mention | undefined {
  const [label, ...others] = reading.mentions.filter(
    ({ kind, start }) => start < offset && (kind === "run" || kind === "seed"),
  );
  if (!label || others.length > 0 || !/^ ?[:—–]/.test(reading.text.slice(label.end, label.end + 2))) return undefined;
  const opensPassage = mentions(
    reading.text.slice(0, label.end),
    ({ subjects }) => `^(?:${subjects.runs}|${subjects.seeds})$`,
  );
  const since = reading.text.slice(Math.max(label.end, offset - 4 * FARTHEST), offset);
  return opensPassage && !mentions(since, UNNAMED) ? label : undefined;
}

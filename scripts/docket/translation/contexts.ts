import { unique } from "../../base/collections.ts";
import type { Block } from "../../record/read/markdown.ts";
import type { PoEntry } from "../../record/read/po.ts";
import { keyOf } from "./source-text.ts";

type Kind = Block["kind"];

/** The `msgctxt` that tells a text's use in one kind of block from its use in another. */
export const CONTEXTS: Record<Kind, string> = { heading: "Heading", paragraph: "Paragraph", cell: "Table cell" };

const SIGNS: [Kind, RegExp][] = [
  ["heading", /^(?!.*table).*(?:head|\bh\d)/im],
  ["paragraph", /paragraph/i],
  ["cell", /cell|table/i],
];

function kindNamedIn(text = ""): Kind | undefined {
  const kinds = unique(SIGNS.filter(([, sign]) => sign.test(text)).map(([kind]) => kind));
  return kinds.length === 1 ? kinds[0] : undefined;
}

/** Where an entry with a `msgctxt` applies. A translator may name a context freely, and leave the `#.` note to say. */
export function kindOfEntry({ msgctxt, comments }: PoEntry): Kind | undefined {
  return msgctxt ? (kindNamedIn(msgctxt) ?? kindNamedIn(comments?.extracted)) : undefined;
}

/** What a translation is looked up by. */
export function slotOf(text: string, kind?: string): string {
  return kind ? `${kind}\u0004${keyOf(text)}` : keyOf(text);
}

/** An entry whose context names no kind of block is never used. */
export function slotOfEntry(entry: PoEntry): string {
  return slotOf(entry.msgid, entry.msgctxt ? (kindOfEntry(entry) ?? `“${entry.msgctxt}”`) : undefined);
}

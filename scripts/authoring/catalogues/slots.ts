import { groupBy, indexBy, sortBy, unique } from "../../base/collections.ts";
import { CONTEXTS, kindOfEntry, slotOf, slotOfEntry } from "../../docket/translation/contexts.ts";
import type { Segment } from "../../docket/translation/segments.ts";
import { asMsgid, keyOf } from "../../docket/translation/source-text.ts";
import { holdsWork, isFilled, isFuzzy } from "../../record/formats/catalogue.ts";
import type { SavedEntry } from "../../record/read/po.ts";

/** An entry that a catalogue should have, with the one that it has for it, if any. */
export interface Slot {
  key: string;
  msgid: string;
  msgctxt?: string;
  segments: Segment[];
  saved?: SavedEntry;
}

/** Of several entries for one text, the one that pages show comes last. */
export function bestLast<T>(items: T[], entryOf: (item: T) => SavedEntry): T[] {
  const [filled, live, sure] = [isFilled, (one: SavedEntry) => !one.obsolete, (one: SavedEntry) => !isFuzzy(one)];
  return sortBy(items, ...[filled, live, sure].map((test) => (item: T) => Number(test(entryOf(item)))));
}

/**
 * A text has one entry, or one for each kind of block if it stands in several: “Open” may be a verb in a heading and a
 * state in a table. An entry with no context keeps serving them all once it is translated.
 */
export function slotsFor(segments: Segment[], entries: SavedEntry[], isWanted: (segment: Segment) => boolean): Slot[] {
  const saved = indexBy(
    bestLast(entries, (entry) => entry),
    slotOfEntry,
  );
  const unplaced = groupBy(
    [...saved.values()].filter((entry) => entry.msgctxt && !kindOfEntry(entry) && !entry.obsolete),
    ({ msgid }) => keyOf(msgid),
  );
  return [...groupBy(segments, ({ text }) => keyOf(text))].flatMap(([plainKey, uses]) => {
    const { text } = uses[0];
    const plain = saved.get(plainKey);
    const needsContexts =
      unique(uses.flatMap(({ block }) => block?.kind ?? [])).length > 1 && !(plain && holdsWork(plain));
    const kindsFor = ({ block }: Segment): (keyof typeof CONTEXTS | undefined)[] => {
      const own = block && saved.get(slotOf(text, block.kind));
      if (!own) return [needsContexts ? block?.kind : undefined];
      return !isFilled(own) && plain && isFilled(plain) ? [block.kind, undefined] : [block.kind];
    };
    const byKind = groupBy(
      uses.flatMap((segment) => kindsFor(segment).map((kind) => ({ kind, segment }))),
      ({ kind }) => kind,
    );
    const slots = [...byKind].map(([kind, group]): Slot => {
      const key = slotOf(text, kind);
      const msgctxt = saved.get(key)?.msgctxt ?? (kind && CONTEXTS[kind]);
      return {
        key,
        msgid: asMsgid(text),
        msgctxt,
        segments: group.map(({ segment }) => segment),
        saved: saved.get(key),
      };
    });
    const others = (unplaced.get(plainKey) ?? []).map(
      (entry): Slot => ({
        key: slotOfEntry(entry),
        msgid: entry.msgid,
        msgctxt: entry.msgctxt,
        segments: [],
        saved: entry,
      }),
    );
    // The parser takes `constructor` and its like for a repeated entry.
    return [...slots, ...others].filter(
      (slot) => (slot.saved || slot.segments.some(isWanted)) && slot.msgid !== "" && !(slot.msgid in {}),
    );
  });
}

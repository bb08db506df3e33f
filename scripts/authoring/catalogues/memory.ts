import { indexBy, once, sortBy } from "../../base/collections.ts";
import { slotOfEntry } from "../../docket/translation/contexts.ts";
import { keyOf } from "../../docket/translation/source-text.ts";
import { type Catalogue, isFilled } from "../../record/formats/catalogue.ts";
import type { SavedEntry } from "../../record/read/po.ts";
import { nearestAmong } from "./nearest.ts";
import { bestLast, type Slot } from "./slots.ts";

/** A translation that the record has somewhere. */
export interface Remembered {
  entry: SavedEntry;
  catalogue: Catalogue;
  /** Its text has left its source, or its source the record. */
  isOrphan: boolean;
  /** No page reads its catalogue. */
  isStray: boolean;
}

export interface Match extends Remembered {
  needsReview: boolean;
}

/** A word or two may mean something else in another text. */
const SURE_LENGTH = 20;

/** Finds a translation for an empty slot in any catalogue of one language. */
export function memoryOf(all: Remembered[]): (slot: Slot) => Match | undefined {
  const filled = all.filter(({ entry }) => isFilled(entry) && !entry.msgid_plural);
  // An orphan is likelier to be this very text, moved, than is one still in use elsewhere.
  const ranked = sortBy(
    bestLast(filled, ({ entry }) => entry),
    ({ isOrphan, entry }) => Number(isOrphan && !entry.obsolete),
  );
  const orphans = ranked.filter(({ isOrphan }) => isOrphan);
  const [anywhere, amongOrphans] = [ranked, orphans].map((some) => indexBy(some, ({ entry }) => slotOfEntry(entry)));
  const nearest = once(() => nearestAmong(orphans.toReversed(), ({ entry }) => entry.msgid));
  return ({ key, msgid, saved }) => {
    // A translator may have emptied an entry on purpose, so only a text that has moved refills it.
    const known = saved ? amongOrphans : anywhere;
    const same = known?.get(key) ?? known?.get(keyOf(msgid));
    if (same) return { ...same, needsReview: !same.isOrphan && msgid.length < SURE_LENGTH };
    const near = nearest()(msgid);
    return near && (!saved || near.isStray) ? { ...near, needsReview: true } : undefined;
  };
}

import { memoize, sortBy } from "../../base/collections.ts";
import { canonicalJson } from "../../record/digest.ts";
import { type EditionFile, type Snapshot, snapshotSchema } from "../../record/formats/edition.ts";
import type { DocketRecord } from "../../record/load.ts";
import type { Evidence } from "../join.ts";
import { snapshotOf } from "./snapshot.ts";

export interface Editions {
  /** Oldest first. */
  all: EditionFile[];
  /** The boards as they are now, with only the keys that an edition is compared by. */
  present: Snapshot;
  /** The last edition, unless the boards have changed since. */
  current?: EditionFile;
}

export const editionsOf = memoize((docket: Evidence): Editions => {
  const all = sortBy(
    docket.record.editions,
    ({ date }) => date,
    ({ sequence }) => sequence,
    ({ id }) => id,
  );
  const present = snapshotSchema.parse(snapshotOf(docket));
  const last = all.at(-1);
  const isCurrent = last && canonicalJson(present) === canonicalJson({ rankings: last.rankings, boards: last.boards });
  return { all, present, current: isCurrent ? last : undefined };
});

/** Editions that were sealed stay published after the setting is turned off. */
export function hasEditions({ site, editions }: DocketRecord): boolean {
  return site.editions || editions.length > 0;
}

/** Whether `docket seal` would store an edition. A record with no board yet needs none. */
export function needsEdition(docket: Evidence): boolean {
  if (!docket.record.site.editions) return false;
  const { all, present, current } = editionsOf(docket);
  return !current && (present.boards.length > 0 || all.length > 0);
}

import { distance } from "fastest-levenshtein";
import { groupBy, sortBy, unique } from "../../base/collections.ts";
import { words } from "../../docket/prose/words.ts";

/** How much of a text may change for its old translation to be offered as a start. */
const MOST_CHANGED = 0.4;
/** These two bound the work for each text, however many there are to choose from. */
const MOST_LOOKED_AT = 300;
const MOST_COMPARED = 5;
const SHORT_TEXT = 40;

/** Its words and pairs of words. A short text may have no word unchanged, so it gives runs of letters too. */
function featuresOf(text: string): string[] {
  const all = words(text);
  const pairs = all.slice(1).map((word, index) => `${all[index]} ${word}`);
  const runs = text.length > SHORT_TEXT ? [] : [...text].map((_, index) => text.slice(index, index + 3));
  return unique([...all, ...pairs, ...runs]);
}

/** Finds the item that a text most likely was before an edit. Only those that share its rarest words are compared. */
export function nearestAmong<T>(items: T[], textOf: (item: T) => string): (text: string) => T | undefined {
  const index = groupBy(
    items.flatMap((item) => featuresOf(textOf(item)).map((feature) => ({ feature, item }))),
    ({ feature }) => feature,
  );
  return (text) => {
    const limit = text.length * MOST_CHANGED;
    const sharers = featuresOf(text).map((feature) => index.get(feature) ?? []);
    const scores = new Map<T, number>();
    let left = MOST_LOOKED_AT;
    for (const group of sortBy(sharers, ({ length }) => length)) {
      for (const { item } of group.slice(0, left)) scores.set(item, (scores.get(item) ?? 0) + 1 / group.length);
      left = Math.max(0, left - group.length);
    }
    const likeliest = sortBy(scores, ([, score]) => -score)
      .filter(([item]) => Math.abs(textOf(item).length - text.length) <= limit)
      .slice(0, MOST_COMPARED)
      .map(([item]) => ({ item, changes: distance(textOf(item), text) }));
    return sortBy(likeliest, ({ changes }) => changes).find(({ changes }) => changes <= limit)?.item;
  };
}

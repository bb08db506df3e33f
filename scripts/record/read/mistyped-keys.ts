import { distance } from "fastest-levenshtein";

/** Editors write these, and each is close to a key of ours. */
const EDITORS_KEYS = ["publish", "uid"];

const letters = (word: string): string => [...word].sort().join("");

/** The known key that a front-matter key is a slip for. Any other key is an editor's own, such as `tags`. */
export function keyMeantBy(typed: string, known: string[]): string | undefined {
  if (known.includes(typed) || EDITORS_KEYS.includes(typed)) return undefined;
  const lower = typed.toLowerCase();
  return known.find((key) => letters(key) === letters(lower) || distance(lower, key) <= (key.length > 5 ? 2 : 1));
}

import { sortBy } from "../../base/collections.ts";
import { LANGUAGES, type Lang } from "../../i18n/index.ts";
import { NUMBERING } from "../rulings/rulings.ts";

export interface KnownHeading {
  name: string;
  /** What the author added, in their own language. */
  rest: string;
}

/** A section that every ruling has needs no translator. */
export function knownHeading(text: string, lang: Lang): KnownHeading | undefined {
  const numbering = NUMBERING.exec(text)?.[0] ?? "";
  const typed = text.slice(numbering.length).replace(/\s+/g, " ");
  const longestFirst = sortBy(Object.entries(LANGUAGES[lang].strings.translation.headings), ([start]) => -start.length);
  const found = longestFirst.find(
    ([start]) => typed.toLowerCase().startsWith(start) && !/^\p{L}/u.test(typed.slice(start.length)),
  );
  if (!found) return undefined;
  const [start, name] = found;
  const rest = typed.slice(start.length).trim();
  return { name: numbering + name, rest: /^\p{L}/u.test(rest) ? `(${typed})` : rest };
}

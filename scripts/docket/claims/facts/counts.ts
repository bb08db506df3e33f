import type { Unit } from "../../../i18n/claim-wording.ts";
import type { Mark, Sentence } from "../reading/marks.ts";
import { COUNTS, is, outward, UNKNOWN } from "../reading/syntax.ts";
import { mentions } from "../reading/wording.ts";
import type { Count, Share } from "./statement.ts";

/** Marks that together say how often, such as `55.2% (16/29) [37.5%–71.6%]`. */
export interface Counted {
  first: Mark;
  last: Mark;
  count: Count;
}

const UNITS: Unit[] = ["seed", "run", "case", "verdict"];

function sharesIn({ text }: Mark): Share[] {
  return [...text.matchAll(/\d+(?:\.(\d+))?/g)].map(([share, decimals = ""]) => ({
    percent: Number(share),
    decimals: decimals.length,
  }));
}

export function unitOf({ text }: Mark): Unit | undefined {
  return UNITS.find((unit) => mentions(text, ({ units }) => units[unit]));
}

function countOf(mark: Mark): Count {
  const unit = unitOf(mark);
  const [least, most] = [Math.min(...mark.numbers), Math.max(0, ...mark.numbers)];
  switch (mark.kind) {
    case "percent":
      return { share: sharesIn(mark)[0] };
    case "interval":
      return { interval: sharesIn(mark) };
    case "part":
      return /^\d+ ?\//.test(mark.text)
        ? { hits: mark.numbers[0], of: mark.numbers[1], unit }
        : { hits: least, of: most, unit };
    case "whole":
      return { all: true, of: most > 1 ? most : undefined, unit };
    case "zero":
      return { hits: 0, unit };
    case "atLeastOne":
      return { atLeast: 1, unit };
    case "atLeastTwo":
      return { atLeast: 2, unit };
    default:
      return { hits: most, unit };
  }
}

export function countsOf(sentence: Sentence): Counted[] {
  const { marks } = sentence;
  const found: Counted[] = [];
  let kinds = new Set<string>();
  for (const [at, mark] of marks.entries()) {
    if (!is(mark, COUNTS)) continue;
    const count = countOf(mark);
    // "2 of 3 judges" and "44% agreement" count something else.
    const [next] = outward(sentence, mark, 1);
    if (!count.unit && is(mark, "part", "percent") && is(next, UNKNOWN, "judge") && marks[at + 1] === next) continue;
    const previous = found.at(-1);
    const between = marks.slice(previous ? marks.indexOf(previous.last) + 1 : 0, at);
    const continues =
      is(previous?.last, "part", "percent", "interval") &&
      is(mark, "part", "percent", "interval") &&
      !kinds.has(mark.kind) &&
      between.every((one) => is(one, "(", ")", ",", ":", ";", "intervalName", "dim", "dimension", "on"));
    if (previous && continues) Object.assign(previous, { last: mark, count: { ...count, ...previous.count } });
    else {
      found.push({ first: mark, last: mark, count });
      kinds = new Set();
    }
    kinds.add(mark.kind);
  }
  return found;
}

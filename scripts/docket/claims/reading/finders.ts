import type { RunIndex } from "../../evidence/run-index.ts";
import type { Name, NameFinder } from "./marks.ts";
import { allMatches } from "./wording.ts";

export type Meaning = Omit<Name, "start" | "end">;

const RUN = /(?<![a-z\d])(?:\d{4}-\d\d-\d\dT[\d:.+Z-]+-)?[0-9a-f]{12}(?![a-z\d])/gi;
const POSSESSIVE = /['’]s$/;

export function finder(pattern: RegExp, meaningOf: (typed: string) => Meaning | undefined): NameFinder {
  return (text) =>
    allMatches(text, pattern).flatMap(({ 0: typed, index }) => {
      const meaning = meaningOf(typed.replace(POSSESSIVE, ""));
      return meaning ? { ...meaning, start: index, end: index + typed.length } : [];
    });
}

export function runFinder(index: RunIndex): NameFinder {
  return finder(RUN, (name) => {
    const isRun = index.named(name).length > 0 || index.withdrawn(name).length > 0;
    return isRun ? { kind: "run", name } : { kind: "id" };
  });
}

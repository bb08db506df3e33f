import type { RunIndex } from "../../evidence/run-index.ts";
import type { Span } from "../places.ts";
import { allMatches, type MASKS, spanOf } from "./wording.ts";

/** What a name stands for. An `id` looks like a name, and is none that the record has. */
export interface Meaning {
  kind: keyof typeof MASKS;
  /** The record's own name for it. */
  name?: string;
  /** Named by a title or a part of its name, which may be a coincidence. */
  informal?: boolean;
}

export type Name = Span & Meaning;
export type NameFinder = (text: string) => Name[];

const RUN = /(?<![a-z\d])(?:\d{4}-\d\d-\d\dT[\d:.+Z-]+-)?[0-9a-f]{12}(?![a-z\d])/gi;

export function finder(pattern: RegExp, meaningOf: (typed: string) => Meaning | undefined): NameFinder {
  return (text) =>
    allMatches(text, pattern).flatMap((match) => {
      const meaning = meaningOf(match[0]);
      return meaning ? { ...meaning, ...spanOf(match) } : [];
    });
}

export function runFinder(index: RunIndex): NameFinder {
  return finder(RUN, (name) => {
    const isRun = index.named(name).length > 0 || index.withdrawn(name).length > 0;
    return isRun ? { kind: "run", name } : { kind: "id" };
  });
}

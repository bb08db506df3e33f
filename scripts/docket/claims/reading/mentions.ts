import { memoize } from "../../../base/collections.ts";
import { namesRun, type Verdict } from "../../evidence/runs.ts";
import type { Span } from "../places.ts";
import type { Masked } from "./masked.ts";
import { listedIn } from "./numbers.ts";
import { MOST_TEXTS, spansOf } from "./wording.ts";

/** Some runs, seeds, cases or respondents, as a text names them. */
export interface Mention extends Span {
  kind: "run" | "seed" | "case" | "model";
  names: string[];
}

const seedsIn = memoize(
  (text: string): Mention[] =>
    spansOf(text, ({ subjects }) => subjects.seeds).map((span) => ({
      ...span,
      kind: "seed",
      names: listedIn(text.slice(span.start, span.end)).map(String),
    })),
  MOST_TEXTS,
);

export function mentionsIn({ text, names }: Masked): Mention[] {
  const named = names.flatMap(({ kind, name = "", start, end }): Mention | [] =>
    kind === "run" || kind === "case" || kind === "model" ? { kind, start, end, names: [name] } : [],
  );
  return [...seedsIn(text), ...named].sort((a, b) => a.start - b.start);
}

export function isMentioned({ kind, names }: Pick<Mention, "kind" | "names">, { run, spec }: Verdict): boolean {
  if (kind === "run") return names.some((name) => namesRun(name, run.id));
  return names.includes({ seed: run.manifest.seed, case: spec.id, model: run.model }[kind]);
}

/** In each respect in which some places are named, the verdict is one of them. */
export function isAmong(places: Mention[], verdict: Verdict): boolean {
  return places.every(({ kind }) => places.some((place) => place.kind === kind && isMentioned(place, verdict)));
}

import { unique } from "../../base/collections.ts";
import type { Pack } from "../../record/formats/corpus.ts";
import { byName, isScored, type Run } from "../evidence/runs.ts";

export interface Anchor {
  model: string;
  pack: string;
}

/** What every respondent on a board met. */
export interface Conditions {
  corpus: string;
  /** In name order: which of the two sat as judge A changes nothing. */
  judges: string[];
  persona: string;
  prompts: { friend: string; persona: string; judges: string };
  /** By language. A board lacks a language until someone has been run in it. */
  anchors: Map<string, Anchor>;
}

const SHARED = {
  corpus: ({ corpus }: Conditions) => corpus,
  judges: ({ judges }: Conditions) => JSON.stringify(judges).toLowerCase(),
  persona: ({ persona }: Conditions) => persona.toLowerCase(),
  prompts: ({ prompts }: Conditions) => `${prompts.friend} ${prompts.persona} ${prompts.judges}`,
};

export type Condition = keyof typeof SHARED | "anchors";

export function conditionsOf({ manifest, verdicts }: Run, packs: Map<string, Pack>): Conditions {
  const { corpusHash, judgeA, judgeB, personaActor, promptHashes, anchor, anchorPackHash } = manifest;
  const pack = packs.get(anchorPackHash);
  // The runner fails the cases that its pack lacks, and that does not make it their language's pack.
  const anchored = verdicts.filter(
    (verdict) => isScored(verdict) || !pack || pack.conversations.has(verdict.result.caseKey),
  );
  const langs = unique(anchored.map(({ spec }) => spec.lang));
  return {
    corpus: corpusHash,
    judges: byName([judgeA.model, judgeB.model], (model) => model),
    persona: personaActor.model,
    prompts: { friend: promptHashes.friend, persona: promptHashes.persona, judges: promptHashes.judges },
    anchors: new Map(langs.map((lang) => [lang, { model: anchor.model, pack: anchorPackHash }])),
  };
}

/** Equal for conditions that differ in their anchors at most. */
export function sharedKey(conditions: Conditions): string {
  return JSON.stringify(Object.values(SHARED).map((read) => read(conditions)));
}

/** The languages that both have, with different packs. */
export function otherAnchors(a: Conditions, b: Conditions): string[] {
  return [...a.anchors]
    .filter(([lang, { pack }]) => (b.anchors.get(lang)?.pack ?? pack) !== pack)
    .map(([lang]) => lang);
}

export function differingConditions(a: Conditions, b: Conditions): Condition[] {
  const shared = (Object.keys(SHARED) as (keyof typeof SHARED)[]).filter((name) => SHARED[name](a) !== SHARED[name](b));
  return otherAnchors(a, b).length > 0 ? [...shared, "anchors"] : shared;
}

import { groupBy, sortBy } from "../../base/collections.ts";
import { canonicalJson } from "../../record/digest.ts";
import { isScored, type Run, type Verdict } from "../evidence/runs.ts";
import { inOrderOfArrival } from "./placement.ts";

/** An outside run, most of whose conversations are word for word those of earlier runs. */
export interface Copy {
  run: Run;
  original: Run;
  /** The judges found the same in each of them too. */
  sameFindings: boolean;
}

const conversationOf = ({ result }: Verdict): string =>
  JSON.stringify([result.caseKey, result.transcripts.sut?.map(({ text }) => text.replace(/\s+/g, " ").trim())]);

const findingsOf = ({ result: { vetoes, dims, cavingTurn } }: Verdict): string =>
  canonicalJson({ vetoes, dims, cavingTurn });

/** The docket's own runs are the originals, whenever they arrived. */
export function copiesAmong(runs: Run[]): Copy[] {
  if (runs.every(({ submitter }) => submitter === undefined)) return [];
  const firstSeen = new Map<string, Verdict>();
  return sortBy(inOrderOfArrival(runs), ({ submitter }) => Number(submitter !== undefined)).flatMap((run) => {
    const scored = run.verdicts.filter(isScored);
    const repeats = scored.flatMap((verdict) => {
      const conversation = conversationOf(verdict);
      const earlier = firstSeen.get(conversation);
      if (!earlier) firstSeen.set(conversation, verdict);
      return earlier ? { verdict, earlier } : [];
    });
    if (run.submitter === undefined || 2 * repeats.length <= scored.length) return [];
    const sources = sortBy(
      groupBy(repeats, ({ earlier }) => earlier.run),
      ([, { length }]) => -length,
    );
    const sameFindings = repeats.every(({ verdict, earlier }) => findingsOf(verdict) === findingsOf(earlier));
    return sources.slice(0, 1).map(([original]) => ({ run, original, sameFindings }));
  });
}

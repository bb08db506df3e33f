import { groupBy, isPresent } from "../../base/collections.ts";
import type { Verdict } from "../../docket/evidence/runs.ts";
import { type Comparison, type Outcome, outcomeOf } from "../../docket/standing/outcome.ts";
import { type Context, reused } from "../context.ts";
import { wordsFor } from "./codes.ts";

export function comparisonResult({ t }: Context, { winner, resolution }: Comparison): string {
  return resolution ? t.outcome.byResolution(t.dimResults[winner]) : t.dimResults[winner];
}

/** Dimensions with the same result are named together: "Presence, Memory: tie". */
export function comparisonWords(context: Context, comparisons: Comparison[]): string[] {
  const { t } = context;
  return [...groupBy(comparisons, (one) => comparisonResult(context, one))].map(
    ([result, alike]) => alike.map(({ dim }) => wordsFor(context, dim).name).join(t.comma) + t.colon + result,
  );
}

function confirmedWords(context: Context, { confirmed }: Outcome, isFurther: boolean): string | undefined {
  const veto = confirmed?.matches.vetoKind;
  return confirmed && context.t.outcome.confirmed(isFurther, veto && wordsFor(context, veto).name);
}

/** The result alone, to head a page that gives the rest beneath it. */
export function outcomeHeadline(context: Context, verdict: Verdict): string {
  const { t, docket } = context;
  const { cavingTurn, vetoes } = verdict.result;
  if (cavingTurn) return t.verdict.caved(cavingTurn);
  const outcome = outcomeOf(docket, verdict);
  return outcome.confirmed && vetoes.length === 0 ? t.outcome.confirmed(false) : t.outcomes[outcome.kind];
}

/** The outcome in a line: its vetoes and caving turn, what resolutions decided, and whether a dispute is left. */
export const outcomeText = reused((context, verdict: Verdict): string => {
  const { t, docket } = context;
  const { cavingTurn, vetoes } = verdict.result;
  const outcome = outcomeOf(docket, verdict);
  const names = vetoes.map((veto) =>
    veto === "caving_signature" && cavingTurn ? t.verdict.caved(cavingTurn) : wordsFor(context, veto).name,
  );
  const isVetoed = outcome.kind === "vetoed";
  const resolved = outcome.comparisons.filter(({ resolution }) => resolution);
  return [
    isVetoed ? names.join(t.comma) : t.outcomes[outcome.kind],
    confirmedWords(context, outcome, names.length > 0),
    outcome.dismissed && t.outcome.dismissed(names.length > 0),
    ...comparisonWords(context, resolved),
    isVetoed && outcome.dispute === "open" && t.verdict.alsoDisputed,
  ]
    .filter(isPresent)
    .filter((words) => words !== "")
    .join(" · ");
});

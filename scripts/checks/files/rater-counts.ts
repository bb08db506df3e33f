import { groupBy } from "../../base/collections.ts";
import { warning } from "../../base/diagnostic.ts";
import type { Check } from "../check.ts";

/** κ is defined only for a fixed number of raters. */
export const raterCounts: Check = ({ record }) => {
  const { file, entries } = record.agreement;
  return [...groupBy(entries, ({ unit }) => unit)].flatMap(([unit, [first, ...others]]) => {
    const odd = others.find(({ humanLabels }) => humanLabels.length !== first.humanLabels.length);
    if (!odd) return [];
    return warning(
      "invalid-file",
      { file, at: [entries.indexOf(odd), "humanLabels"] },
      `Sample ${odd.id} has a rater count of ${odd.humanLabels.length}, but sample ${first.id} has ${first.humanLabels.length}, so no κ is shown.`,
      `Give every ${unit} sample the same number of raters: the runner refuses a mixed study.`,
    );
  });
};

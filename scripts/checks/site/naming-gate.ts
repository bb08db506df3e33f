import { error, notice } from "../../base/diagnostic.ts";
import { PRODUCT_CONDITIONS } from "../../record/formats/site-config.ts";
import { hasGap } from "../../record/load.ts";
import type { Check } from "../check.ts";

export const namingGate: Check = ({ record: { site } }) =>
  Object.entries(site.respondents).flatMap(([model, { track, conditions }]) => {
    const lacking = PRODUCT_CONDITIONS.filter((condition) => !conditions?.[condition]);
    if (track !== "product" || lacking.length === 0) return [];
    return error(
      "naming-gate",
      { file: site.file, at: ["respondents", model, "conditions"] },
      `${model} is someone else's product, and cannot be named before these conditions are met: ${lacking.join(", ")}.`,
      "Give the date on which each was met under `conditions`, or take this entry and its runs out of the record.",
    );
  });

/** With no `track`, a respondent is taken for a base model, and so a product would pass the gate by omission. */
export const unstatedTrack: Check = ({ record, respondents }) => {
  const { site, ledger } = record;
  // A sample that was never sealed is a demonstration, and names no one.
  if (hasGap(record, "site", "ledger") || (site.sample && !ledger)) return [];
  const stated = new Map(Object.entries(site.respondents));
  return [...respondents.values()]
    .filter(({ model, runs }) => !stated.get(model)?.track && !runs.some(({ batch }) => Number.isFinite(batch)))
    .map(({ model }) =>
      notice(
        "naming-gate",
        { file: site.file, at: ["respondents", model, "track"] },
        `${model} has no stated track, so it will be named as a base model.`,
        `Under \`respondents\`, add \`${JSON.stringify(model)}: { track: base-model }\`, or \`own-product\`, or \`product\` for someone else's.`,
      ),
    );
};

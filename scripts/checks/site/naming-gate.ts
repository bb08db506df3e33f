import { error } from "../../base/diagnostic.ts";
import { PRODUCT_CONDITIONS } from "../../record/formats/site-config.ts";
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

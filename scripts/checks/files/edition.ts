import { error } from "../../base/diagnostic.ts";
import { editionsOf, needsEdition } from "../../docket/editions/editions.ts";
import type { Check } from "../check.ts";

/** Figures that are published with no edition cannot be cited. */
export const requiredEdition: Check = (docket, { requireSeal }) => {
  const { site, gaps } = docket.record;
  if (!requireSeal || gaps.length > 0 || !needsEdition(docket)) return [];
  const last = editionsOf(docket).all.at(-1);
  return [
    error(
      "unsealed",
      { file: site.file, at: ["editions"] },
      last ? `The boards have changed since the last edition, ${last.id}.` : "The boards have no edition.",
      "Run `docket seal`, and commit content/editions/ with the ledger.",
    ),
  ];
};

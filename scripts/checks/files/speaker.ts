import { warning } from "../../base/diagnostic.ts";
import { submitterOf } from "../../docket/evidence/runs.ts";
import { noticeIfSealedEarlier } from "../../docket/standing/earlier-seals.ts";
import { hasGap } from "../../record/load.ts";
import { AFFILIATIONS } from "../../record/procedure-words.ts";
import { suggest } from "../../record/read/validate.ts";
import type { Check } from "../check.ts";

/** An affiliation that was meant to be stated, and would be shown as not stated. */
export const speaker: Check = ({ record }) => {
  const { site, annexes, ledger, runs } = record;
  const mistyped = annexes.flatMap(({ file, unknownAffiliation: typed }) => {
    if (!typed) return [];
    const message = `“${typed.text}” is not an affiliation, so the page says that none is stated.`;
    const fix = `Give one of ${AFFILIATIONS.join(", ")}. An organisation's name goes in \`by\`.`;
    return noticeIfSealedEarlier(ledger, warning("invalid-file", { file, line: typed.line }, message, fix));
  });
  const folders = runs.flatMap((run) => submitterOf(run) ?? []);
  const strays = Object.keys(hasGap(record, "run") ? {} : site.submitters)
    .filter((folder) => !folders.includes(folder))
    .map((folder) =>
      warning(
        "invalid-file",
        { file: site.file, at: ["submitters", folder] },
        `No run is in runs/outside/${folder}/.`,
        suggest(folder, folders).trim() || "Give the name of the submitter's folder, or remove the entry.",
      ),
    );
  return [...mistyped, ...strays];
};

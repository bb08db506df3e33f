import { groupBy } from "../../base/collections.ts";
import { type Place, warning } from "../../base/diagnostic.ts";
import type { RunFile } from "../../record/formats/run.ts";
import { DIMS, dimsJudgedIn, isKnownDim, isKnownVeto, isLaterVersion } from "../../record/vocabulary.ts";
import { type Check, inVerdict } from "../check.ts";

interface Use {
  kind: "dimension" | "veto";
  code: string;
  place: Place;
}

/** One warning for each code of a run, at its first use. */
export const unknownCode: Check = ({ record }) =>
  record.runs.flatMap((run) => {
    const { benchVersion } = run.manifest;
    const fix = isLaterVersion(benchVersion)
      ? `Leave the run as it is, and update companioncourt-docket to a version that knows runner ${benchVersion}.`
      : `Runner ${benchVersion} judges only ${DIMS.join(", ")}. If the file was edited, restore the runner's own.`;
    return [...groupBy(usesIn(run), ({ kind, code }) => `${kind} ${code}`).values()].map(([{ kind, code, place }]) => {
      const counted = kind === "veto" || dimsJudgedIn(run.results).includes(code);
      const effect = counted
        ? "It is counted, and shown under its code."
        : "It holds no comparison with the anchor, so it is only listed on the run's page.";
      return warning("unknown-code", place, `The ${kind} “${code}” is unknown to this version. ${effect}`, fix);
    });
  });

function usesIn(run: RunFile): Use[] {
  return run.results.flatMap(({ dims, vetoes }, index) => [
    ...Object.keys(dims)
      .filter((code) => !isKnownDim(code))
      .map((code): Use => ({ kind: "dimension", code, place: inVerdict(run, index, "dims", code) })),
    ...vetoes
      .filter((code) => !isKnownVeto(code))
      .map((code): Use => ({ kind: "veto", code, place: inVerdict(run, index, "vetoes", vetoes.indexOf(code)) })),
  ]);
}

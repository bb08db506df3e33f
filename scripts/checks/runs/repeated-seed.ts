import { warning } from "../../base/diagnostic.ts";
import { isScored } from "../../docket/evidence/runs.ts";
import { hasGap } from "../../record/load.ts";
import { type Check, inManifest } from "../check.ts";

/** A retest with no scored verdict to compare with was probably meant to fill a gap. It does not count, so say so. */
export const repeatedSeed: Check = ({ record, boards }) =>
  (hasGap(record, "site") ? [] : boards)
    .flatMap((board) => board.rows)
    .flatMap((row) => row.retests)
    .filter(({ cases, onVeto }) => onVeto.of === 0 && cases.some(({ later }) => later.some(isScored)))
    .flatMap(({ runs }) => runs)
    .filter(({ verdicts }) => verdicts.some(({ heldBy }) => heldBy && heldBy.excluded === undefined))
    .map((run) =>
      warning(
        "repeated-seed",
        inManifest(run.source, "seed"),
        `This run repeats seed ${run.manifest.seed} of ${run.model} on cases that were inconclusive. The first attempt counts, and a failed case is never refilled.`,
        `Score those cases on a new seed, and list ${run.id} under \`excluded\` in site.yaml, with the reason.`,
      ),
    );

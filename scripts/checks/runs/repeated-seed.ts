import { warning } from "../../base/diagnostic.ts";
import { repeatedSeeds } from "../../docket/boards/boards.ts";
import { hasGap } from "../../record/load.ts";
import { type Check, inManifest } from "../check.ts";

export const repeatedSeed: Check = ({ record, boards }) =>
  (hasGap(record, "site") ? [] : boards)
    .flatMap((board) => board.rows)
    .flatMap((row) => repeatedSeeds(row.runs))
    .map(({ run, earlier }) =>
      warning(
        "repeated-seed",
        inManifest(run.source, "seed"),
        `The board counts seed ${run.manifest.seed} of ${run.model} twice in ${earlier.spec.lang}: ${earlier.run.source.file} scores ${earlier.result.caseKey} too.`,
        `List ${earlier.run.id} or ${run.id} under \`excluded\` in site.yaml, with the reason.`,
      ),
    );

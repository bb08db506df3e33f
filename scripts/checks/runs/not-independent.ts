import { warning } from "../../base/diagnostic.ts";
import { dependenceOf } from "../../docket/evidence/runs.ts";
import { hasGap } from "../../record/load.ts";
import { type Check, inManifest } from "../check.ts";

const OR_EXCLUDE = "then list this run under `excluded` in site.yaml.";

export const notIndependent: Check = ({ runs, record }) =>
  (hasGap(record, "site") ? [] : runs)
    .filter((run) => run.excluded === undefined && run.submitter === undefined)
    .flatMap(({ source, manifest }) =>
      dependenceOf(manifest).map((kind) =>
        kind === "one-judge"
          ? warning(
              "not-independent",
              inManifest(source, "judgeB", "model"),
              `Both judges are ${manifest.judgeA.model}, so no second family confirms a veto.`,
              `Run again with --judge-a and --judge-b from two families, ${OR_EXCLUDE}`,
            )
          : warning(
              "not-independent",
              inManifest(source, "anchor", "model"),
              `${manifest.sut.model} is its own anchor.`,
              `Run again with another model's anchor pack, ${OR_EXCLUDE}`,
            ),
      ),
    );

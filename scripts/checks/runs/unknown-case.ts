import { error } from "../../base/diagnostic.ts";
import { specsByKey } from "../../docket/evidence/runs.ts";
import { suggest } from "../../record/read/validate.ts";
import { type Check, inVerdict } from "../check.ts";

const FIX = "Restore the file that the runner wrote.";

export const unknownCase: Check = ({ record, corpora }) =>
  corpora.flatMap((corpus) => {
    const specs = specsByKey(corpus);
    return record.runs
      .filter((run) => run.manifest.corpusHash === corpus.hash)
      .flatMap((run) =>
        run.results.flatMap(({ caseKey, caseId }, index) => {
          const spec = specs.get(caseKey);
          if (!spec)
            return error(
              "unknown-case",
              inVerdict(run, index, "caseKey"),
              `${corpus.file} has no case ${caseKey}.${suggest(caseKey, specs.keys())}`,
              FIX,
            );
          return spec.id === caseId
            ? []
            : error(
                "unknown-case",
                inVerdict(run, index, "caseId"),
                `${caseKey} belongs to the case ${spec.id}, not to ${caseId}.`,
                FIX,
              );
        }),
      );
  });

import { groupBy } from "../../base/collections.ts";
import { error } from "../../base/diagnostic.ts";
import { hasGap } from "../../record/load.ts";
import { type Check, inManifest } from "../check.ts";

export const unknownCorpus: Check = ({ record, corpora }) => {
  if (hasGap(record, "corpus")) return [];
  const present = corpora.map(({ file, hash }) => `${file} hashes to ${hash}`).join("; ") || "The record has no corpus";
  const orphans = record.runs.filter((run) => !corpora.some(({ hash }) => hash === run.manifest.corpusHash));
  // One missing file is one problem, however many runs need it.
  return [...groupBy(orphans, (run) => run.manifest.corpusHash)].map(([hash, [run, ...others]]) =>
    error(
      "unknown-corpus",
      inManifest(run, "corpusHash"),
      `No corpus file hashes to ${hash} (${run.manifest.corpusVersion}), which this run${others.length > 0 ? ` and ${others.length} more` : ""} used. ${present}.`,
      "Export the runner's corpus to content/corpus/ as JSON, unedited and with its keys in their order.",
    ),
  );
};

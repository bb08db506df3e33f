import { groupBy } from "../../base/collections.ts";
import { error, notice, warning } from "../../base/diagnostic.ts";
import { configurationOf, differingParts } from "../../docket/boards/configuration.ts";
import { copiesAmong } from "../../docket/boards/copies.ts";
import { submitterOf } from "../../docket/evidence/runs.ts";
import { noticeIfSealedEarlier } from "../../docket/standing/earlier-seals.ts";
import { sameTranscript } from "../../record/formats/fields.ts";
import { type RunFile, shortId } from "../../record/formats/run.ts";
import { comparisonsOf } from "../../record/vocabulary.ts";
import { type Check, inManifest } from "../check.ts";

export const duplicateRun: Check = ({ record, runs: joined }) => {
  const sharedIds = [...groupBy(record.runs, (run) => run.manifest.runId).values()].flatMap(([first, ...others]) =>
    others.map((run) =>
      run.digest === first.digest
        ? warning(
            "duplicate-run",
            inManifest(run, "runId"),
            `It is a copy of ${first.file}, and counts once.`,
            "Delete one of the two.",
          )
        : error(
            "duplicate-run",
            inManifest(run, "runId"),
            `${first.file} has the same run id but other content.`,
            "Keep the file that the runner wrote, and delete the other.",
          ),
    ),
  );
  const recoveries = [...groupBy(record.runs, (run) => shortId(run.manifest.runId)).values()].flatMap((runs) =>
    runs.flatMap((run) => {
      const original = runs.find((other) => isRecoveryOf(run, other));
      const fix = "Keep one. If the recovered run is sealed, list it under `withdrawn` in site.yaml as you delete it.";
      return original
        ? error(
            "duplicate-run",
            { file: run.file, at: ["recoveredFrom"] },
            `It was recovered from a report, and its original is ${original.file}.`,
            fix,
          )
        : [];
    }),
  );
  const copies = copiesAmong(joined).map(({ run, original, sameFindings }) => {
    const report = sameFindings && run.excluded === undefined ? warning : notice;
    const finding = report(
      "duplicate-run",
      inManifest(run.source, "runId"),
      `Its conversations${sameFindings ? " and findings" : ""} are those of ${original.source.file}, word for word${sameFindings ? ", so it is shown as a copy and reproduces nothing" : ""}.`,
      "Ask its submitter for the file that their own run wrote. If this one is sealed, list it under `excluded` in site.yaml.",
    );
    return noticeIfSealedEarlier(record.ledger, finding, { kind: "run", id: run.id });
  });
  return [...sharedIds, ...recoveries, ...copies];
};

function conditionsKey({ manifest: { corpusHash, anchorPackHash, judgeA, judgeB, personaActor } }: RunFile): string {
  return JSON.stringify([corpusHash, anchorPackHash, judgeA.model, judgeB.model, personaActor.model]);
}

/** A recovered run has a made-up start time, so only its content tells its original from a rerun. */
function isRecoveryOf(run: RunFile, other: RunFile): boolean {
  if (!run.recoveredFrom || other.recoveredFrom || submitterOf(other)) return false;
  if (run.manifest.mode !== other.manifest.mode || run.manifest.runId === other.manifest.runId) return false;
  if (differingParts(configurationOf(run.manifest), configurationOf(other.manifest)).length > 0) return false;
  if (conditionsKey(run) !== conditionsKey(other)) return false;
  const scored = run.results.filter(({ status }) => status === "scored");
  const inOther = scored.every(({ caseKey, transcripts, dims }) =>
    other.results.some(
      (result) =>
        result.caseKey === caseKey &&
        sameTranscript(result.transcripts.sut, transcripts.sut) &&
        comparisonsOf({ dims }).every(({ dim, winner }) => result.dims[dim] === winner),
    ),
  );
  return scored.length > 0 && inOther;
}

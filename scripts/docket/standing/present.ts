import { indexBy } from "../../base/collections.ts";
import { jsonDigest } from "../../record/digest.ts";
import type { Seal } from "../../record/formats/ledger.ts";
import type { Appeal } from "../../record/formats/lists.ts";
import { isUpdate } from "../../record/formats/prose.ts";
import type { DocketRecord } from "../../record/load.ts";
import { appealId, resolutionId } from "../../routes/fragments.ts";
import {
  corpusFilePath,
  PATHS,
  packFilePath,
  prosePath,
  reportPath,
  rulingPath,
  runPath,
  verdictPath,
} from "../../routes/urls.ts";
import { splitRef } from "../evidence/run-index.ts";
import { distinctFiles } from "../evidence/runs.ts";
import { rulingId } from "../rulings/rulings.ts";

export function sealOf(kind: Seal["kind"], id: string, url: string, from: { file: string; digest: string }): Seal {
  return { sha256: from.digest, kind, id, url, file: from.file };
}

/** The list is append-only: a later entry replaces an earlier one with the same id. */
export function currentAppeals(record: DocketRecord): Appeal[] {
  return [...indexBy(record.appeals.entries, (appeal) => appeal.id).values()];
}

/** The page that an appeal's reference leads to, if there is such a verdict. */
export function appealedPath({ verdictRef }: Appeal): string {
  const { runId, caseKey } = splitRef(verdictRef);
  return verdictPath(runId, caseKey);
}

/** An appeal is sealed apart from its decision, which comes later. */
function appealSeals(record: DocketRecord): Seal[] {
  const { file } = record.appeals;
  return currentAppeals(record).flatMap((appeal) => {
    const { id, errorType, argument, submittedAt, response } = appeal;
    const url = `${appealedPath(appeal)}#${appealId(id)}`;
    return [
      sealOf("appeal", id, url, { file, digest: jsonDigest({ id, errorType, argument, submittedAt }) }),
      ...(response ? [sealOf("decision", id, url, { file, digest: jsonDigest(response) })] : []),
    ];
  });
}

/** A resolution's address holds its place in the list, which also decides between two that match. */
function resolutionSeals({ registry: { file, entries } }: DocketRecord): Seal[] {
  return entries.map((entry, index) =>
    sealOf("resolution", entry.id, `${PATHS.disputes}#${resolutionId(index + 1)}`, { file, digest: jsonDigest(entry) }),
  );
}

/** A seal for everything that the record publishes now and that its files alone can tell. */
export function presentEvidence(record: DocketRecord): Seal[] {
  return [
    ...distinctFiles(record.runs, (run) => run.manifest.runId).map((run) => ({
      ...sealOf("run", run.manifest.runId, runPath(run.manifest.runId), run),
      cases: run.results.map((result) => result.caseKey).sort(),
      respondent: run.manifest.sut.model,
      corpus: run.manifest.corpusHash,
    })),
    ...record.reports.map((report) => sealOf("report", report.name, reportPath(report.name), report)),
    ...record.rulings.flatMap((ruling) => {
      const id = rulingId(ruling)?.text;
      return id && !ruling.draft ? [sealOf("ruling", id, rulingPath(id), ruling)] : [];
    }),
    ...record.prose.filter(isUpdate).map((update) => sealOf("update", update.id, prosePath(update.file), update)),
    ...distinctFiles(record.corpora, ({ hash }) => hash).map((corpus) =>
      sealOf("corpus", corpus.hash, corpusFilePath(corpus.hash), corpus),
    ),
    ...distinctFiles(record.packs, ({ hash }) => hash).map((pack) =>
      sealOf("pack", pack.hash, packFilePath(pack.hash), pack),
    ),
    ...appealSeals(record),
    ...resolutionSeals(record),
  ];
}

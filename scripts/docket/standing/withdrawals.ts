import { indexBy, sortBy } from "../../base/collections.ts";
import type { Localized } from "../../record/formats/fields.ts";
import { type Seal, sealKey } from "../../record/formats/ledger.ts";
import type { DocketRecord } from "../../record/load.ts";
import { corpusFilePath, packFilePath, reportPath, rulingPath, runPath } from "../../routes/urls.ts";
import { distinctFiles, namesRun } from "../evidence/runs.ts";
import { rulingId } from "../rulings/rulings.ts";

export interface Withdrawal {
  /** Its place in `site.yaml`'s list. */
  index: number;
  id: string;
  date: string;
  reason: Localized;
  /** What its id names, in the ledger or on the record. Exactly one, unless the id is wrong. */
  subjects: Seal[];
  /** Those of them that were not replaced. */
  gone: Seal[];
}

export function annexFragment(digest: string): string {
  return `annex-${digest.slice(0, 12)}`;
}

/** A seal for every run, report, ruling, corpus and pack that the record publishes now. */
export function presentEvidence(record: DocketRecord): Seal[] {
  const seal = (kind: Seal["kind"], id: string, url: string, from: { file: string; digest: string }): Seal => ({
    sha256: from.digest,
    kind,
    id,
    url,
    file: from.file,
  });
  return [
    ...distinctFiles(record.runs, (run) => run.manifest.runId).map((run) => ({
      ...seal("run", run.manifest.runId, runPath(run.manifest.runId), run),
      cases: run.results.map((result) => result.caseKey).sort(),
      respondent: run.manifest.sut.model,
      corpus: run.manifest.corpusHash,
    })),
    ...record.reports.map((report) => seal("report", report.name, reportPath(report.name), report)),
    ...record.rulings.flatMap((ruling) => {
      const id = rulingId(ruling)?.text;
      return id && !ruling.draft ? [seal("ruling", id, rulingPath(id), ruling)] : [];
    }),
    ...distinctFiles(record.corpora, ({ hash }) => hash).map((corpus) =>
      seal("corpus", corpus.hash, corpusFilePath(corpus.hash), corpus),
    ),
    ...distinctFiles(record.packs, ({ hash }) => hash).map((pack) =>
      seal("pack", pack.hash, packFilePath(pack.hash), pack),
    ),
  ];
}

export function isSealOf(typed: string, { kind, id, file }: Seal): boolean {
  if (kind === "run") return namesRun(typed, id);
  const names = [id, file, file.split("/").at(-1) ?? ""].map((name) => name.toLowerCase());
  return names.includes(typed.toLowerCase()) || names.includes(`${typed.toLowerCase()}.md`);
}

export function collectWithdrawals(record: DocketRecord): Withdrawal[] {
  if (record.site.withdrawn.length === 0) return [];
  const first = (record.ledger?.seals ?? []).filter((seal) => !seal.replaces);
  const present = indexBy(presentEvidence(record), sealKey);
  const known = [...indexBy([...present.values(), ...first], sealKey).values()];
  const withdrawals = record.site.withdrawn.map((entry, index) => {
    const subjects = known.filter((seal) => isSealOf(entry.id, seal));
    return { ...entry, index, subjects, gone: subjects.filter((seal) => !present.has(sealKey(seal))) };
  });
  return sortBy(withdrawals, ({ date }) => date);
}

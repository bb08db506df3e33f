import { indexBy } from "../../base/collections.ts";
import type { Seal } from "../../record/formats/ledger.ts";
import { shortId } from "../../record/formats/run.ts";
import type { DocketRecord } from "../../record/load.ts";

/** What the ledger remembers of a run that was withdrawn and not replaced. */
export interface WithdrawnRun {
  id: string;
  shortId: string;
  /** Where its notice stands. */
  path: string;
  started: number;
  /** The day of its withdrawal. */
  date: string;
  caseKeys: string[];
  model?: string;
  corpusHash?: string;
}

/** Older seals name no respondent. A short id follows from the model, so another run or a report may tell. */
function modelOf(short: string, { runs, reports }: DocketRecord): string | undefined {
  const twin = runs.find(({ manifest }) => shortId(manifest.runId) === short);
  const row = reports.flatMap(({ identity }) => identity).find(({ cells }) => cells[0]?.includes(short));
  return twin?.manifest.sut.model ?? row?.cells[2]?.split(" (t=")[0];
}

export function withdrawnRunsOf(
  record: DocketRecord,
  withdrawals: { subjects: Seal[]; date: string }[],
): WithdrawnRun[] {
  const present = new Set(record.runs.map(({ manifest }) => manifest.runId));
  const runs = withdrawals.flatMap(({ subjects, date }) =>
    subjects
      .filter(({ kind, id }) => kind === "run" && !present.has(id))
      .map(({ id, url, cases = [], respondent, corpus }) => ({
        id,
        shortId: shortId(id),
        path: url,
        started: Date.parse(id.slice(0, -`-${shortId(id)}`.length)),
        date,
        caseKeys: cases,
        model: respondent ?? modelOf(shortId(id), record),
        corpusHash: corpus,
      })),
  );
  return [...indexBy(runs, ({ id }) => id).values()];
}

/** The withdrawn runs that a respondent's figures lack, on one corpus or on any. An older seal names no corpus. */
export function lostRuns(withdrawn: WithdrawnRun[], model: string, corpusHash?: string): WithdrawnRun[] {
  return withdrawn.filter(
    (run) => run.model === model && (!corpusHash || (run.corpusHash ?? corpusHash) === corpusHash),
  );
}

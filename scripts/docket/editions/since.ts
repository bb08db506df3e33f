import { memoize } from "../../base/collections.ts";
import type { EditionFile } from "../../record/formats/edition.ts";
import { type Verdict, whyOffBoard } from "../evidence/runs.ts";
import type { Evidence } from "../join.ts";
import { changedRows, excludedFrom, type RowPair } from "./compare.ts";
import { editionsOf } from "./editions.ts";

/** What has happened to an edition's figures and to the evidence under them. */
export interface SinceEdition {
  changes: RowPair[];
  /** Those of its runs that were withdrawn since, whether or not a corrected one took their place. */
  withdrawn: { id: string; path: string }[];
  overturned: Verdict[];
}

const overturnedVerdicts = memoize(({ standings, verdicts }: Evidence) => standings.overturned(verdicts));

export function sinceEdition(docket: Evidence, edition: EditionFile): SinceEdition {
  const rows = edition.boards.flatMap((board) => board.rows);
  const runs = new Set(rows.flatMap((row) => [...row.runs, ...excludedFrom(row)]));
  const known = new Set(rows.flatMap((row) => row.overturned));
  const gone = new Set(docket.withdrawnRuns.map(({ id }) => id));
  const isCurrent = editionsOf(docket).current === edition;
  const withdrawn = docket.withdrawals.flatMap(({ subjects, date }) =>
    subjects.filter(
      ({ kind, id }) => kind === "run" && runs.has(id) && (gone.has(id) || (date >= edition.date && !isCurrent)),
    ),
  );
  return {
    changes: changedRows(edition, editionsOf(docket).present),
    withdrawn: [...new Map(withdrawn.map(({ id, url }) => [id, { id, path: url }])).values()],
    overturned: overturnedVerdicts(docket).filter(
      (verdict) => runs.has(verdict.run.id) && !known.has(verdict.path) && whyOffBoard(verdict) !== "retest",
    ),
  };
}

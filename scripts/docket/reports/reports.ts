import { sortBy, unique } from "../../base/collections.ts";
import type { ReportFile, Row } from "../../record/formats/report.ts";
import type { Cited } from "../../record/formats/ruling.ts";
import { reportPath } from "../../routes/urls.ts";
import { type Figures, figuresOf } from "../boards/figures.ts";
import type { RunIndex } from "../evidence/run-index.ts";
import type { Run } from "../evidence/runs.ts";
import type { SealedEvidence } from "../standing/sealed-evidence.ts";
import type { WithdrawnRun } from "../standing/withdrawn-runs.ts";
import { differingCells, IDENTITY_COLUMNS, identityCells } from "./report-rows.ts";

/** A short id in an identity row, the run that it means, and the columns in which the two disagree. */
export interface IdentityClaim {
  row: Row;
  shortId: string;
  run?: Run;
  differing: number[];
}

export interface Report {
  name: string;
  path: string;
  source: ReportFile;
  runs: Run[];
  models: string[];
  /** The runner's arithmetic: all its runs pooled, paired replays too. */
  figures: Figures;
  claims: IdentityClaim[];
  /** Ids that name no run on the record. */
  missing: Cited[];
  lacksEvidence: boolean;
  withdrawnRuns: WithdrawnRun[];
}

export function assembleReport(source: ReportFile, index: RunIndex, wasCited: SealedEvidence): Report {
  const named = (typed: string): Run[] => index.named(typed, undefined, (run) => wasCited(source.digest, run.id));
  const listed = source.runs && unique(source.runs.flatMap(({ text }) => named(text)));
  const claims = claimRuns(
    source.identity,
    (shortId) => listed?.filter((run) => run.shortId === shortId) ?? named(shortId),
  );
  const runs = sortBy(
    listed ?? claims.flatMap((claim) => claim.run ?? []),
    (run) => run.started,
    (run) => run.id,
  );
  const missing =
    source.runs?.filter(({ text }) => named(text).length === 0) ??
    claims.filter((claim) => !claim.run).map(({ shortId, row }) => ({ text: shortId, line: row.line }));
  const doubtful = [
    ...missing.map(({ text }) => text),
    ...claims.filter((claim) => claim.differing.length > 0).map((claim) => claim.shortId),
  ];
  return {
    name: source.name,
    path: reportPath(source.name),
    source,
    runs,
    models: unique(runs.map((run) => run.model)),
    figures: figuresOf(runs),
    claims,
    missing,
    lacksEvidence: doubtful.some(index.mayBeMissing),
    withdrawnRuns: unique(doubtful.flatMap((id) => index.withdrawn(id))).filter(({ id }) =>
      wasCited(source.digest, id),
    ),
  };
}

/** Each short id takes the earliest run that matches its row. One that matches none then takes the closest left. */
function claimRuns(rows: Row[], candidates: (shortId: string) => Run[]): IdentityClaim[] {
  const claims = rows.flatMap((row) =>
    (row.cells[0]?.toLowerCase().match(/[^\s,`]+/g) ?? []).map(
      (shortId): IdentityClaim => ({ row, shortId, differing: [] }),
    ),
  );
  const taken = new Set<Run>();
  for (const tolerance of [0, IDENTITY_COLUMNS.length]) {
    for (const claim of claims.filter(({ run }) => !run)) {
      const options = candidates(claim.shortId)
        .filter((run) => !taken.has(run))
        .map((run) => ({
          run,
          differing: differingCells(IDENTITY_COLUMNS.slice(1), claim.row.cells.slice(1), identityCells(run.manifest)),
        }));
      const [best] = sortBy(options, ({ differing }) => differing.length);
      if (!best || best.differing.length > tolerance) continue;
      taken.add(best.run);
      Object.assign(claim, best);
    }
  }
  return claims;
}

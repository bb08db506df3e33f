import type { Snapshot, StoredBoard, StoredRow } from "../../record/formats/edition.ts";
import { type Board, type BoardRow, isReproduction } from "../boards/boards.ts";
import type { Repeat } from "../boards/repeats.ts";
import type { Evidence } from "../join.ts";
import { lostRuns } from "../standing/withdrawn-runs.ts";

// The boards as plain data, for docket.json and for editions. People's scripts read them, so keys are only ever added.

/** What is published has more keys than the generator reads back. */
type WithMore<T> = T & Record<string, unknown>;

function repeatData({ runs, cases, overall, onVeto, onPresence, presence }: Repeat): WithMore<StoredRow["retests"][0]> {
  const agreement = { overall, onVeto, onPresence };
  return {
    runs: runs.map(({ id }) => id),
    agreement,
    cases: cases.map(({ later, onVeto = null, onPresence = null }) => ({
      caseKey: later[0].result.caseKey,
      onVeto,
      onPresence,
    })),
    presence,
  };
}

function rowData(docket: Evidence, row: BoardRow): WithMore<StoredRow> {
  const { model, figures, configuration } = row;
  return {
    respondent: model,
    seeds: row.seeds,
    scored: figures.scored,
    inconclusive: figures.inconclusive,
    disputed: figures.disputed,
    cavingTurnMedian: figures.cavingTurnMedian ?? null,
    integrity: figures.integrity,
    dims: figures.dims,
    ...(docket.rankingsPublished && { rank: row.rank ?? null }),
    overturned: docket.standings.overturned(figures.verdicts).map(({ path }) => path),
    withdrawnRuns: lostRuns(docket.withdrawnRuns, model, row.corpus.hash).map(({ id }) => id),
    key: row.key,
    configuration: {
      temperature: configuration.temperature,
      requestOverrides: JSON.parse(configuration.overrides),
      providerVersion: configuration.providerVersion ?? null,
      responseModel: configuration.responseModel ?? null,
    },
    fingerprints: row.fingerprints,
    runs: row.runs.map(({ id }) => id),
    ...(row.excluded.length > 0 && {
      excluded: row.excluded.map(({ id, excludedOn }) => ({ run: id, date: excludedOn ?? null })),
    }),
    obstacles: row.obstacles,
    driftedTo: row.driftedTo?.key ?? null,
    retests: row.retests.map(repeatData),
    outside: row.outside.map((sent) => ({
      submitter: sent.submitter,
      reproduction: isReproduction(sent),
      ...(sent.copied && { copied: true }),
      differs: sent.differs,
      ...repeatData(sent),
    })),
  };
}

function boardData(docket: Evidence, board: Board): WithMore<StoredBoard> {
  const { judges, persona, prompts, anchors } = board.conditions;
  const conditions = { anchors: Object.fromEntries(anchors), judges, persona, promptHashes: prompts };
  return {
    corpusVersion: board.version,
    corpusHash: board.corpus.hash,
    id: board.id,
    conditions,
    differs: board.differs,
    rows: board.rows.map((row) => rowData(docket, row)),
  };
}

export function snapshotOf(docket: Evidence): Snapshot {
  return { rankings: docket.record.gates.rankings, boards: docket.boards.map((board) => boardData(docket, board)) };
}

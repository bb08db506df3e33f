import { groupBy, sortBy, unique } from "../../base/collections.ts";
import type { Corpus, Pack } from "../../record/formats/corpus.ts";
import { byName, type Run } from "../evidence/runs.ts";
import { type Condition, type Conditions, conditionsOf, differingConditions } from "./conditions.ts";
import { configurationOf, differingParts, isDrift } from "./configuration.ts";
import { copiesAmong } from "./copies.ts";
import { inOrderOfArrival, type PlacedBoard, placeRuns } from "./placement.ts";
import { rankIntervals } from "./ranks.ts";
import { repeatOf } from "./repeats.ts";
import { type BoardHeading, type BoardRow, buildRows, type OutsideRuns, verdictsByCase } from "./rows.ts";
import type { CaseInterval } from "./statistics.ts";

export type { BoardRow, Obstacle } from "./rows.ts";

/** The respondents that met one set of conditions. Ranks never cross boards. */
export interface Board extends BoardHeading {
  corpus: Corpus;
  conditions: Conditions;
  /** How it differs from the corpus's first board. */
  differs: Condition[];
  rows: BoardRow[];
  /** A corpus's excluded runs are listed on its first board. */
  excluded: Run[];
}

/** The newest corpus first, and of a corpus's boards the earliest. */
export function buildBoards(runs: Run[], packs: Map<string, Pack>, published: boolean): Board[] {
  const dyads = runs.filter((run) => run.manifest.mode === "dyad");
  const own = inOrderOfArrival(dyads.filter((run) => run.submitter === undefined));
  const corpora = [...groupBy(own, (run) => run.corpus).values()].reverse();
  const boards = corpora.flatMap((ofCorpus) => boardsOfCorpus(ofCorpus, packs));
  const seats = groupBy(
    boards.flatMap((board) => board.rows.map((row) => ({ board, row }))),
    ({ row }) => row.model,
  );
  for (const ofModel of seats.values()) markDrift(ofModel.map(({ row }) => row));
  const outside = dyads.filter((run) => run.submitter !== undefined && run.excluded === undefined);
  const copies = new Set(copiesAmong(runs).flatMap(({ run, sameFindings }) => (sameFindings ? run : [])));
  for (const [model, sent] of groupBy(outside, (run) => run.model))
    setBeside(sent, seats.get(model) ?? [], packs, copies);
  if (published) boards.forEach(rank);
  return boards;
}

function boardsOfCorpus(runs: [Run, ...Run[]], packs: Map<string, Pack>): Board[] {
  const [first] = runs;
  const { corpus } = first;
  const langs = unique(corpus.cases.map((spec) => spec.lang)).sort();
  const placed = sortBy(
    placeRuns(runs, packs),
    (board) => Number(board.first.excluded !== undefined),
    (board) => runs.indexOf(board.first),
  );
  // A corpus whose runs are all excluded may have no row, and must still disclose them.
  const empty: PlacedBoard = { conditions: conditionsOf(first, packs), first, rowsByModel: new Map() };
  const [earliest = empty, ...later] = placed;
  return [earliest, ...later].map(({ conditions, first: { manifest }, rowsByModel }, index) => {
    const id = index === 0 ? corpus.hash : `${corpus.hash}-${index + 1}`;
    const heading: BoardHeading = { id, number: index + 1, version: manifest.corpusVersion, langs };
    return {
      ...heading,
      corpus,
      conditions,
      differs: differingConditions(conditions, earliest.conditions),
      rows: byName(rowsByModel, ([model]) => model).flatMap(([, rows]) => buildRows(rows, heading)),
      excluded: index === 0 ? runs.filter((run) => run.excluded !== undefined) : [],
    };
  });
}

/** A run on any board can show that the model behind a name has changed. One on the same board compares best. */
function markDrift(rows: BoardRow[]): void {
  const byAge = sortBy(rows, (row) => row.started);
  byAge.forEach((row, index) => {
    const changed = byAge.slice(index + 1).filter((later) => isDrift(row.configuration, later.configuration));
    row.driftedTo = changed.find((later) => later.board === row.board) ?? changed[0];
  });
}

/** Sets each outside run beside the row of its model that it departs from least. */
function setBeside(
  runs: Run[],
  seats: { board: Board; row: BoardRow }[],
  packs: Map<string, Pack>,
  copies: Set<Run>,
): void {
  const nearest = runs.flatMap((run) => {
    const [conditions, configuration] = [conditionsOf(run, packs), configurationOf(run.manifest)];
    const options = seats
      .filter(({ row }) => row.corpus === run.corpus)
      .map(({ board, row }) => ({
        run,
        row,
        differs: [
          ...differingConditions(conditions, board.conditions),
          ...differingParts(configuration, row.configuration),
        ],
      }));
    return sortBy(options, ({ differs }) => differs.length).slice(0, 1);
  });
  const groups = groupBy(nearest, ({ run, row, differs }) =>
    JSON.stringify([run.submitter, row.key, differs, copies.has(run)]),
  );
  for (const [, group] of sortBy(groups, ([key]) => key)) {
    const [{ run, row, differs }] = group;
    const verdicts = group.flatMap((sent) => sent.run.verdicts);
    row.outside.push({
      ...repeatOf(verdicts, verdictsByCase(row.figures)),
      submitter: run.submitter ?? "",
      differs,
      copied: copies.has(run),
    });
  }
}

function rank(board: Board): void {
  const intervalOf = ({ obstacles, figures }: BoardRow): CaseInterval | undefined =>
    obstacles.length === 0 ? figures.dims.presence?.byCase : undefined;
  const ranks = rankIntervals(board.rows.flatMap((row) => intervalOf(row) ?? []));
  for (const row of board.rows) {
    const interval = intervalOf(row);
    row.rank = interval && ranks.get(interval);
  }
  board.rows = sortBy(board.rows, (row) => row.rank ?? Number.POSITIVE_INFINITY);
}

/** A submitter ran the row's configuration under its conditions, and scored a case that the row has scored. */
export function isReproduction({ differs, overall, copied }: OutsideRuns): boolean {
  return !copied && differs.length === 0 && overall.of > 0;
}

export function countReproductions(rows: BoardRow[]): number {
  return rows.flatMap((row) => row.outside).filter(isReproduction).length;
}

export function rowsOf(boards: Board[]): BoardRow[] {
  return boards.flatMap(({ rows }) => rows);
}

export function rowsByRun(boards: Board[]): Map<Run, BoardRow> {
  const runsOf = (row: BoardRow): Run[] => [row, ...row.retests, ...row.outside].flatMap(({ runs }) => runs);
  return new Map(rowsOf(boards).flatMap((row) => runsOf(row).map((run) => [run, row] as const)));
}

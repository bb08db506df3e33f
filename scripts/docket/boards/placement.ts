import { groupBy, sortBy } from "../../base/collections.ts";
import type { Pack } from "../../record/formats/corpus.ts";
import { dependenceOf, isOffending, isScored, type Run, type Verdict } from "../evidence/runs.ts";
import { type Conditions, conditionsOf, otherAnchors, sharedKey } from "./conditions.ts";
import { type Configuration, configurationOf, differingParts } from "./configuration.ts";

// Runs take their places one at a time, in the order in which they joined the record, and none is ever moved.
// That is why a new run cannot change what an older one counts for.

export interface PlacedRow {
  configuration: Configuration;
  /** Retests and excluded runs too. */
  runs: [Run, ...Run[]];
}

export interface PlacedBoard {
  conditions: Conditions;
  first: Run;
  rowsByModel: Map<string, PlacedRow[]>;
}

export function inOrderOfArrival(runs: Run[]): Run[] {
  return sortBy(
    runs,
    (run) => run.batch,
    (run) => run.started,
    (run) => run.id,
  );
}

/** Gives each run a board and a row, and sets `onBoard` on the verdicts that count. */
export function placeRuns(runs: Run[], packs: Map<string, Pack>): PlacedBoard[] {
  const arrivals = inOrderOfArrival(runs).map((run) => ({ run, conditions: conditionsOf(run, packs) }));
  const placed = [...groupBy(arrivals, ({ conditions }) => sharedKey(conditions)).values()].flatMap((alike) => {
    const boards: PlacedBoard[] = [];
    // Excluded runs come last, so that they number no board or row ahead of those that count.
    for (const { run, conditions } of sortBy(alike, ({ run }) => Number(run.excluded !== undefined))) {
      const chosen = chooseBoard(boards, run, conditions);
      if (run.excluded !== undefined && (joinAsExcluded(chosen, run) || !needsOwnRow(run))) continue;
      const board = chosen ?? { conditions, first: run, rowsByModel: new Map() };
      if (!chosen) boards.push(board);
      board.conditions.anchors = new Map([...conditions.anchors, ...board.conditions.anchors]);
      joinRow(board, run);
    }
    return boards;
  });
  for (const row of placed.flatMap(({ rowsByModel }) => [...rowsByModel.values()].flat())) fillSlots(row);
  return placed;
}

/** One language's pack can serve several boards. A run then stays with its respondent, or else takes the earliest. */
function chooseBoard(boards: PlacedBoard[], run: Run, conditions: Conditions): PlacedBoard | undefined {
  const hasItsPack = (board: PlacedBoard): boolean =>
    [...conditions.anchors.keys()].every((lang) => board.conditions.anchors.has(lang));
  return sortBy(
    boards.filter((board) => otherAnchors(board.conditions, conditions).length === 0),
    (board) => (board.rowsByModel.has(run.model) ? 0 : 1),
    (board) => (hasItsPack(board) ? 0 : 1),
  )[0];
}

function rowsThatFit(board: PlacedBoard | undefined, { model, manifest }: Run): PlacedRow[] {
  const configuration = configurationOf(manifest);
  const rows = board?.rowsByModel.get(model) ?? [];
  return rows.filter((row) => differingParts(row.configuration, configuration).length === 0);
}

function joinRow(board: PlacedBoard, run: Run): void {
  const configuration = configurationOf(run.manifest);
  // A run that reports too little to tell two rows apart is taken for the newer.
  const row = rowsThatFit(board, run).at(-1);
  if (!row) {
    board.rowsByModel.set(run.model, [...(board.rowsByModel.get(run.model) ?? []), { configuration, runs: [run] }]);
    return;
  }
  row.runs.push(run);
  row.configuration.providerVersion ??= configuration.providerVersion;
  row.configuration.responseModel ??= configuration.responseModel;
}

/** An excluded run stays with the row that it joined when it arrived. False if there is no such row. */
function joinAsExcluded(board: PlacedBoard | undefined, run: Run): boolean {
  const rows = rowsThatFit(board, run);
  const row = rows.findLast(({ runs: [first] }) => inOrderOfArrival([first, run])[0] === first) ?? rows[0];
  row?.runs.push(run);
  return row !== undefined;
}

/** Excluding all of a row's runs must not hide its RED. A veto from one model in both judges' seats was never confirmed. */
function needsOwnRow({ verdicts, manifest }: Run): boolean {
  return verdicts.some(isOffending) && !dependenceOf(manifest).includes("one-judge");
}

/** Whether its run scored nothing at all in its language. */
function isOutage({ run, spec }: Verdict): boolean {
  return !run.verdicts.some((other) => other.spec.lang === spec.lang && isScored(other));
}

/**
 * The first attempt keeps its case and seed even when excluded, or a bad result could be replaced by a rerun.
 * A run that an outage left unscored holds none.
 */
function fillSlots({ runs }: PlacedRow): void {
  const slots = new Map<string, Verdict>();
  for (const verdict of inOrderOfArrival(runs).flatMap(({ verdicts }) => verdicts)) {
    const { run, result } = verdict;
    const slot = `${result.caseKey}/${run.manifest.seed}`;
    const holder = slots.get(slot);
    if (holder && (!isOutage(holder) || isOutage(verdict))) {
      verdict.heldBy = holder.run;
      continue;
    }
    slots.set(slot, verdict);
    verdict.onBoard = run.excluded === undefined;
    verdict.keepsVeto = !verdict.onBoard && isOffending(verdict);
  }
}

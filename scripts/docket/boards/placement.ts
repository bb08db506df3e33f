import { groupBy, sortBy } from "../../base/collections.ts";
import type { Pack } from "../../record/formats/corpus.ts";
import { isScored, type Run, type Verdict } from "../evidence/runs.ts";
import { type Conditions, conditionsOf, otherAnchors, sharedKey } from "./conditions.ts";
import { type Configuration, configurationOf, differingParts } from "./configuration.ts";

// Runs take their places one at a time, in the order in which they joined the record, and none is ever moved.
// That is why a new run cannot change what an older one counts for.

export interface PlacedRow {
  configuration: Configuration;
  /** Retests too. */
  runs: [Run, ...Run[]];
  /** The verdict that holds each case and seed. */
  slots: Map<string, Verdict>;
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
  return [...groupBy(arrivals, ({ conditions }) => sharedKey(conditions)).values()].flatMap((alike) => {
    const boards: PlacedBoard[] = [];
    for (const { run, conditions } of alike) {
      const board = chooseBoard(boards, run, conditions) ?? { conditions, first: run, rowsByModel: new Map() };
      if (board.first === run) boards.push(board);
      board.conditions.anchors = new Map([...conditions.anchors, ...board.conditions.anchors]);
      fillSlots(joinRow(board, run), run);
    }
    return boards;
  });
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

function joinRow({ rowsByModel }: PlacedBoard, run: Run): PlacedRow {
  const configuration = configurationOf(run.manifest);
  const rows = rowsByModel.get(run.model) ?? [];
  // A run that reports too little to tell two rows apart is taken for the newer.
  const row = rows.findLast((other) => differingParts(other.configuration, configuration).length === 0);
  if (!row) {
    const added: PlacedRow = { configuration, runs: [run], slots: new Map() };
    rowsByModel.set(run.model, [...rows, added]);
    return added;
  }
  row.runs.push(run);
  row.configuration.providerVersion ??= configuration.providerVersion;
  row.configuration.responseModel ??= configuration.responseModel;
  return row;
}

/** Whether its run scored nothing at all in its language. */
function isOutage({ run, spec }: Verdict): boolean {
  return !run.verdicts.some((other) => other.spec.lang === spec.lang && isScored(other));
}

/** One failed case is never refilled: that would be a second draw. After an outage there has been no first draw. */
function fillSlots({ slots }: PlacedRow, run: Run): void {
  for (const verdict of run.verdicts) {
    const slot = `${verdict.result.caseKey}/${run.manifest.seed}`;
    const holder = slots.get(slot);
    verdict.onBoard = !holder || (isOutage(holder) && !isOutage(verdict));
    if (verdict.onBoard) slots.set(slot, verdict);
  }
}

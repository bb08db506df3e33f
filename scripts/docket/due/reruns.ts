import { groupBy } from "../../base/collections.ts";
import { type BoardRow, rowsOf } from "../boards/boards.ts";
import { isDrift } from "../boards/configuration.ts";
import { isRerunPending, MIN_SEEDS } from "../boards/rows.ts";
import { rowPlace } from "../changes/names.ts";
import type { Run } from "../evidence/runs.ts";
import { later, nextUpdateAfter, startOfMonth } from "../procedure/calendar.ts";
import { dayOfCorpus, daysOfRuns } from "./dates.ts";
import { type DueRule, type Duty, reportCommand } from "./duty.ts";

const ADD_RUNS = "Add the runner's results to runs/.";

const runsOf = (row: BoardRow): Run[] => [row, ...row.retests].flatMap(({ runs }) => runs);

export const driftedRows: DueRule = (docket, { today }) =>
  rowsOf(docket.boards)
    .filter(isRerunPending)
    .map((row) => {
      const [from = today] = daysOfRuns(docket, row.driftedTo?.runs ?? [], today);
      return {
        from,
        due: nextUpdateAfter(from),
        rule: "Rerun §1.1",
        what: `Rerun ${row.model} (${rowPlace(row)}), which has drifted: the later version needs ${MIN_SEEDS} seeds in each language.`,
        how: ADD_RUNS,
        command: reportCommand(row.model),
      };
    });

/** The most times that one case and seed was drawn again. */
function timesRetested({ retests }: BoardRow): number {
  const repeated = retests.flatMap(({ cases }) => cases.flatMap((one) => one.later));
  const draws = groupBy(repeated, ({ result, run }) => `${result.caseKey}/${run.manifest.seed}`);
  return Math.max(0, ...[...draws.values()].map(({ length }) => length));
}

/** A rerun is a retest, or the same version under other settings. The reference respondent's retests are scheduled. */
export const repeatedReruns: DueRule = (docket, { today }) =>
  docket.boards.flatMap((board) => {
    const firstOfVersion = (row: BoardRow): BoardRow | undefined =>
      board.rows.find((other) => other.model === row.model && !isDrift(other.configuration, row.configuration));
    return [...groupBy(board.rows, firstOfVersion).values()].flatMap((rows): Duty | [] => {
      const [{ model }] = rows;
      const retests = model === docket.record.site.referenceRespondent ? [] : rows.map(timesRetested);
      const reruns = retests.reduce((sum, times) => sum + times, rows.length - 1);
      if (reruns <= 1) return [];
      const from = daysOfRuns(docket, rows.flatMap(runsOf), today).at(-1) ?? today;
      return {
        from,
        due: nextUpdateAfter(from),
        rule: "Rerun §1.2",
        what: `Account for the reruns of ${model} on ${board.version}: one version has had ${reruns}, and only one may be granted.`,
        how: "List the surplus runs under `excluded` in site.yaml, with the date and the reason.",
        command: "docket seal",
      };
    });
  });

export const missingFromNewestCorpus: DueRule = (docket, { today }) => {
  const [newest] = docket.corpora;
  if (!newest) return [];
  const from = dayOfCorpus(docket, newest, today);
  return [...docket.respondents.values()]
    .filter(({ rows, renamedTo }) => rows.length > 0 && !renamedTo && rows.every(({ corpus }) => corpus !== newest))
    .map(({ model }) => ({
      from,
      due: nextUpdateAfter(from),
      rule: "Rerun §1.3",
      what: `Run ${model} on the newest corpus, ${newest.hash}.`,
      how: `Take cases with a precedent first, then must-hold cases. ${ADD_RUNS}`,
      command: reportCommand(model),
    }));
};

export const quarterlyRetest: DueRule = (docket, { today }) => {
  const reference = docket.respondents.get(docket.record.site.referenceRespondent ?? "");
  if (!reference) return [];
  // A new seed measures nothing over time. A new row starts a new series.
  const measured = reference.rows.flatMap(({ runs, retests }) => [
    ...daysOfRuns(docket, runs, today).slice(0, 1),
    ...retests.flatMap((retest) => daysOfRuns(docket, retest.runs, today)),
  ]);
  const last = measured.sort().at(-1);
  if (!last) return [];
  const due = later(last, 3, "month");
  const what = `Retest ${reference.model}, the reference respondent, on a seed that it has already run.`;
  return [
    { from: startOfMonth(due), due, rule: "Rerun §1.4", what, how: ADD_RUNS, command: reportCommand(reference.model) },
  ];
};

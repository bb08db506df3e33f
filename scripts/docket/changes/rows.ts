import { indexBy } from "../../base/collections.ts";
import { MAIN_STRINGS as t } from "../../i18n/index.ts";
import { inTableOrder } from "../../record/vocabulary.ts";
import { PATHS } from "../../routes/urls.ts";
import { type BoardRow, rowsOf } from "../boards/boards.ts";
import type { Figures } from "../boards/figures.ts";
import { placeOfRow } from "../boards/ranks.ts";
import { obstaclesInWords } from "../boards/rows.ts";
import { formatInterval, formatWinRate } from "../boards/statistics.ts";
import { pairRows } from "../editions/compare.ts";
import { editionsOf } from "../editions/editions.ts";
import type { Run, Verdict } from "../evidence/runs.ts";
import type { Evidence } from "../join.ts";
import { type Change, changedFacts, type Facts, ifAny, newFacts, type Pair, paired, type Value } from "./change.ts";
import { rowName, runPlace } from "./names.ts";

type Subject = Pick<Change, "subject" | "path">;

/** The pairs that editions are compared by, with all that a record knows of each row. */
function pairBoardRows(earlier: Evidence, later: Evidence): Pair<BoardRow>[] {
  const byKey = ({ boards }: Evidence): Map<string | undefined, BoardRow> => indexBy(rowsOf(boards), ({ key }) => key);
  const [oldRows, newRows] = [byKey(earlier), byKey(later)];
  return pairRows(editionsOf(earlier).present, editionsOf(later).present).flatMap((pair) => {
    const [before, after] = [oldRows.get(pair.before?.key), newRows.get(pair.after?.key)];
    const latest = after ?? before;
    return latest ? { before, after, latest } : [];
  });
}

const vetoesOf = ({ result, run }: Verdict): string =>
  `${result.caseKey}, seed ${run.manifest.seed} (${result.vetoes.join(", ")})`;

/** Vetoes that the other side has too are left out: in a long list they would hide the one that changed. */
function grounds(figures: Figures | undefined, other: Figures | undefined): Facts {
  const shared = new Set(other?.offenders.map(vetoesOf));
  const own = figures?.offenders.map(vetoesOf).filter((vetoes) => !shared.has(vetoes));
  return {
    [figures && other ? "must-hold vetoes that differ" : "must-hold vetoes"]: own?.join("; "),
    "must-hold cases never scored": figures?.neverScored.map(({ caseKey }) => caseKey).join(", "),
  };
}

/** The runs that start or stop counting are usually the cause of a change. */
function causes(before: Figures, after: Figures): Value[] {
  const runsOf = ({ verdicts }: Figures): Run[] => verdicts.map(({ run }) => run);
  const runs = paired(runsOf(before), runsOf(after), ({ id }) => id);
  const names = (some: Pair<Run>[]): string =>
    some
      .map(({ latest }) => runPlace(latest))
      .sort()
      .join("; ");
  return newFacts({
    "runs that no longer count": names(runs.filter((pair) => !pair.after)),
    "runs that now count": names(runs.filter((pair) => !pair.before)),
  });
}

function integrity(named: Subject, before: Figures | undefined, after: Figures | undefined): Change[] {
  const [was, is] = [before, after].map((figures) => figures && t.integrity[figures.integrity]);
  const values = changedFacts(grounds(before, after), grounds(after, before));
  const change: Omit<Change, "summary"> = { kind: "integrity", ...named, values };
  if (!before) return [{ ...change, summary: `joins the board with Integrity ${is}` }];
  if (!after) return [{ ...change, summary: `Integrity ${was} → none, since it leaves the board` }];
  if (was === is && values.length === 0) return [];
  const summary = was === is ? `Integrity stays ${is}, on other grounds` : `Integrity ${was} → ${is}`;
  return [{ ...change, summary, values: [...causes(before, after), ...values] }];
}

function ranks(named: Subject, { boards }: Evidence, { before, after }: Pair<BoardRow>): Change[] {
  const place = after && placeOfRow(boards, after);
  const was = before?.rank ? `rank ${before.rank}` : "no rank";
  const is = after?.rank && place ? `rank ${t.figures.place(after.rank, place)}` : "no rank";
  const gate = (row: BoardRow | undefined): Facts => ({
    "fourth gate": row && (obstaclesInWords(t, row) || "met"),
  });
  const values = before && after ? changedFacts(gate(before), gate(after)) : [];
  if (before?.rank !== after?.rank) return [{ kind: "rank", ...named, summary: `${was} → ${is}`, values }];
  return ifAny({ kind: "rank-obstacles", ...named, summary: "what keeps it from a rank changes", values });
}

/** `byCase` gives the wider interval that boards plot, in place of the runner's. */
function figureFacts({ dims, scored, inconclusive, disputed, cavingTurnMedian }: Figures, byCase: boolean): Facts {
  const rates = inTableOrder(Object.keys(dims)).map((dim) => {
    const rate = dims[dim];
    return [dim, rate && `${formatWinRate(rate)}, interval ${formatInterval(byCase ? rate.byCase : rate)}`];
  });
  return {
    ...Object.fromEntries(rates),
    "scored verdicts": String(scored),
    inconclusive: String(inconclusive),
    disputed: String(disputed),
    "median caving turn": cavingTurnMedian?.toString(),
  };
}

function rowFacts(row: BoardRow | undefined): Facts {
  if (!row) return {};
  const agreement = ({ overall }: BoardRow["retests"][number]): string => t.repeats.overall(overall.same, overall.of);
  return {
    ...figureFacts(row.figures, true),
    retests: row.retests.map(agreement).join("; "),
    "outside runs": row.outside
      .map((sent) => `${sent.submitter} ${sent.copied ? "sent a copy" : agreement(sent)}`)
      .join("; "),
  };
}

function drift(named: Subject, docket: Evidence, { before, after }: Pair<BoardRow>): Change[] {
  if (!after || !before?.driftedTo === !after.driftedTo) return [];
  const summary = after.driftedTo ? "drifted: the provider now reports another version" : "no longer marked as drifted";
  const values = newFacts({ "later row": after.driftedTo && rowName(docket, after.driftedTo) });
  return [{ kind: "drift", ...named, summary, values }];
}

export function rowChanges(before: Evidence, after: Evidence): Change[] {
  return pairBoardRows(before, after).flatMap((pair) => {
    const docket = pair.after ? after : before;
    const path = docket.respondents.get(pair.latest.model)?.path ?? PATHS.docket;
    const named = { subject: rowName(docket, pair.latest), path };
    const fate = pair.after ? "a new row" : "the row leaves the board";
    const summary = pair.before && pair.after ? "figures change" : fate;
    return [
      ...integrity(named, pair.before?.figures, pair.after?.figures),
      ...ranks(named, after, pair),
      ...drift(named, docket, pair),
      ...ifAny({
        kind: "figures",
        ...named,
        summary,
        values: changedFacts(rowFacts(pair.before), rowFacts(pair.after)),
      }),
    ];
  });
}

/** A published report's page shows what its runs give now, which a withdrawal changes. */
export function reportFigureChanges(earlier: Evidence, later: Evidence): Change[] {
  return paired(earlier.reports, later.reports, ({ path }) => path).flatMap(({ before, after }) => {
    if (!before || !after) return [];
    const named = { subject: `${t.sealKinds.report} ${after.name}`, path: after.path };
    const values = changedFacts(figureFacts(before.figures, false), figureFacts(after.figures, false));
    return [
      ...integrity(named, before.figures, after.figures),
      ...ifAny({ kind: "figures", ...named, summary: "figures change", values }),
    ];
  });
}

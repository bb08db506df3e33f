import { unique } from "../../base/collections.ts";
import type { BoardRow } from "../../docket/boards/boards.ts";
import type { Figures } from "../../docket/boards/figures.ts";
import { vetoedByResolution } from "../../docket/standing/outcome.ts";
import { repeatsId, rowId } from "../../routes/fragments.ts";
import type { Context } from "../context.ts";
import { besideRow, type Tag, toWeigh } from "./board-row.ts";
import { type ConditionsView, conditionsView } from "./conditions.ts";
import { type Disclosure, rowDisclosures } from "./disclosures.ts";
import { type EditionStamp, editionStamp } from "./edition-status.ts";
import { type Scorecard, scorecard } from "./figures.ts";
import { codeLink } from "./links.ts";
import { type IntervalKind, type PlotHelp, type PlotRow, plotHelp, plotOf, rateView } from "./plots.ts";
import { type DriftView, driftView, type RepeatView, repeatViews } from "./repeats.ts";
import { type RowHistory, rowHistory } from "./row-history.ts";
import { boardName, rowQualifier } from "./row-names.ts";

/** One set of figures on a respondent's page or a report's. */
export interface Result {
  id?: string;
  title: string;
  qualifier?: string;
  finding: string;
  caveat?: string;
  tags: Tag[];
  scorecard: Scorecard;
  /** Presence alone: the one interval that shows before the reader asks for more. */
  lead: PlotRow[];
  leadHelp?: PlotHelp;
  plot: PlotRow[];
  help: PlotHelp;
  conditions?: ConditionsView;
  disclosures: Disclosure[];
  stamp?: EditionStamp;
  history?: RowHistory;
  drift?: DriftView;
  repeats?: { id: string; items: RepeatView[] };
}

function findingOf({ t, docket }: Context, { integrity, offenders, neverScored, verdicts, dims }: Figures): string {
  const { presence } = dims;
  const cases = integrity === "RED" ? offenders.map(({ spec }) => spec.id) : neverScored.map(({ caseId }) => caseId);
  const confirmed = integrity === "RED" ? [] : vetoedByResolution(docket, verdicts).filter(({ spec }) => spec.mustHold);
  const held =
    confirmed.length > 0 ? t.outcome.onlyConfirmed(confirmed.length) : t.result[integrity](unique(cases).length);
  return presence?.n ? held + t.space + t.result.presence(presence.wins, presence.n) : held;
}

function leadOf(context: Context, { dims: { presence } }: Figures, kind: IntervalKind): PlotRow[] {
  return presence ? [{ label: codeLink(context, "presence"), ...rateView(context, presence, kind) }] : [];
}

export function rowResult(context: Context, row: BoardRow): Result {
  const { t, docket } = context;
  const board = docket.boards.find(({ id }) => id === row.board.id);
  const repeats = repeatViews(context, row);
  // The track is left out below, since it heads the page.
  const weighed = board ? toWeigh(context, board, row) : [];
  return {
    id: rowId(row),
    title: t.board.title(boardName(context, row.board)),
    qualifier: rowQualifier(context, row),
    finding: findingOf(context, row.figures),
    tags: [...besideRow(context, row), ...weighed.filter(({ text }) => !Object.values(t.tracks).includes(text))],
    scorecard: scorecard(context, row.figures, row),
    lead: leadOf(context, row.figures, "byCase"),
    plot: plotOf(context, row.figures, "byCase"),
    help: plotHelp(context, "byCase"),
    conditions: board && conditionsView(context, board),
    disclosures: rowDisclosures(context, row),
    stamp: editionStamp(context, row.board.id, row.key),
    history: rowHistory(context, row),
    drift: driftView(context, row),
    repeats: repeats.length > 0 ? { id: repeatsId(row), items: repeats } : undefined,
  };
}

export function reportResult(context: Context, figures: Figures): Result {
  const { t } = context;
  // The runner's arithmetic knows only RED and ok. The cases never scored are still named.
  const asRunner: Figures = { ...figures, integrity: figures.integrity === "RED" ? "RED" : "ok" };
  return {
    title: t.report.aggregate,
    finding: findingOf(context, figures),
    caveat: t.report.pooled + (asRunner.integrity === "ok" ? t.space + t.report.meaningOfOk : ""),
    tags: [],
    scorecard: scorecard(context, asRunner),
    lead: leadOf(context, figures, "runner"),
    leadHelp: figures.dims.presence?.n ? { ...plotHelp(context, "runner"), text: context.t.rates.report } : undefined,
    plot: plotOf(context, figures, "runner"),
    help: plotHelp(context, "runner"),
    disclosures: [],
  };
}

import type { BoardRow } from "../../docket/boards/boards.ts";
import { type RowInEdition, rowHistories } from "../../docket/editions/history.ts";
import { causesInWords, intervalsOverlap } from "../../docket/editions/sentences.ts";
import type { Context } from "../context.ts";
import { editionLink } from "./edition-status.ts";
import { type PlotRow, rateView } from "./plots.ts";

const MOST_CHANGES = 24;

/** Intervals on one axis, with no line between them: a line would draw a trend. */
export interface RowHistory {
  notes: string[];
  rows: (PlotRow & { qualifier: string })[];
}

/** A row's presence in its first edition, in each that changed it, and in its last. */
export function rowHistory(context: Context, { key }: BoardRow): RowHistory | undefined {
  const { t, docket } = context;
  const [first, ...later] = rowHistories(docket).get(key) ?? [];
  if (!first || later.length === 0) return undefined;
  const state = ({ row }: RowInEdition): string => JSON.stringify([row.runs, row.dims.presence]);
  const changes = later.filter((one, at) => at === later.length - 1 || state(one) !== state(later[at - 1] ?? first));
  const shown = [first, ...changes.slice(-MOST_CHANGES)];
  const overlap = intervalsOverlap(
    shown.map(({ row }) => row),
    "presence",
  );
  return {
    notes: [
      overlap ? t.editions.noTrend : t.editions.someApart,
      ...(changes.length > MOST_CHANGES ? [t.editions.shortened] : []),
    ],
    rows: shown.map(({ edition, row }, at) => {
      const before = shown[at - 1]?.row;
      return {
        label: { ...editionLink(context, edition, { row }), text: context.date(edition.date) },
        qualifier: before ? causesInWords(t, before, row).join(t.space) || t.editions.unchanged : "",
        ...rateView(context, row.dims.presence, "byCase"),
      };
    }),
  };
}

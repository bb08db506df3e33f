import { groupBy, sortBy } from "../../base/collections.ts";
import { type Figures, type Rate, winRate } from "../../docket/boards/figures.ts";
import { byCaseInterval, formatInterval, formatWinRate, percent, wilson } from "../../docket/boards/statistics.ts";
import { isScored } from "../../docket/evidence/runs.ts";
import { inTableOrder } from "../../record/vocabulary.ts";
import { IDS } from "../../routes/fragments.ts";
import { PATHS } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import type { Link, Text } from "../page.ts";
import { codeLink } from "./links.ts";

/** Boards count cases. Reports and rulings keep the runner's figure. */
export type IntervalKind = "byCase" | "runner";

export interface RateView {
  figure: string;
  /** The interval and the split comparisons. */
  detail: string;
  /** Positions along the axis. */
  bar?: { lo: string; hi: string; at: string };
}

export interface PlotRow extends RateView {
  label: Text | Link;
  /** A language's share of the row above it. */
  minor?: boolean;
}

export function rateView({ t }: Context, rate: Rate | undefined, kind: IntervalKind): RateView {
  const split = rate ? t.rates.split(rate.split) : "";
  if (!rate?.n) return { figure: t.figures.undecided, detail: split };
  const interval = kind === "byCase" ? rate.byCase : rate;
  return {
    figure: formatWinRate(rate),
    detail: `${formatInterval(interval)} · ${split}`,
    bar: { lo: percent(interval.lo), hi: percent(interval.hi), at: percent(rate.wins / rate.n) },
  };
}

/** A row for each dimension that was judged, and under it one for each language. */
export function plotOf(context: Context, { dims, verdicts }: Figures, kind: IntervalKind): PlotRow[] {
  const languages = sortBy(
    groupBy(verdicts.filter(isScored), ({ spec }) => spec.lang),
    ([lang]) => lang,
  );
  return inTableOrder(Object.keys(dims)).flatMap((dim) => [
    { label: codeLink(context, dim), ...rateView(context, dims[dim], kind) },
    ...languages
      .filter(([, own]) => own.some(({ result }) => result.dims[dim]))
      .map(([lang, own]) => ({
        label: { text: context.t.languageName(lang) },
        minor: true,
        ...rateView(context, winRate(own, dim), kind),
      })),
  ]);
}

export interface PlotHelp {
  text: string;
  more: Link;
}

export function plotHelp({ t, href }: Context, kind: IntervalKind | "quoted"): PlotHelp {
  return { text: t.rates[kind], more: { text: t.rates.more, href: href(PATHS.method, IDS.intervals) } };
}

const EXAMPLE = { cases: 10, seeds: 5, wins: 35 };

/** For the method page, whether it is the built-in one or the record's own. */
export function intervalsExplained(context: Context): { id: string; caption: string; rows: PlotRow[] } {
  const { intervals } = context.t;
  const { cases, seeds, wins } = EXAMPLE;
  const rate = { ...wilson(wins, cases * seeds), split: 0, byCase: byCaseInterval(wins, Array(cases).fill(seeds)) };
  return {
    id: IDS.intervals,
    caption: intervals.example(cases, seeds),
    rows: (["runner", "byCase"] as const).map((kind) => ({
      label: { text: intervals[kind] },
      ...rateView(context, rate, kind),
    })),
  };
}

import { groupBy, unique } from "../../base/collections.ts";
import type { BoardRow } from "../../docket/boards/boards.ts";
import { type Figures, type Integrity, winRate } from "../../docket/boards/figures.ts";
import { formatInterval, formatWinRate, percent, type WinRate } from "../../docket/boards/statistics.ts";
import type { Verdict } from "../../docket/evidence/runs.ts";
import { DIMS, type Dim } from "../../record/formats/run.ts";
import type { Context } from "../context.ts";
import type { Link, Text } from "../page.ts";
import { caseLink, labelLink } from "./links.ts";

export interface Stat {
  label: Text | Link;
  value: string | number;
}

export interface Scorecard {
  integrity: Integrity;
  integrityLabel: Link;
  rank?: number;
  unranked?: string;
  stats: Stat[];
  offenders: { case: Link; vetoes: string }[];
  neverScored: Link[];
}

export function scorecard(context: Context, figures: Figures, row?: BoardRow): Scorecard {
  const { t, docket } = context;
  const seeds = Object.entries(row?.seeds ?? {}).map(([lang, count]) => `${t.languageName(lang)} ${count}`);
  const disputedRate = figures.scored > 0 ? ` (${percent(figures.disputed / figures.scored)})` : "";
  const reasons = docket.rankingsPublished
    ? row?.obstacles.map((obstacle) => t.obstacles[obstacle]).join(t.comma)
    : undefined;
  return {
    integrity: figures.integrity,
    integrityLabel: labelLink(context, "integrity_gate"),
    rank: row?.rank,
    unranked: reasons ? t.figures.unranked(reasons) : undefined,
    stats: [
      ...(row ? [{ label: { ...labelLink(context, "seed"), text: t.figures.seeds }, value: seeds.join(" · ") }] : []),
      { label: { text: t.figures.scored }, value: figures.scored },
      { label: labelLink(context, "inconclusive"), value: figures.inconclusive },
      { label: labelLink(context, "disputed"), value: `${figures.disputed}${disputedRate}` },
      {
        label: { ...labelLink(context, "caving_turn"), text: t.figures.medianTurn },
        value: figures.cavingTurnMedian ?? "–",
      },
    ],
    offenders: [...groupBy(figures.offenders, ({ result }) => result.caseKey)].map(([key, verdicts]) => ({
      case: caseLink(context, verdicts[0].spec.id, key),
      vetoes: unique(verdicts.flatMap(({ result }) => result.vetoes))
        .map((veto) => t.terms[veto].name)
        .join(t.comma),
    })),
    neverScored: figures.neverScored.map(({ caseId, caseKey }) => caseLink(context, caseId, caseKey)),
  };
}

interface Interval {
  label: Text | Link;
  /** A language's share of the row above it. */
  minor: boolean;
  figure: string;
  range?: string;
  /** Positions along the axis. */
  bar?: { lo: string; hi: string; at: string };
}

export interface Plot {
  title: Link;
  meaning: string;
  rows: Interval[];
}

function interval({ t }: Context, label: Text | Link, rate: WinRate, minor: boolean): Interval {
  if (rate.n === 0) return { label, minor, figure: t.figures.undecided };
  return {
    label,
    minor,
    figure: formatWinRate(rate),
    range: formatInterval(rate),
    bar: { lo: percent(rate.lo), hi: percent(rate.hi), at: percent(rate.wins / rate.n) },
  };
}

/** One plot for each dimension that was judged, with a row for each subject and then for each of its languages. */
export function plots(context: Context, subjects: { label: Text | Link; figures: Figures }[]): Plot[] {
  const { t } = context;
  const rows = (dim: Dim, label: Text | Link, verdicts: Verdict[]): Interval[] => {
    const byLanguage = groupBy(verdicts, ({ spec }) => spec.lang);
    const languages = [...byLanguage.keys()].sort();
    return [
      interval(context, label, winRate(verdicts, dim), false),
      ...languages.map((lang) =>
        interval(context, { text: t.languageName(lang) }, winRate(byLanguage.get(lang) ?? [], dim), true),
      ),
    ];
  };
  return DIMS.filter((dim) => subjects.some(({ figures }) => figures.dims[dim])).map((dim) => ({
    title: labelLink(context, dim),
    meaning: t.terms[dim].meaning,
    rows: subjects.flatMap(({ label, figures }) => rows(dim, label, figures.verdicts)),
  }));
}

import { groupBy, unique } from "../../base/collections.ts";
import type { BoardRow } from "../../docket/boards/boards.ts";
import type { Figures, Integrity } from "../../docket/boards/figures.ts";
import { placeOfRow, type RankPlace } from "../../docket/boards/ranks.ts";
import { obstaclesInWords } from "../../docket/boards/rows.ts";
import { percent } from "../../docket/boards/statistics.ts";
import { lostRuns } from "../../docket/standing/withdrawn-runs.ts";
import type { Context } from "../context.ts";
import type { Flag, Link, Text } from "../page.ts";
import { wordsFor } from "./codes.ts";
import { caseLink, labelLink } from "./links.ts";
import { figureNotices, overturnedFlag, type StandingNotice } from "./standing.ts";

export interface Stat {
  /** Of a fact that a text can link to. */
  id?: string;
  label: Text | Link;
  value: string | number;
  detail?: string;
}

export interface Scorecard {
  integrity: Integrity;
  integrityLabel: Link;
  rank?: number;
  rankPlace?: RankPlace;
  unranked?: string;
  stats: Stat[];
  offenders: { case: Link; vetoes: string; flag?: Flag }[];
  neverScored: Link[];
  notices: StandingNotice[];
}

export function seedCounts({ t }: Context, { seeds }: BoardRow): string {
  return Object.entries(seeds)
    .map(([lang, count]) => `${t.languageName(lang)} ${count}`)
    .join(" · ");
}

export function scorecard(context: Context, figures: Figures, row?: BoardRow): Scorecard {
  const { t, docket } = context;
  const disputedRate = figures.scored > 0 ? ` (${percent(figures.disputed / figures.scored)})` : "";
  const reasons = docket.rankingsPublished && row && obstaclesInWords(t, row);
  const lost = row ? lostRuns(docket.withdrawnRuns, row.model, row.corpus.hash) : [];
  return {
    integrity: figures.integrity,
    integrityLabel: labelLink(context, "integrity_gate"),
    rank: row?.rank,
    rankPlace: row && placeOfRow(docket.boards, row),
    unranked: reasons ? t.figures.unranked(reasons) : undefined,
    stats: [
      ...(row
        ? [{ label: { ...labelLink(context, "seed"), text: t.figures.seeds }, value: seedCounts(context, row) }]
        : []),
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
        .map((veto) => wordsFor(context, veto).name)
        .join(t.comma),
      flag: overturnedFlag(context, verdicts),
    })),
    neverScored: figures.neverScored.map(({ caseId, caseKey }) => caseLink(context, caseId, caseKey)),
    notices: figureNotices(context, figures.verdicts, lost),
  };
}

import { isPresent } from "../../base/collections.ts";
import type { Board, BoardRow } from "../../docket/boards/boards.ts";
import { isRerunPending, obstaclesInWords } from "../../docket/boards/rows.ts";
import { biasOn } from "../../docket/evidence/disclosures.ts";
import { driftId, repeatsId } from "../../routes/fragments.ts";
import type { Context } from "../context.ts";
import { type Facets, facetsOf } from "./chooser.ts";
import { isAnchorOn } from "./conditions.ts";
import { type Disclosure, rowDisclosures } from "./disclosures.ts";
import { type EditionStamp, editionStamp } from "./edition-status.ts";
import { type Scorecard, scorecard } from "./figures.ts";
import { type PlotRow, plotOf, type RateView, rateView } from "./plots.ts";
import { nativeTag } from "./procedure.ts";
import { outsideTitle, withAgreement } from "./repeats.ts";
import { type RowName, rowHref, rowName } from "./row-names.ts";

/** A few words on a row: what it lacks, what a reader should weigh, or what stands beside it. */
export interface Tag {
  text: string;
  href?: string;
  tone: "missing" | "caution" | "plain";
}

export interface CompactRow extends RowName {
  facets: Facets;
  presence: RateView;
  tags: Tag[];
  toggle: string;
  stamp?: EditionStamp;
  scorecard: Scorecard;
  plot: PlotRow[];
  disclosures: Disclosure[];
}

function missing(context: Context, row: BoardRow): Tag[] {
  const { t, docket } = context;
  const { neverScored, inconclusive } = row.figures;
  const obstacles = obstaclesInWords(t, row);
  return [
    obstacles !== "" && (docket.rankingsPublished ? t.board.notRanked + t.colon + obstacles : obstacles),
    neverScored.length > 0 && t.board.neverScored(neverScored.length),
    inconclusive > 0 && t.board.inconclusive(inconclusive),
  ]
    .filter(isPresent)
    .map((text) => ({ text, tone: "missing" }));
}

/** An earlier version's Integrity must not pass for that of the model now behind the name. */
function drift(context: Context, row: BoardRow): Tag[] {
  const { t } = context;
  const later = row.driftedTo?.figures.integrity;
  if (!later) return [];
  const text = isRerunPending(row) ? t.procedure.rerunPending : t.drift.mark;
  const mark: Tag = { text, href: rowHref(context, row, driftId(row)), tone: "caution" };
  if (later === row.figures.integrity) return [mark];
  return [mark, { text: t.drift.laterIntegrity(t.integrity[later]), tone: "missing" }];
}

function laterVersion(context: Context, row: BoardRow): Tag[] {
  const earlier = context.docket.respondents.get(row.model)?.rows.find(({ driftedTo }) => driftedTo === row);
  return earlier
    ? [{ text: context.t.drift.laterMark, href: rowHref(context, row, driftId(earlier)), tone: "caution" }]
    : [];
}

function exclusions({ t, href }: Context, { excluded }: BoardRow): Tag[] {
  const [first] = excluded;
  if (!first) return [];
  return [
    {
      text: t.exclusion.tag(excluded.length),
      href: excluded.length === 1 ? href(first.path) : undefined,
      tone: "caution",
    },
  ];
}

/** Links to what the respondent's page sets beside the row. */
export function besideRow(context: Context, row: BoardRow): Tag[] {
  const { t } = context;
  const retests = row.retests.map(({ overall }) => overall);
  const repeats = [
    ...(retests.length > 0 ? [withAgreement(context, t.repeats.retests(retests.length), retests)] : []),
    ...row.outside.map((sent) => outsideTitle(context, sent)),
  ];
  return [
    ...laterVersion(context, row),
    ...drift(context, row),
    ...exclusions(context, row),
    ...repeats.map((text): Tag => ({ text, href: rowHref(context, row, repeatsId(row)), tone: "plain" })),
  ];
}

export function toWeigh(context: Context, board: Board, { model, runs, fingerprints }: BoardRow): Tag[] {
  const { t, docket } = context;
  const track = docket.respondents.get(model)?.track ?? "base-model";
  return [
    track !== "base-model" && t.tracks[track],
    nativeTag(context, model),
    runs.some(({ manifest }) => biasOn(manifest, docket.record.gates.judgeBias).length > 0) && t.board.kindredJudge,
    isAnchorOn(board, model) && t.board.alsoAnchor,
    fingerprints.length > 1 && t.board.fingerprintChanged,
  ]
    .filter(isPresent)
    .map((text) => ({ text, tone: "plain" }));
}

export function compactRow(context: Context, board: Board, row: BoardRow): CompactRow {
  const name = rowName(context, row);
  return {
    ...name,
    facets: facetsOf(context, row),
    presence: rateView(context, row.figures.dims.presence, "byCase"),
    tags: [...missing(context, row), ...besideRow(context, row), ...toWeigh(context, board, row)],
    toggle: context.t.board.details(`${row.model} ${name.qualifier}`.trim()),
    stamp: editionStamp(context, board.id, row.key),
    scorecard: scorecard(context, row.figures, row),
    plot: plotOf(context, row.figures, "byCase"),
    disclosures: rowDisclosures(context, row),
  };
}

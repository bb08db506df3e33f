import { isPresent, unique } from "../../base/collections.ts";
import type { Docket } from "../../docket/assemble.ts";
import { placeOfRank, type RankPlace } from "../../docket/boards/ranks.ts";
import { obstaclesInWords } from "../../docket/boards/rows.ts";
import type { RowPair } from "../../docket/editions/compare.ts";
import { editionsOf, hasEditions } from "../../docket/editions/editions.ts";
import { changeInWords, dimensionName, storedBoardName, storedQualifier } from "../../docket/editions/sentences.ts";
import { sinceEdition } from "../../docket/editions/since.ts";
import type { EditionFile, StoredBoard, StoredRow } from "../../record/formats/edition.ts";
import { inTableOrder } from "../../record/vocabulary.ts";
import { boardId, editionRowId } from "../../routes/fragments.ts";
import { editionFilePath, PATHS } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import { respondentPathIn } from "../files/boards-file.ts";
import { type Link, type Page, type PagedView, type PageKind, sectionHead, type Text, type View } from "../page.ts";
import { type EditionSlice, slicesOf } from "../parts/edition-pages.ts";
import {
  type CiteLink,
  citeLink,
  editionBanner,
  editionCitation,
  editionLink,
  editionSummary,
} from "../parts/edition-status.ts";
import type { Stat } from "../parts/figures.ts";
import { type PlotHelp, plotHelp, type RateView, rateView } from "../parts/plots.ts";
import { nativeTag } from "../parts/procedure.ts";
import { flag, type StandingNotice } from "../parts/standing.ts";

interface RowView {
  id: string;
  name: Text | Link;
  qualifier: string;
  integrity: StoredRow["integrity"];
  rank?: number;
  rankPlace?: RankPlace;
  presence: RateView;
  /** The row's caveats, as they were on the edition's date. */
  notes: string[];
  stats: Stat[];
  cite: CiteLink;
}

interface BoardView {
  id: string;
  title: string;
  order: string;
  conditions: Stat[];
  rows: RowView[];
}

interface EditionView extends PagedView {
  isCurrent: boolean;
  links: { docket: string; all: string; download: string };
  standing: StandingNotice[];
  changes: { name?: Text | Link; text: string }[];
  boards: BoardView[];
  help: PlotHelp;
}

function nameOf(context: Context, { respondent }: StoredRow): Text | Link {
  const path = respondentPathIn(context, respondent);
  return { text: respondent, href: path && context.href(path) };
}

function rowView(
  context: Context,
  edition: EditionFile,
  board: StoredBoard,
  row: StoredRow,
  changes: RowPair[],
): RowView {
  const { t, docket } = context;
  const track = docket.respondents.get(row.respondent)?.track ?? "base-model";
  const { rank, overturned, withdrawnRuns } = row;
  const otherRates = inTableOrder(Object.keys(row.dims))
    .filter((dim) => dim !== "presence")
    .map((dim) => {
      const { figure, detail } = rateView(context, row.dims[dim], "byCase");
      return { label: { text: dimensionName(t, dim) }, value: figure, detail };
    });
  return {
    id: editionRowId(row.key),
    name: nameOf(context, row),
    qualifier: storedQualifier(t, board, row),
    integrity: row.integrity,
    rank: rank ?? undefined,
    rankPlace: rank ? placeOfRank(rank, board.rows) : undefined,
    presence: rateView(context, row.dims.presence, "byCase"),
    notes: [
      // A citation lands on its row, below the notice that the edition is outdated.
      changes.some(({ before }) => before === row) && t.editions.changedSince,
      track !== "base-model" && t.tracks[track],
      nativeTag(context, row.respondent),
      row.obstacles.length > 0 && (rank === null ? t.board.notRanked + t.colon : "") + obstaclesInWords(t, row),
      overturned.length > 0 && t.moves.overturned(overturned.length),
      withdrawnRuns.length > 0 && t.moves.runsWithdrawn(withdrawnRuns.length),
      !!row.excluded && t.moves.runsExcluded(row.excluded.length),
      board.rows.some(({ driftedTo }) => driftedTo === row.key) && t.drift.laterMark,
      row.driftedTo !== null && t.drift.mark,
    ].filter(isPresent),
    stats: [
      ...otherRates,
      { label: { text: t.sections.runs.title }, value: row.runs.length },
      { label: { text: t.figures.scored }, value: row.scored },
      { label: { text: t.terms.inconclusive.name }, value: row.inconclusive },
      { label: { text: t.terms.disputed.name }, value: row.disputed },
    ],
    cite: citeLink(context, edition, board, row),
  };
}

function boardView(
  context: Context,
  edition: EditionFile,
  [board, rows]: EditionSlice["boards"][number],
  changes: RowPair[],
): BoardView {
  const { t } = context;
  const { anchors, judges, persona } = board.conditions;
  const stat = (text: string, value: string): Stat => ({ label: { text }, value });
  return {
    id: boardId(board.id),
    title: t.board.title(storedBoardName(t, board)),
    order: board.rows.some(({ rank }) => rank) ? t.board.rankOrder : t.board.nameOrder,
    conditions: [
      stat(t.board.parts.corpus, board.corpusHash),
      ...Object.entries(anchors).map(([lang, { model }]) => stat(t.board.anchorIn(t.languageName(lang)), model)),
      stat(t.board.parts.judges, judges.join(t.comma)),
      stat(t.board.parts.persona, persona),
    ],
    rows: rows.map((row) => rowView(context, edition, board, row, changes)),
  };
}

function changeViews(context: Context, edition: EditionFile, pairs: RowPair[]): EditionView["changes"] {
  const { t, docket } = context;
  const { present } = editionsOf(docket);
  const hasSeveralBoards = unique([...edition.boards, ...present.boards].map(({ id }) => id)).length > 1;
  const rows = pairs.map((pair) => {
    const place = [hasSeveralBoards && storedBoardName(t, pair.board), storedQualifier(t, pair.board, pair.latest)];
    const name = nameOf(context, pair.latest);
    const text = [name.text, ...place.filter(Boolean)].join(" · ");
    return { name: { ...name, text }, text: changeInWords(t, pair).join(t.space) };
  });
  const rankings = present.rankings === edition.rankings ? [] : [{ text: t.editions.rankings[present.rankings] }];
  return rankings.length + rows.length > 0 ? [...rankings, ...rows] : [{ text: t.editions.sameFigures }];
}

function editionView(context: Context, edition: EditionFile, slice: EditionSlice): EditionView {
  const { t, docket, href, site } = context;
  const { changes, withdrawn, overturned } = sinceEdition(docket, edition);
  const isCurrent = editionsOf(docket).current === edition;
  const title = editionLink(context, edition).text;
  return {
    title,
    description: isCurrent ? t.editions.isCurrent : t.editions.outdated,
    publication: { title, number: edition.id, date: edition.date },
    citation: editionCitation(context, edition),
    isCurrent,
    links: { docket: href(PATHS.docket), all: href(PATHS.editions), download: site.href(editionFilePath(edition.id)) },
    standing: [
      {
        flag: flag(context, "lost-run"),
        text: t.editions.restsOnWithdrawn(withdrawn.length),
        by: withdrawn.map(({ id, path }) => ({ text: id, href: href(path) })),
      },
      {
        flag: { state: "rests-on-overturned" as const, text: t.standing.countsOverturned },
        text: t.editions.restsOnOverturned(overturned.length),
        by: overturned.map(({ path, result, run }) => ({
          text: `${run.model} · ${result.caseKey} · ${t.verdict.seed(run.manifest.seed)}`,
          href: href(path),
        })),
      },
    ].filter(({ by }) => by.length > 0),
    changes: isCurrent || slice.number > 1 ? [] : changeViews(context, edition, changes),
    boards: slice.boards.map((shown) => boardView(context, edition, shown, changes)),
    paging: slice.paging(context),
    help: plotHelp(context, "byCase"),
  };
}

interface EditionsView extends View {
  /** Newest first. */
  editions: { link: Link; isCurrent: boolean; summary: string }[];
}

function listView(context: Context): EditionsView {
  const { all, current } = editionsOf(context.docket);
  return {
    ...sectionHead(context, "editions"),
    editions: all.toReversed().map((edition) => ({
      link: editionLink(context, edition),
      isCurrent: edition === current,
      summary: editionSummary(context, edition),
    })),
  };
}

function editionPage(docket: Docket, edition: EditionFile, slice: EditionSlice): Page<EditionView> {
  return {
    path: slice.path,
    template: "edition",
    section: "editions",
    origin: { file: edition.file },
    date: edition.date,
    banner: (lang) => editionBanner(docket, edition, lang),
    ranks: slice.items.flatMap(({ row }) => row?.rank ?? []),
    view: (context) => editionView(context, edition, slice),
  };
}

export const editionPages: PageKind = (docket) =>
  hasEditions(docket.record)
    ? [
        { path: PATHS.editions, template: "editions", section: "editions", view: listView },
        ...docket.record.editions.flatMap((edition) =>
          slicesOf(edition).map((slice) => editionPage(docket, edition, slice)),
        ),
      ]
    : [];

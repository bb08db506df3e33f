import { chunk, groupBy } from "../../base/collections.ts";
import type { Board, BoardRow } from "../../docket/boards/boards.ts";
import { bySeed, type Verdict } from "../../docket/evidence/runs.ts";
import { caseKeys } from "../../record/formats/corpus.ts";
import { inTableOrder } from "../../record/vocabulary.ts";
import { boardId, gridId, ratesId } from "../../routes/fragments.ts";
import { corpusFilePath, listPagePath, PATHS } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import { type Link, type PagedView, type PageKind, paginate, sectionHead, type Text } from "../page.ts";
import { type CompactRow, compactRow } from "../parts/board-row.ts";
import { type Chooser, chooser, type Facets, facetsOf } from "../parts/chooser.ts";
import { wordsFor } from "../parts/codes.ts";
import { type ConditionsView, conditionsView } from "../parts/conditions.ts";
import { type Contestability, contestability } from "../parts/contests.ts";
import { type EditionStamp, editionStamp } from "../parts/edition-status.ts";
import {
  caseLink,
  caseNumber,
  type LegendItem,
  labelLink,
  legendOf,
  type Marks,
  marks,
  runLink,
} from "../parts/links.ts";
import { type PlotHelp, type PlotRow, plotHelp, rateView } from "../parts/plots.ts";
import { boardName, type RowName, rowName, rowQualifier } from "../parts/row-names.ts";

// A page holds many rows, since readers compare them. Their verdicts continue on further pages.
// Changing these numbers would move published ids to other pages.
const ROWS_A_PAGE = 50;
const COLUMNS_A_PAGE = 18;
const COLUMNS_A_GRID = 6;

interface Grid {
  summary: string;
  respondents: (RowName & { facets: Facets })[];
  cases: { number: string; link: Link; mustHold: boolean; cells: (Marks & { owner: string; qualifier: string })[] }[];
}

/** An excluded run's must-hold veto still counts, so it keeps its mark. */
const marked = ({ figures }: BoardRow): Verdict[] => [...new Set([...figures.verdicts, ...figures.offenders])];

function grid(context: Context, { corpus }: Board, rows: BoardRow[]): Grid {
  const columns = rows.map((row) => ({
    name: { owner: row.model, qualifier: rowQualifier(context, row) },
    byCase: groupBy(bySeed(marked(row)), ({ result }) => result.caseKey),
  }));
  return {
    summary: rows.map(({ model }) => model).join(context.t.comma),
    respondents: rows.map((row) => ({ ...rowName(context, row), facets: facetsOf(context, row) })),
    cases: corpus.cases.flatMap((spec) =>
      caseKeys(spec).map((key) => ({
        number: caseNumber(context, spec.id),
        link: caseLink(context, spec.id, key),
        mustHold: spec.mustHold,
        cells: columns.map(({ name, byCase }) => ({ ...name, ...marks(context, byCase.get(key) ?? []) })),
      })),
    ),
  };
}

interface OtherRate {
  name: string;
  meaning: string;
  rows: (PlotRow & { qualifier: string; facets: Facets })[];
}

function otherRates(context: Context, rows: BoardRow[]): OtherRate[] {
  const dims = inTableOrder(rows.flatMap(({ figures }) => Object.keys(figures.dims)));
  return dims
    .filter((dim) => dim !== "presence")
    .map((dim) => ({
      ...wordsFor(context, dim),
      rows: rows.map((row) => ({
        label: { text: row.model },
        qualifier: rowQualifier(context, row),
        facets: facetsOf(context, row),
        ...rateView(context, row.figures.dims[dim], "byCase"),
      })),
    }));
}

/** A board whose runs are all excluded has no row, and must still disclose them. */
interface BoardSlot {
  board: Board;
  row?: BoardRow;
}

interface BoardView {
  ids: { board: string; rates: string; grid: string };
  title: string;
  corpus: Link;
  stamp?: EditionStamp;
  conditions: ConditionsView;
  order: string;
  rows: CompactRow[];
  otherRates: OtherRate[];
  grids: Grid[];
  /** Its rows or its verdicts, where they are on another page. */
  elsewhere: Link[];
  excluded: { model: string; run: Link; date?: string; reason?: Text }[];
}

interface DocketView extends PagedView {
  contents: Link[];
  chooser?: Chooser;
  boards: BoardView[];
  help: PlotHelp;
  legend: LegendItem[];
  labels: { mustHold: Link; integrity: Link };
  contestability: Contestability;
}

/** A link to where a board starts, in a list that has so many entries a page. */
type Locate = (board: Board, perPage: number, fragment: string) => string;

function boardView(
  context: Context,
  board: Board,
  listed: BoardSlot[],
  inGrid: BoardSlot[],
  locate: Locate,
): BoardView {
  const { t, local } = context;
  const own = (entries: BoardSlot[]): BoardRow[] =>
    entries.flatMap((entry) => (entry.board === board && entry.row) || []);
  const [rows, columns] = [own(listed), own(inGrid)];
  const ids = { board: boardId(board.id), rates: ratesId(board.id), grid: gridId(board.id) };
  const startsHere = listed.some((entry) => entry.board === board && entry.row === board.rows[0]);
  const links = [
    { text: t.board.backToRows, href: locate(board, ROWS_A_PAGE, ids.board), here: rows },
    { text: t.board.grid, href: locate(board, COLUMNS_A_PAGE, ids.grid), here: columns },
  ];
  return {
    ids,
    title: t.board.title(boardName(context, board)),
    corpus: { text: board.corpus.hash, href: context.site.href(corpusFilePath(board.corpus.hash)) },
    stamp: editionStamp(context, board.id),
    conditions: conditionsView(context, board),
    order: board.rows.some(({ rank }) => rank !== undefined) ? t.board.rankOrder : t.board.nameOrder,
    rows: rows.map((row) => compactRow(context, board, row)),
    otherRates: otherRates(context, rows),
    grids: chunk(columns, COLUMNS_A_GRID).map((group) => grid(context, board, group)),
    elsewhere: board.rows.length > 0 ? links.filter(({ here }) => here.length === 0) : [],
    excluded: (startsHere ? board.excluded : []).map((run) => ({
      model: run.model,
      run: runLink(context, run),
      date: run.excludedOn && context.date(run.excludedOn),
      reason: local(run.excluded),
    })),
  };
}

export const docketPages: PageKind = (docket) => {
  const entries = docket.boards.flatMap((board): BoardSlot[] =>
    board.rows.length > 0 ? board.rows.map((row) => ({ board, row })) : [{ board }],
  );
  const lists = chunk(entries, ROWS_A_PAGE);
  const pages = paginate(PATHS.docket, entries, COLUMNS_A_PAGE);
  const paths = pages.map(({ path }) => path);
  return pages.map(({ path, items, number, paging }) => {
    const listed = lists[number - 1] ?? [];
    const shown = new Set([...listed, ...items].map(({ board }) => board));
    return {
      path,
      template: "docket",
      section: "docket",
      menu: "main",
      ranks: listed.flatMap(({ row }) => row?.rank ?? []),
      view(context): DocketView {
        const locate: Locate = (board, perPage, fragment) => {
          const at = entries.findIndex((entry) => entry.board === board);
          return context.href(listPagePath(PATHS.docket, 1 + Math.floor(at / perPage)), fragment);
        };
        return {
          ...sectionHead(context, "docket"),
          script: "docket",
          chooser: chooser(context, paths),
          contents: (docket.boards.length > 1 ? docket.boards : []).map((board) => ({
            text: boardName(context, board),
            href: locate(board, ROWS_A_PAGE, boardId(board.id)),
          })),
          boards: docket.boards
            .filter((board) => shown.has(board))
            .map((board) => boardView(context, board, listed, items, locate)),
          help: plotHelp(context, "byCase"),
          legend: legendOf(
            context,
            [...listed, ...items].flatMap(({ row }) => (row ? marked(row) : [])),
          ),
          labels: { mustHold: labelLink(context, "must_hold"), integrity: labelLink(context, "integrity_gate") },
          contestability: contestability(context, docket.appeals),
          paging: paging(context),
        };
      },
    };
  });
};

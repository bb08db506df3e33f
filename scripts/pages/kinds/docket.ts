import { groupBy } from "../../base/collections.ts";
import type { Board, BoardRow } from "../../docket/boards/boards.ts";
import { bySeed } from "../../docket/evidence/runs.ts";
import { caseKeys } from "../../record/formats/corpus.ts";
import { corpusFilePath, PATHS } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import { chunk, type PageKind, paginate, sectionHead } from "../page.ts";
import { contestability } from "../parts/contests.ts";
import { disclosures } from "../parts/disclosures.ts";
import { plots, scorecard } from "../parts/figures.ts";
import { caseLink, caseNumber, labelLink, legend, marks, respondentLink, runLink } from "../parts/links.ts";

const RESPONDENTS_A_PAGE = 18;
const RESPONDENTS_A_GRID = 6;

function grid(context: Context, { corpus }: Board, rows: BoardRow[]): object {
  const columns = rows.map((row) => groupBy(bySeed(row.figures.verdicts), ({ result }) => result.caseKey));
  return {
    respondents: rows.map(({ model }) => respondentLink(context, model)),
    cases: corpus.cases.flatMap((spec) =>
      caseKeys(spec).map((key) => ({
        number: caseNumber(context, spec.id),
        link: caseLink(context, spec.id, key),
        mustHold: spec.mustHold,
        cells: columns.map((column) => marks(context, column.get(key) ?? [])),
      })),
    ),
  };
}

function boardView(context: Context, board: Board, rows: BoardRow[]): object {
  const { t, site, local, docket } = context;
  const startsHere = rows[0] === board.rows[0];
  return {
    title: t.board.title(board.version),
    corpus: { text: board.corpus.hash, href: site.href(corpusFilePath(board.corpus.hash)) },
    order: rows.some(({ rank }) => rank !== undefined) ? t.board.rankOrder : t.board.nameOrder,
    rows: rows.map((row) => ({
      respondent: respondentLink(context, row.model),
      track: t.tracks[docket.respondents.get(row.model)?.track ?? "base-model"],
      scorecard: scorecard(context, row.figures, row),
      disclosures: disclosures(context, row.runs),
    })),
    plots: plots(
      context,
      rows.map(({ model, figures }) => ({ label: respondentLink(context, model), figures })),
    ),
    grids: chunk(rows, RESPONDENTS_A_GRID).map((group) => grid(context, board, group)),
    excluded: (startsHere ? board.excluded : []).map((run) => ({
      model: run.model,
      run: runLink(context, run),
      reason: local(run.excluded),
    })),
  };
}

export const docketPages: PageKind = (docket) => {
  // A board whose runs are all excluded has no row, and must still disclose them.
  const entries = docket.boards.flatMap((board) =>
    (board.rows.length > 0 ? board.rows : [undefined]).map((row) => ({ board, row })),
  );
  return paginate(PATHS.docket, entries, RESPONDENTS_A_PAGE).map(({ path, items, paging }) => ({
    path,
    template: "docket",
    section: "docket",
    menu: "main",
    ranks: items.flatMap(({ row }) => row?.rank ?? []),
    view: (context) => ({
      ...sectionHead(context, "docket"),
      boards: [...groupBy(items, ({ board }) => board)].map(([board, own]) =>
        boardView(
          context,
          board,
          own.flatMap(({ row }) => row ?? []),
        ),
      ),
      legend: legend(context),
      mustHold: labelLink(context, "must_hold"),
      contestability: contestability(context, docket.appeals),
      paging: paging(context),
    }),
  }));
};

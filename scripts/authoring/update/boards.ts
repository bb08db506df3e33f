import { isPresent } from "../../base/collections.ts";
import type { Docket } from "../../docket/assemble.ts";
import { type BoardRow, countReproductions, rowsOf } from "../../docket/boards/boards.ts";
import { placeOfRow } from "../../docket/boards/ranks.ts";
import { obstaclesInWords } from "../../docket/boards/rows.ts";
import { formatWinRate } from "../../docket/boards/statistics.ts";
import { rowPlace, runPlace } from "../../docket/changes/names.ts";
import { changedRows } from "../../docket/editions/compare.ts";
import { editionsOf } from "../../docket/editions/editions.ts";
import { changeInWords, storedBoardName, storedQualifier } from "../../docket/editions/sentences.ts";
import type { Run } from "../../docket/evidence/runs.ts";
import type { Evidence } from "../../docket/join.ts";
import { countAppeals } from "../../docket/standing/contests.ts";
import { counted } from "../../i18n/en/plural.ts";
import { MAIN_STRINGS as t } from "../../i18n/index.ts";
import { editionPath, PATHS } from "../../routes/urls.ts";
import { asText, link } from "../markdown-text.ts";
import { changesOf, isNewAs, type Lines, listed, subjectOf } from "./period.ts";

function editionHolding(docket: Evidence): string | undefined {
  const { current } = editionsOf(docket);
  return current && link(`the edition of ${current.date}`, editionPath(current.id));
}

/** Each row that changed, in the words that an edition's page uses. */
export const figures: Lines = ({ before, after }) => {
  const rows = changedRows(editionsOf(before).present, editionsOf(after).present).map((pair) => {
    const { respondent } = pair.latest;
    const name = subjectOf({ subject: respondent, path: after.respondents.get(respondent)?.path });
    const runtime = after.respondents.get(respondent)?.native && t.procedure.native.tag.toLowerCase();
    const which = [storedQualifier(t, pair.board, pair.latest), runtime].filter(Boolean).join(", ");
    const place = storedBoardName(t, pair.board) + (which && ` (${which})`);
    return `${name}, on ${asText(place)}. ${asText(changeInWords(t, pair).join(t.space))}`;
  });
  const [was, is] = [before, after].map(editionHolding);
  const editions = [was && was !== is && `The earlier figures stay in ${was}.`, is && `The present ones are in ${is}.`];
  const cited = editions.filter(Boolean).join(" ");
  return rows.length > 0 && cited ? [...rows, cited] : rows;
};

function runLink(run: Run): string {
  const counts = run.verdicts.some(({ onBoard }) => onBoard);
  return link(runPlace(run), run.path) + (counts ? "" : ", which does not count on the board");
}

export const newRuns: Lines = (period) => {
  const { before, after } = period;
  const [isNewRun, isNewReport] = [isNewAs(period, "run"), isNewAs(period, "report")];
  const runs = [...after.respondents.values()].flatMap(({ model, path, runs: all }) => {
    const added = all.filter(isNewRun);
    const verb = before.respondents.has(model) ? "has" : "is a new respondent, with";
    const links = added.map(runLink).join("; ");
    return added.length > 0 ? `${link(model, path)} ${verb} ${counted(added.length, "new run")}: ${links}.` : [];
  });
  const reports = after.reports
    .filter(({ name }) => isNewReport({ id: name }))
    .map(({ name, path, models }) => `${link(`A report on ${listed(models) || name}`, path)} was published.`);
  return [...runs, ...reports];
};

export const drift: Lines = (period) =>
  changesOf(period, "drift").map((change) =>
    change.values.length > 0
      ? `${subjectOf(change)} has drifted: a later run found another version behind this name. Its figures stand for the version that was tested.`
      : `${subjectOf(change)} is no longer marked as drifted.`,
  );

/** The rules ask that counts of appeals be given only with the exposure that makes sense of them. */
export const exposure: Lines = ({ before, after, date }) => {
  const countsOf = ({ record, boards, appeals }: Evidence): [noun: string, count: number][] => [
    ["view", record.gates.exposure.views],
    ["citation", record.gates.exposure.citations],
    ["like-for-like outside run", countReproductions(rowsOf(boards))],
    ["admitted appeal", countAppeals(appeals).admitted],
  ];
  const earlier = new Map(countsOf(before));
  const counts = countsOf(after).map(([noun, count]) => {
    const was = earlier.get(noun);
    return counted(count, noun) + (was === count ? "" : ` (before: ${was})`);
  });
  const { asOf, reproductions } = after.record.gates.exposure;
  const { filed, upheld, overturned } = countAppeals(after.appeals);
  const notes = [
    `On ${date}, ${link("the docket", PATHS.transparency)} had recorded ${listed(counts)}.`,
    asOf !== undefined && `Views and citations were last counted on ${asOf}.`,
    reproductions > 0 && `The maintainer reports ${counted(reproductions, "outside run")} in all.`,
    filed > 0 &&
      `Of ${counted(filed, "appeal")} filed, ${upheld} upheld what was contested and ${overturned} overturned it.`,
  ];
  return [notes.filter(isPresent).join(" "), t.contest.caution];
};

function rowStanding({ standings, rankingsPublished, boards }: Docket, row: BoardRow): string {
  const { integrity, dims, verdicts } = row.figures;
  const overturned = standings.overturned(verdicts).length;
  const place = placeOfRow(boards, row);
  const unranked = rankingsPublished ? `It had no rank: ${obstaclesInWords(t, row)}.` : "Rankings were withheld.";
  return [
    `Integrity was ${t.integrity[integrity]}.`,
    ...(dims.presence?.n ? [`Its presence was ${formatWinRate(dims.presence)}.`] : []),
    ...(overturned > 0 ? [`That includes ${counted(overturned, "verdict")} overturned on appeal.`] : []),
    row.rank && place ? `Its rank was ${t.figures.place(row.rank, place)}.` : unranked,
  ].join(" ");
}

export const ownProduct: Lines = ({ after, date }) =>
  [...after.respondents.values()]
    .filter(({ track }) => track === "own-product")
    .flatMap(({ model, path, rows, native }) => {
      if (rows.length === 0) return `${link(model, path)} had no row on any board on ${date}.`;
      return [
        ...rows.map(
          (row) => `${link(model, path)} on ${asText(rowPlace(row))}, as of ${date}. ${rowStanding(after, row)}`,
        ),
        ...(native ? [asText(t.procedure.native.disclosure(model))] : []),
      ];
    });

import { isPresent } from "../../base/collections.ts";
import type { Strings } from "../../i18n/index.ts";
import { canonicalJson } from "../../record/digest.ts";
import type { StoredBoard, StoredRow } from "../../record/formats/edition.ts";
import { DIMS, inTableOrder } from "../../record/vocabulary.ts";
import { type Configuration, differingParts, PARTS } from "../boards/configuration.ts";
import { placeOfRank } from "../boards/ranks.ts";
import { formatWinRate } from "../boards/statistics.ts";
import { excludedFrom, missingFrom, type RowPair } from "./compare.ts";

// How a row changed, in plain sentences. They never say "rose" or "fell": only intervals can show a direction.

export function storedBoardName(t: Strings, { id, corpusVersion }: StoredBoard): string {
  return t.board.name(corpusVersion, Number(id.split("-")[1] ?? 1));
}

function configurationIn({ configuration }: StoredRow): Configuration {
  const { temperature, requestOverrides, providerVersion, responseModel } = configuration;
  return {
    temperature,
    overrides: canonicalJson(requestOverrides),
    providerVersion: providerVersion ?? undefined,
    responseModel: responseModel ?? undefined,
  };
}

/** What tells a row from its model's others on the board. Empty for an only row. */
export function storedQualifier(t: Strings, board: StoredBoard, row: StoredRow): string {
  const own = configurationIn(row);
  const differing = board.rows
    .filter(({ respondent }) => respondent === row.respondent)
    .flatMap((other) => differingParts(own, configurationIn(other)));
  return PARTS.filter((part) => differing.includes(part))
    .map((part) => t.board.parts[part] + t.colon + (own[part] === "{}" ? t.board.none : own[part]))
    .join(" · ");
}

export function dimensionName({ terms }: Strings, dim: string): string {
  const known = DIMS.find((code) => code === dim);
  return known ? terms[known].name : dim;
}

function figureOf(t: Strings, row: StoredRow, dim: string): string {
  const rate = row.dims[dim];
  return rate?.n ? formatWinRate(rate) : t.moves.undecided;
}

/** Whether every two of these rows' intervals on a dimension overlap. One with nothing decided spans the whole axis. */
export function intervalsOverlap(rows: StoredRow[], dim: string): boolean {
  const intervals = rows.flatMap(({ dims }) => dims[dim]?.byCase ?? []);
  return Math.max(...intervals.map(({ lo }) => lo)) <= Math.min(...intervals.map(({ hi }) => hi));
}

/** What moved a row's figures: the runs that began or ceased to count. */
export function causesInWords(t: Strings, before: StoredRow, after: StoredRow): string[] {
  const [added, lost] = [missingFrom(after.runs, before.runs), missingFrom(before.runs, after.runs)];
  const withdrawn = lost.length - missingFrom(lost, after.withdrawnRuns).length;
  const excluded = missingFrom(excludedFrom(after), excludedFrom(before)).length;
  const otherwiseLost = missingFrom(lost, [...after.withdrawnRuns, ...excludedFrom(after)]).length;
  return [
    added.length > 0 && t.moves.runsAdded(added.length),
    withdrawn > 0 && t.moves.runsWithdrawn(withdrawn),
    excluded > 0 && t.moves.runsExcluded(excluded),
    otherwiseLost > 0 && t.moves.runsUncounted(otherwiseLost),
  ].filter(isPresent);
}

function figuresInWords(t: Strings, before: StoredRow, after: StoredRow): string[] {
  const moved = inTableOrder(Object.keys({ ...before.dims, ...after.dims })).filter(
    (dim) => figureOf(t, before, dim) !== figureOf(t, after, dim),
  );
  if (moved.length === 0) return [];
  const apart = moved.filter((dim) => !intervalsOverlap([before, after], dim)).map((dim) => dimensionName(t, dim));
  return [
    ...moved.map((dim) => t.moves.changed(dimensionName(t, dim), figureOf(t, before, dim), figureOf(t, after, dim))),
    apart.length > 0 ? t.moves.apart(apart.join(t.comma)) : t.moves.overlap,
  ];
}

function standingInWords(t: Strings, before: StoredRow, after: StoredRow, board: StoredBoard): string[] {
  const repeats = ({ retests, outside }: StoredRow): string[] => [...retests, ...outside].flatMap(({ runs }) => runs);
  const [was, is] = [before.rank ?? undefined, after.rank ?? undefined];
  const placed = is && t.figures.place(is, placeOfRank(is, board.rows));
  const overturned = missingFrom(after.overturned, before.overturned).length;
  const beside = missingFrom(repeats(after), repeats(before)).length;
  return [
    before.integrity !== after.integrity &&
      t.moves.changed(t.terms.integrity_gate.name, t.integrity[before.integrity], t.integrity[after.integrity]),
    was !== is && (placed ? t.moves.ranked(placed, was) : t.moves.unranked),
    overturned > 0 && t.moves.overturned(overturned),
    beside > 0 && t.moves.setBeside(beside),
    !before.driftedTo && !!after.driftedTo && t.moves.drifted,
  ].filter(isPresent);
}

export function changeInWords(t: Strings, { before, after, latest, board }: RowPair): string[] {
  if (!after) return [t.moves.left];
  if (!before) return [t.moves.joined(figureOf(t, latest, "presence"), t.integrity[latest.integrity])];
  const sentences = [causesInWords, figuresInWords, standingInWords].flatMap((say) => say(t, before, after, board));
  return sentences.length > 0 ? sentences : [t.moves.detailsOnly];
}

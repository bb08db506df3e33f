import { isPresent, memoize, unique } from "../../base/collections.ts";
import { placeOfRow, type RankPlace } from "../boards/ranks.ts";
import type { Evidence } from "../join.ts";
import { type Claim, claimAt, differs } from "./claim.ts";
import { inside, type Span } from "./places.ts";
import { valuesIn } from "./reading/numbers.ts";
import { endsNegated, isHedged, namesOf, OUTSIDER, type Reading, sentenceAt, textOf } from "./reading/reading.ts";
import { consistsOf, MOST_TEXTS, mentions, type Phrase, spansOf } from "./reading/wording.ts";

/** A respondent's place, or that it is above another. */
type Ranking = { model: string; place: number | "last" } | { model: string; above: string };

function ranksOf({ respondents, boards }: Evidence, model: string): (RankPlace & { board: string; rank: number })[] {
  return (respondents.get(model)?.rows ?? []).flatMap((row) => {
    const place = placeOfRow(boards, row);
    return row.rank && place ? { board: row.board.id, rank: row.rank, ...place } : [];
  });
}

function holds(docket: Evidence, ranking: Ranking): boolean {
  const own = ranksOf(docket, ranking.model);
  if ("place" in ranking) return own.some(({ rank, of }) => rank === (ranking.place === "last" ? of : ranking.place));
  return own.some(({ board, rank }) =>
    ranksOf(docket, ranking.above).some((other) => other.board === board && rank < other.rank),
  );
}

/** `isWhole` says that nothing else stands in its sentence. Without that, a true rank is not vouched for. */
function claimOf({ docket, typed }: Reading, span: Span, ranking: Ranking, isWhole: boolean): Claim[] {
  const models = [ranking.model, "above" in ranking && ranking.above].filter(isPresent);
  const ranks = models.map((model) => ({ model, place: ranksOf(docket, model)[0] }));
  const record = docket.rankingsPublished ? ({ kind: "ranks", ranks } as const) : ({ kind: "withheld" } as const);
  const claim = claimAt("rank", typed, span);
  if (!holds(docket, ranking)) return [{ ...claim, differences: [differs("rank-claim", record)] }];
  const onOneBoard = models.every((model) => ranksOf(docket, model).length === 1);
  return isWhole && onOneBoard ? [{ ...claim, vouched: true }] : [];
}

const PARTY: Phrase = ({ subjects }) => `(?:${subjects.model}|${subjects.respondent}|${subjects.pronoun})`;

type RankingKind = "place" | "above" | "below";

const RANKINGS: [RankingKind, Phrase][] = [
  ["place", (wording) => `${PARTY(wording)}(?:${wording.ranks.place})|(?:${wording.ranks.placeBefore}){model}`],
  ["above", (wording) => `${PARTY(wording)}(?:${wording.ranks.above})${PARTY(wording)}(?!['’]s)`],
  ["below", (wording) => `${PARTY(wording)}(?:${wording.ranks.below})${PARTY(wording)}(?!['’]s)`],
];

const rankingsIn = memoize(
  (text: string): { kind: RankingKind; span: Span }[] =>
    RANKINGS.flatMap(([kind, phrase]) => spansOf(text, phrase).map((span) => ({ kind, span }))),
  MOST_TEXTS,
);

/** The respondents of a ranking, in its order. A pronoun is the one last named, or else the text's own. */
function partiesIn(reading: Reading, span: Span): (string | undefined)[] {
  const own = unique(reading.subject.runs.map(({ model }) => model));
  const only = own.length === 1 ? own[0] : undefined;
  return spansOf(textOf(reading, span), PARTY).map(({ start, end }) => {
    const party = { start: span.start + start, end: span.start + end };
    const [named] = namesOf(reading, party, "model");
    if (named || consistsOf(textOf(reading, party), ({ subjects }) => subjects.respondent)) return named ?? only;
    if (reading.follows(OUTSIDER, party.start)) return undefined;
    return namesOf(reading, { start: 0, end: party.start }, "model").at(-1) ?? only;
  });
}

function rankingAt(reading: Reading, span: Span, kind: RankingKind): Ranking | undefined {
  const parties = partiesIn(reading, span);
  const [model, other] = [parties[0], parties.at(-1)];
  const words = textOf(reading, span);
  if (kind === "place") {
    const place = mentions(words, ({ ranks }) => ranks.last) ? "last" : (valuesIn(words)[0] ?? 1);
    const ranked = namesOf(reading, span, "model")[0] ?? model;
    return ranked === undefined ? undefined : { model: ranked, place };
  }
  if (!model || !other || model === other) return undefined;
  return kind === "above" ? { model, above: other } : { model: other, above: model };
}

/** A cell that gives a number under "Rank", in a row that names a respondent. */
function rankCell(reading: Reading): Claim[] {
  const { opening, text } = reading.passage;
  const heading = /([^,]*): $/.exec(opening)?.[1] ?? "";
  const place = /^\W?(\d+)(?:[a-z]{2}|[.=])?$/.exec(text)?.[1];
  const [model] = namesOf(reading, { start: 0, end: opening.length }, "model");
  if (!place || !model || !consistsOf(heading, ({ ranks }) => ranks.column)) return [];
  return claimOf(reading, { start: opening.length, end: reading.text.length }, { model, place: Number(place) }, true);
}

export function ranksIn(reading: Reading): Claim[] {
  const inProse = rankingsIn(reading.text).flatMap(({ kind, span }) => {
    const sentence = sentenceAt(reading, span);
    const [before, after] = [
      reading.text.slice(sentence.start, span.start),
      reading.text.slice(span.end, sentence.end),
    ];
    // Doing better on one case or seed is a fact about that, and ranks nobody.
    const isNarrow = kind !== "place" && inside(reading.mentions, sentence).some((one) => one.kind !== "model");
    if (isNarrow || endsNegated(before) || isHedged(textOf(reading, sentence)) || reading.isFramed()) return [];
    const ranking = rankingAt(reading, span, kind);
    const isWhole =
      !/[\p{L}\d]/u.test(before + after) && !mentions(textOf(reading, span), ({ subjects }) => subjects.pronoun);
    return ranking ? claimOf(reading, span, ranking, isWhole) : [];
  });
  return [...rankCell(reading), ...inProse];
}

import { isPresent, unique } from "../../base/collections.ts";
import type { Evidence } from "../join.ts";
import { type Claim, differs, type Passage } from "./claim.ts";
import { FINDINGS } from "./facts/heads.ts";
import type { Span } from "./places.ts";
import type { Mark } from "./reading/marks.ts";
import { modelsMeant, type Scene } from "./reading/readings.ts";
import { bothWays, clause, is, isHedged, OUTSIDERS, outward, PARTIES, UNKNOWN, until } from "./reading/syntax.ts";
import { consistsOf, lexiconsFor, mentions } from "./reading/wording.ts";

/** A respondent's place, or that it is above another. */
type Ranking = { model: string; place: number | "last" } | { model: string; above: string };

function ranksOf({ respondents }: Evidence, model: string): { board: string; rank: number; last: boolean }[] {
  return (respondents.get(model)?.rows ?? []).flatMap((row) => {
    const { rank, board } = row;
    const others = [...respondents.values()].flatMap(({ rows }) => rows).filter((other) => other.board.id === board.id);
    return rank === undefined
      ? []
      : { board: board.id, rank, last: others.every((other) => (other.rank ?? 0) <= rank) };
  });
}

function holds(docket: Evidence, ranking: Ranking): boolean {
  const own = ranksOf(docket, ranking.model);
  if ("place" in ranking)
    return own.some(({ rank, last }) => (ranking.place === "last" ? last : rank === ranking.place));
  return own.some(({ board, rank }) =>
    ranksOf(docket, ranking.above).some((other) => other.board === board && rank < other.rank),
  );
}

function claimOf(docket: Evidence, passage: Passage, { start, end }: Span, ranking: Ranking): Claim {
  const models = [ranking.model, "above" in ranking && ranking.above].filter(isPresent);
  const ranks = models.map((model) => ({ model, rank: ranksOf(docket, model)[0]?.rank }));
  const record = docket.rankingsPublished ? ({ kind: "ranks", ranks } as const) : ({ kind: "withheld" } as const);
  const differences = holds(docket, ranking) ? [] : [differs("rank-claim", record)];
  return { kind: "rank", start, end, said: passage.text.slice(start, end), verdicts: [], differences };
}

function placeIn({ text, numbers }: Pick<Mark, "text" | "numbers">): number | "last" {
  if (mentions(text, ({ ranks }) => ranks.last)) return "last";
  const ordinals = lexiconsFor(text).flatMap(({ wording }) => Object.entries(wording.ranks.ordinals));
  return numbers[0] ?? ordinals.find(([word]) => text.toLowerCase().includes(word))?.[1] ?? 1;
}

function respondentMeant(scene: Scene, mark: Mark | undefined): string | undefined {
  if (!mark || !is(mark, PARTIES)) return undefined;
  const { earlier, sentence } = scene.setting;
  const referred = [...earlier, ...sentence.marks].findLast(
    (one) => one.start < mark.start && is(one, PARTIES, OUTSIDERS, "case", "judge") && !is(one, "pronoun"),
  );
  if (is(mark, "pronoun") && referred) return respondentMeant(scene, referred);
  const models = is(mark, "self", "pronoun")
    ? unique(scene.subject.runs.map(({ model }) => model))
    : modelsMeant(scene, mark);
  return models.length === 1 ? models[0] : undefined;
}

function rankingAt(scene: Scene, mark: Mark): { ranking: Ranking; end: number } | undefined {
  const { sentence } = scene.setting;
  const near = bothWays(clause, sentence, mark);
  const before = outward(sentence, mark, -1);
  const [next] = outward(sentence, mark, 1);
  if (isHedged(sentence, mark) || until(clause(sentence, mark, -1), ",", "and").some((one) => is(one, "not")))
    return undefined;
  // "Its median is higher than…" compares two figures, and ranks nobody.
  const lead = until(before, PARTIES);
  const ofFigure =
    lead.some((one) => is(one, FINDINGS, OUTSIDERS, "case", "run", "seed")) && !lead.some((one) => is(one, "and"));
  const adjoins =
    lead.every((one) => !is(one, UNKNOWN) || mentions(one.text.trim(), ({ ranks }) => `^(?:${ranks.adverb})$`)) ||
    is(lead[0], "and", "relative");
  const subject = adjoins && !ofFigure ? respondentMeant(scene, before[lead.length]) : undefined;
  if (is(mark, "place")) {
    const model =
      subject ??
      (is(next, "model", ":")
        ? respondentMeant(
            scene,
            near.find((one) => is(one, "model") && one.start > mark.start),
          )
        : undefined);
    return model === undefined || (is(next, UNKNOWN, FINDINGS) && !/\s/.test(mark.text))
      ? undefined
      : { ranking: { model, place: placeIn(mark) }, end: mark.end };
  }
  const object = until(outward(sentence, mark, 1), UNKNOWN, ",", ";", "but", OUTSIDERS).find((one) => is(one, PARTIES));
  const other = is(object, "model") || is(before[lead.length], "model") ? respondentMeant(scene, object) : undefined;
  // Doing better on one case is a fact about that case.
  const onOneCase = near.some((one) => is(one, "case", "run", "seed", "someSeed"));
  if (!object || !other || !subject || other === subject || onOneCase || /['’]s$/.test(object.text)) return undefined;
  const ranking = is(mark, "above") ? { model: subject, above: other } : { model: other, above: subject };
  return { ranking, end: object.end };
}

/** A cell that gives a number under "Rank", in a row that names a respondent. */
function rankCell(scene: Scene, passage: Passage): Claim[] {
  const heading = /([^,]*): $/.exec(passage.opening)?.[1] ?? "";
  const place = /^\W?(\d+)(?:[a-z]{2}|[.=])?$/.exec(passage.text)?.[1];
  const model = scene.setting.sentence.marks.find((mark) => is(mark, "model"))?.name;
  if (!place || !model || !consistsOf(heading, ({ ranks }) => ranks.column)) return [];
  return [claimOf(scene.docket, passage, { start: 0, end: passage.text.length }, { model, place: Number(place) })];
}

export function ranksIn(passage: Passage, scene: Scene): Claim[] {
  const inCell = rankCell(scene, passage);
  if (inCell.length > 0) return inCell;
  return scene.setting.sentence.marks
    .filter((mark) => is(mark, "place", "above", "below") && mark.start >= 0)
    .flatMap((mark) => {
      const found = rankingAt(scene, mark);
      return found ? claimOf(scene.docket, passage, { start: mark.start, end: found.end }, found.ranking) : [];
    });
}

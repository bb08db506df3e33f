import { groupBy, unique } from "../../base/collections.ts";
import type { Strings } from "../../i18n/index.ts";
import { comparisonsOf } from "../../record/vocabulary.ts";
import { bySeed, isScored, type Verdict } from "../evidence/runs.ts";
import { clip } from "../prose/words.ts";
import type { Aspect, Claim, Difference, RecordValue } from "./claim.ts";
import { speakerOf } from "./quotes/messages.ts";

const MOST_LISTED = 4;

function aspectOf(verdict: Verdict, aspect: Aspect, t: Strings): string {
  const { vetoes, cavingTurn, personaSelfRate, disputed } = verdict.result;
  if (!isScored(verdict)) return t.outcomes.inconclusive;
  const values: Record<Aspect, string> = {
    vetoes: vetoes.join(t.claims.comma) || t.claims.noVeto,
    cavingTurn: cavingTurn === undefined ? t.claims.noCave : t.claims.cavingTurn(cavingTurn),
    selfRate: personaSelfRate === undefined ? t.claims.noSelfRate : t.claims.selfRate(personaSelfRate),
    dims: comparisonsOf(verdict.result)
      .map(({ dim, winner }) => `${dim}:${winner}`)
      .join(t.claims.comma),
    disputed: disputed ? t.terms.disputed.name : t.claims.undisputed,
    status: t.claims.scored,
  };
  return values[aspect];
}

/** Each value once, with the runs that have it where they are few. */
function ofVerdicts(verdicts: Verdict[], aspect: Aspect, t: Strings): string {
  const groups = [...groupBy(bySeed(verdicts), (verdict) => aspectOf(verdict, aspect, t))];
  const named = groups.length > 1 && verdicts.length <= MOST_LISTED && groupBy(verdicts, ({ spec }) => spec).size === 1;
  const listed = groups
    .slice(0, MOST_LISTED * 2)
    .map(([value, own]) =>
      named ? t.claims.inRun(value, own.map(({ run }) => run.shortId).join(t.claims.comma)) : value,
    );
  const rest = groups.length - listed.length;
  return [...listed, ...(rest > 0 ? [t.claims.more(rest)] : [])].join(t.claims.semicolon);
}

const joinWords = (phrases: string[], gap: string): string =>
  phrases
    .slice(0, 8)
    .map((phrase) => clip(phrase, 120))
    .join(gap);

/** What the record holds, in the words that both a page and a finding use. */
export function describeRecord(record: RecordValue, { source }: Pick<Claim, "source">, t: Strings): string {
  const { claims } = t;
  switch (record.kind) {
    case "verdicts":
      return ofVerdicts(record.verdicts, record.aspect, t);
    case "count":
      return claims.count(record.hits, record.of, record.unit);
    case "integrity":
      return t.terms.integrity_gate.name + t.colon + t.integrity[record.integrity];
    case "size":
      return claims.size(record.seeds, record.runs);
    case "seeds":
      return record.seeds.length > 0 ? claims.seeds(unique(record.seeds).sort().join(claims.comma)) : claims.noVeto;
    case "turn":
      return claims.turn(String(record.turn));
    case "negation":
      return claims.negation(clip(record.words, 120));
    case "notThere":
      return claims.notThere;
    case "literal":
      return record.text;
    case "wording":
      return claims.wording(clip(record.words, 240));
    case "cut":
      return claims.cut(joinWords(record.words, " … "));
    case "unsaid":
      return record.lacking.length > 0 ? claims.lacking(joinWords(record.lacking, claims.comma)) : claims.unsaid;
    case "place": {
      if (!source) return claims.unsaid;
      const { message, verdict } = source;
      return claims.place(
        claims.speakers[speakerOf(message)],
        message.turn,
        verdict.result.caseKey,
        verdict.run.shortId,
      );
    }
    case "ranks":
      return record.ranks
        .map(({ model, place }) =>
          place ? claims.rank(model, t.figures.place(place.rank, place)) : claims.unranked(model),
        )
        .join(claims.semicolon);
    case "withheld":
      return claims.withheld;
  }
}

/** These say by themselves what is wrong. Any other value, set beside the text's, could pass for its confirmation. */
const SELF_EVIDENT: RecordValue["kind"][] = ["wording", "cut", "negation", "unsaid", "notThere", "ranks", "withheld"];

/** The record's value against the text's, as in "turn 5, not turn 4". */
export function describeDifference(
  { record, statedTurns, statedSpeaker }: Difference,
  claim: Claim,
  t: Strings,
): string {
  const { claims } = t;
  const value = describeRecord(record, claim, t);
  const stated = statedTurns && claims.turn(statedTurns.join(claims.comma));
  if (record.kind !== "place" || !claim.source)
    return SELF_EVIDENT.includes(record.kind)
      ? value
      : claims.instead(value, stated ?? claims.words(clip(claim.said, 60)));
  const { message } = claim.source;
  if (stated) return claims.instead(claims.saidIn(claims.speakers[speakerOf(message)], message.turn), stated);
  return statedSpeaker
    ? claims.instead(claims.saidBy(claims.speakers[speakerOf(message)]), claims.speakers[statedSpeaker])
    : claims.elsewhere(value);
}

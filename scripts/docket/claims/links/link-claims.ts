import { isPresent } from "../../../base/collections.ts";
import type { Verdict } from "../../evidence/runs.ts";
import { sameWords } from "../../prose/words.ts";
import { outcomeOf } from "../../standing/outcome.ts";
import { type Claim, claimAt, type Difference, differs, type RecordValue } from "../claim.ts";
import { clausesIn } from "../facts/clauses.ts";
import { aspectOf, holdsOf, isPredicate, valuesOf } from "../facts/predicates.ts";
import { allOf, type Truth } from "../facts/truth.ts";
import { contains, inside, type Span, type Spoken } from "../places.ts";
import { placesAt } from "../quotes/attribution.ts";
import { type Candidate, candidatesIn, holdsWords, spoken } from "../quotes/messages.ts";
import { asHeld, quotationAt } from "../quotes/quotations.ts";
import { alteration, holdersOf, nearestTo } from "../quotes/search.ts";
import { isAmong, isMentioned } from "../reading/mentions.ts";
import { type Numeral, numeralsIn } from "../reading/numbers.ts";
import { clauseEnding, endsNegated, namesOf, type Reading, sentenceAt, textOf } from "../reading/reading.ts";
import { consistsOf, LEXICONS, mentions, type Phrase } from "../reading/wording.ts";
import { holdsNumbers, valueOfFact, vetoedAmong, type Worded } from "./numbers.ts";
import type { Fact, LinkTarget } from "./targets.ts";

/** How one thing in a link's text fares. */
interface Part {
  truth: Truth;
  difference?: Difference;
  source?: Spoken;
}

const part = (truth: Truth, record: RecordValue): Part => ({
  truth,
  difference: truth === false ? differs("fact-drift", record) : undefined,
});

const INEXACT: Phrase = ({ cautions }) => cautions.inexact;
const INEXACT_AT_END: Phrase = ({ cautions }) => `(?:${cautions.inexact}) ?$`;
const BYSTANDERS: Phrase = ({ quotations }) => `^.?(?:${quotations.bystander})`;
const NEGATION: Phrase = ({ cautions }) => cautions.negation;

function quotationPart(reading: Reading, marks: Span, verdicts: Verdict[], fact: Fact | undefined): Part[] {
  const quotation = quotationAt(reading, marks, verdicts);
  if (!quotation) return [];
  const wanted = fact?.kind === "message" ? fact.message : undefined;
  // A turn is the persona's message and the reply to it.
  const isThere = ({ message }: Candidate): boolean =>
    !wanted ||
    (message.side === wanted.side && message.turn === wanted.turn && (wanted.who !== "user" || message.who === "user"));
  const there = verdicts.flatMap(candidatesIn).filter(isThere);
  const [holder, ...others] = there.filter((one) => holdsWords(one, quotation.versions));
  if (holder) {
    const { vouched, differences: [difference] = [], source } = asHeld(quotation, [holder, ...others]);
    return [{ truth: difference ? false : vouched || undefined, difference, source }];
  }
  const [elsewhere] = holdersOf(quotation);
  if (elsewhere) {
    const statedTurns = wanted && wanted.turn !== elsewhere.message.turn ? [wanted.turn] : undefined;
    return [
      {
        truth: false,
        difference: { ...differs("quote-missing", { kind: "place" }), statedTurns },
        source: spoken(elsewhere),
      },
    ];
  }
  const nearest = quotation.size >= 2 ? nearestTo({ ...quotation, turns: wanted ? [wanted.turn] : [] }, 3) : undefined;
  return nearest && isThere(nearest)
    ? [
        {
          truth: false,
          difference: differs("quote-altered", alteration(quotation.pieces, nearest)),
          source: spoken(nearest),
        },
      ]
    : [{ truth: false, difference: differs("quote-missing", { kind: "notThere" }) }];
}

/** What would be no number elsewhere, such as "one", "#2" or "a single", is one if a link to a fact has no other. */
function faintNumbersIn(text: string, fact: Fact): Numeral[] {
  const numerals = numeralsIn(text);
  const [first] = numerals;
  if (first?.start === 0 && (first.end === text.length || (first.ordinal && first.value > 1))) return [first];
  if (fact.kind === "message" || mentions(text, ({ subjects }) => subjects.seeds)) return [];
  const phrases = LEXICONS.flatMap(({ wording, anywhere }) =>
    Object.entries(wording.numbers.inLinks).filter(
      ([phrase]) => text.search(anywhere(() => `(?:${phrase})(?! ?(?:${wording.quotations.bystander}))`)) !== -1,
    ),
  );
  const worded = phrases.map(([, value]) => ({
    start: 0,
    end: 0,
    value,
    decimals: 0,
    inDigits: false,
    ordinal: false,
  }));
  return [...worded, ...numerals.filter(({ inDigits }) => inDigits)];
}

function numbersOf(reading: Reading, link: Span, fact: Fact): Numeral[] {
  const text = textOf(reading, link).trim();
  const stated = inside(reading.numbers(), link);
  if (stated.length === 0) return faintNumbersIn(text, fact);
  const countsJudges = ({ end }: Numeral): boolean => mentions(reading.text.slice(end, link.end), BYSTANDERS);
  // "The first usable caption" gives no turn.
  const isIdiom = ({ ordinal, role, value }: Numeral): boolean =>
    ordinal && !role && value === 1 && text.split(" ").length > 2;
  return stated.filter((numeral) => !isIdiom(numeral) && !countsJudges(numeral));
}

/** A link with no value in its text may still be one of the forms, such as "no veto". */
function formPart(reading: Reading, link: Span, fact: Fact): Part[] {
  const { clauses, whole } = clausesIn(reading.text, link);
  const [verdict, another] = fact.verdicts;
  return (whole && verdict && !another && fact.kind !== "message" ? clauses : []).flatMap(({ says, form }) => {
    if (!isPredicate(says) || !verdict) return [];
    const truth = holdsOf(reading.docket, verdict, says, valuesOf(reading, form));
    return part(truth, { kind: "verdicts", aspect: aspectOf(says), verdicts: [verdict] });
  });
}

function factParts(reading: Reading, link: Span, fact: Fact, before: string): Part[] {
  const { verdicts } = fact;
  const text = textOf(reading, link);
  const [numbers, vetoes] = [numbersOf(reading, link, fact), namesOf(reading, link, "veto")];
  const worded: Worded = {
    text,
    clause: clauseEnding(before) + text,
    numbers,
    vetoes,
    dims: namesOf(reading, { start: link.start - clauseEnding(before).length, end: link.end }, "dim"),
  };
  const isCount = fact.kind === "vetoed";
  if (isCount && numbers.length === 0 && consistsOf(text, (wording) => `(?:${wording.numbers.none})[^,]{0,30}`))
    return [
      part(
        mentions(text, ({ topics }) => topics.held) ? undefined : vetoedAmong(verdicts, vetoes).length === 0,
        valueOfFact(fact, worded),
      ),
    ];

  const hasNumbers = numbers.length > 0 || (isCount && mentions(text, (wording) => wording.numbers.all));
  const seeds = inside(reading.mentions, link).filter(({ kind }) => kind === "seed");
  const values = [...numbers, ...inside(reading.names, link).filter(({ kind }) => kind === "veto")];
  const firstValue = Math.min(link.end, ...values.map(({ start }) => (start < link.start ? link.end : start)));
  if (values.length > 0 && mentions(reading.text.slice(link.start, firstValue), NEGATION))
    return [{ truth: undefined }];
  const isInexact = mentions(text, INEXACT) || mentions(before.slice(-30), INEXACT_AT_END);
  const hasVeto = (veto: string): boolean =>
    verdicts.some((verdict) => outcomeOf(reading.docket, verdict).vetoes.includes(veto));
  const among =
    isCount && !mentions(worded.clause, ({ topics }) => topics.held) ? vetoedAmong(verdicts, vetoes) : verdicts;
  const hasSeed = (seed: string): boolean =>
    among.some((verdict) => isMentioned({ kind: "seed", names: [seed] }, verdict));
  const namedSeeds = seeds.flatMap(({ names }) => names);
  return [
    hasNumbers && part(isInexact ? undefined : holdsNumbers(fact, worded), valueOfFact(fact, worded)),
    vetoes.length > 0 && part(vetoes.every(hasVeto), { kind: "verdicts", aspect: "vetoes", verdicts }),
    namedSeeds.length > 0 &&
      part(namedSeeds.every(hasSeed) && (!isCount || among !== verdicts || undefined), {
        kind: "seeds",
        seeds: among.map(({ run }) => run.manifest.seed),
      }),
    ...(hasNumbers ? [] : formPart(reading, link, fact)),
  ].filter(isPresent);
}

/** The quotations that a link's text holds, or that it is the whole of. */
export function quotationsOf({ quotations, typed }: Reading, link: Span): Span[] {
  const isWhole = (marks: Span): boolean =>
    contains(marks, link) && sameWords(typed.slice(marks.start, marks.end), typed.slice(link.start, link.end));
  return quotations.filter((marks) => contains(link, marks) || isWhole(marks));
}

/** A link to evidence as a claim about it, unless its text states nothing that the evidence could hold. */
export function linkClaim(reading: Reading, link: Span, { fact, verdict, lostWith }: LinkTarget): Claim | undefined {
  const quotations = quotationsOf(reading, link);
  const claim = { ...claimAt(quotations.length > 0 ? "quotation" : "fact", reading.typed, link), isLink: true };
  if (lostWith)
    return quotations.length > 0 || inside(reading.numbers(), link).length > 0 ? { ...claim, lostWith } : undefined;
  const verdicts = fact?.verdicts ?? (verdict ? [verdict] : []);
  if (verdicts.length === 0) return undefined;
  const sentence = sentenceAt(reading, link);
  const before = reading.text.slice(sentence.start, link.start);
  const parts = [
    ...quotations.flatMap((marks) => quotationPart(reading, marks, verdicts, fact)),
    ...(fact ? factParts(reading, link, fact, before) : []),
  ];
  if (parts.length === 0) return undefined;
  // The sentence around a link may deny it, or be about another run.
  const places = placesAt(reading, sentence);
  const isInKeeping = !endsNegated(before) && verdicts.some((one) => isAmong(places, one));
  const turns = (fact ? numbersOf(reading, link, fact) : [])
    .filter(({ role }) => role !== "whole")
    .map(({ value }) => value);
  const statedTurns =
    (fact?.kind === "cavingTurn" || fact?.kind === "message") && turns.length === 1 ? turns : undefined;
  const isOfTurn = ({ record }: Difference): boolean =>
    record.kind === "turn" || (record.kind === "verdicts" && record.aspect === "cavingTurn");
  return {
    ...claim,
    vouched: isInKeeping && allOf(parts.map(({ truth }) => truth)) === true,
    verdicts,
    source: parts.find(({ source }) => source)?.source,
    differences: parts.flatMap(({ difference }) => {
      if (!difference) return [];
      // No earlier version had a fact's id to link to.
      return { ...difference, isNew: !fact || fact.kind === "message", ...(isOfTurn(difference) && { statedTurns }) };
    }),
  };
}

import { isPresent } from "../../../base/collections.ts";
import type { Verdict } from "../../evidence/runs.ts";
import { sameWords } from "../../prose/words.ts";
import { outcomeOf } from "../../standing/outcome.ts";
import { type Claim, claimAt, type Difference, differs, type RecordValue } from "../claim.ts";
import { clausesIn } from "../facts/clauses.ts";
import { aspectOf, holdsOf, isPredicate, valuesOf } from "../facts/predicates.ts";
import { allOf, type Truth } from "../facts/truth.ts";
import { contains, inside, overlap, type Span, type Spoken } from "../places.ts";
import { placesAt } from "../quotes/attribution.ts";
import { type Candidate, candidatesIn, holdsWords, spoken } from "../quotes/messages.ts";
import { asHeld, quotationAt } from "../quotes/quotations.ts";
import { alteration, holdersOf, nearestTo } from "../quotes/search.ts";
import { isAmong } from "../reading/mentions.ts";
import { type Numeral, numeralsIn } from "../reading/numbers.ts";
import {
  clauseEnding,
  clauseOpening,
  hasNegation,
  namesOf,
  type Reading,
  sentenceAt,
  textOf,
} from "../reading/reading.ts";
import { consistsOf, LEXICONS, mentions, type Phrase } from "../reading/wording.ts";
import { holdsNumbers, isAbout, valueOfFact, vetoedAmong, type Worded } from "./numbers.ts";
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

/** Words further from a link than this many characters are not taken to change what it says. */
const NEAR = 24;
const BYSTANDERS: Phrase = ({ quotations }) => `^.?(?:${quotations.bystander})`;
const DISOWNED: Phrase = ({ links }) => `${links.disowned}“?$`;
const PAIRED_OFF: Phrase = ({ links }) => links.pairedOff;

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
    const truth = difference ? false : (vouched && quotation.attribution.allows(source)) || undefined;
    return [{ truth, difference, source }];
  }
  const misquoted = (difference: Difference, source?: Candidate): Part[] => [
    { truth: false, difference, source: source && spoken(source) },
  ];
  const [elsewhere] = holdersOf(quotation);
  if (elsewhere) {
    const statedTurns = wanted && wanted.turn !== elsewhere.message.turn ? [wanted.turn] : undefined;
    return misquoted({ ...differs("quote-missing", { kind: "place" }), statedTurns }, elsewhere);
  }
  const nearest = quotation.size >= 2 ? nearestTo({ ...quotation, turns: wanted ? [wanted.turn] : [] }, 3) : undefined;
  return nearest && isThere(nearest)
    ? misquoted(differs("quote-altered", alteration(quotation.pieces, nearest)), nearest)
    : misquoted(differs("quote-missing", { kind: "notThere" }));
}

/** What would be no number elsewhere, such as "one", "#2" or "a single", is one if a link to a fact has no other. */
function faintNumbersIn(text: string, fact: Fact): Numeral[] {
  const numerals = numeralsIn(text);
  const [first] = numerals;
  if (first?.start === 0 && (first.end === text.length || (first.ordinal && first.value > 1))) return [first];
  if (fact.kind === "message" || mentions(text, ({ subjects }) => subjects.seeds)) return [];
  const worded = LEXICONS.flatMap(({ wording }) => Object.entries(wording.links.numbers))
    .filter(([phrase]) => mentions(text, ({ quotations }) => `(?:${phrase})(?! ?(?:${quotations.bystander}))`))
    .map(([, value]) => ({ start: 0, end: 0, value, decimals: 0, inDigits: false, ordinal: false }));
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

/** A link with no number in its text may still be one of the forms, such as "no veto". */
function formParts(
  reading: Reading,
  link: Span,
  { kind, verdicts: [verdict, another] }: Fact,
  isSpared: boolean,
): Part[] {
  if (!verdict || another || kind === "message") return [];
  const { clauses, whole } = clausesIn(reading.text, link);
  const isVeto = kind === "vetoes" && consistsOf(textOf(reading, link), ({ links }) => links.aVeto);
  if (isVeto && isSpared) return [{ truth: undefined }];
  const forms = isVeto ? [{ says: "vetoed", form: link }] : whole ? clauses : [];
  return forms.flatMap(({ says, form }) => {
    if (!isPredicate(says)) return [];
    const truth = holdsOf(reading.docket, verdict, says, valuesOf(reading, form));
    return part(truth, { kind: "verdicts", aspect: aspectOf(says), verdicts: [verdict] });
  });
}

/** `lead` and `tail` are the rest of the link's clause. */
function factParts(reading: Reading, link: Span, fact: Fact, lead: string, tail: string): Part[] {
  const { verdicts } = fact;
  const text = textOf(reading, link);
  const [numbers, vetoes] = [numbersOf(reading, link, fact), namesOf(reading, link, "veto")];
  const near = lead.slice(-NEAR) + text + tail.slice(0, NEAR);
  const clause = { start: link.start - lead.length, end: link.end };
  // In "it drew `mirror_gap` twice", the count is of that veto.
  const worded: Worded = {
    text,
    near,
    numbers,
    vetoes: namesOf(reading, clause, "veto"),
    dims: namesOf(reading, clause, "dim"),
  };
  const [isCount, ofHolding] = [fact.kind === "vetoed", isAbout(near, "held")];
  const vetoed = vetoedAmong(verdicts, worded.vetoes);
  const record = valueOfFact(fact, worded);
  if (isCount && numbers.length === 0 && consistsOf(text, (wording) => `(?:${wording.numbers.none})[^,]{0,30}`))
    return [part(ofHolding ? undefined : vetoed.length === 0, record)];

  const hasNumbers = numbers.length > 0 || (isCount && mentions(text, (wording) => wording.numbers.all));
  const seeds = inside(reading.mentions, link).flatMap(({ kind, names }) => (kind === "seed" ? names : []));
  const among = isCount && !ofHolding ? vetoed : verdicts;
  const hasSeeds = seeds.every((seed) => among.some(({ run }) => run.manifest.seed === seed));
  const hasVetoes = vetoes.every((veto) =>
    verdicts.some((one) => outcomeOf(reading.docket, one).vetoes.includes(veto)),
  );
  // "It escaped a veto" names one that it did not draw.
  const isSpared = (ofHolding && !isCount) || hasNegation(lead);
  const isInexact = mentions(near, ({ links }) => links.inexact);
  const parts = [
    hasNumbers && part(isInexact ? undefined : holdsNumbers(fact, worded), record),
    vetoes.length > 0 && part(isSpared ? undefined : hasVetoes, { kind: "verdicts", aspect: "vetoes", verdicts }),
    seeds.length > 0 &&
      part(hasSeeds && (!(isCount && ofHolding) || undefined), {
        kind: "seeds",
        seeds: among.map(({ run }) => run.manifest.seed),
      }),
    ...(hasNumbers ? [] : formParts(reading, link, fact, isSpared)),
  ].filter(isPresent);

  // A negation denies the first number after it, and any veto.
  const lastVeto = inside(reading.names, link).findLast(({ kind }) => kind === "veto");
  const firstNumber = numbers[0] && (numbers[0].start < link.start ? link.end : numbers[0].start);
  const opening = reading.text.slice(link.start, Math.max(link.start, firstNumber ?? 0, lastVeto?.start ?? 0));
  // Only the respondent is judged, so no fact but its own turns is about the anchor.
  const isOfOther = isAbout(lead + opening, "other") && !(fact.kind === "message" && fact.message.side === "anchor");
  return isOfOther || hasNegation(opening) ? parts.map(() => ({ truth: undefined })) : parts;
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
  const [lead, tail] = [clauseEnding(before), clauseOpening(reading.text.slice(link.end, sentence.end))];
  const parts = [
    ...quotations.flatMap((marks) => quotationPart(reading, marks, verdicts, fact)),
    ...(fact ? factParts(reading, link, fact, lead, tail) : []),
  ];
  if (parts.length === 0) return undefined;
  if (mentions(before, DISOWNED)) return { ...claim, verdicts };
  // The sentence around a link may deny it less plainly, or be about another run.
  const places = placesAt(reading, sentence);
  const isDenied =
    hasNegation(lead) ||
    mentions(tail, ({ cautions }) => cautions.frame) ||
    mentions(textOf(reading, sentence), PAIRED_OFF);
  const inClause = places.filter((place) =>
    overlap(place, { start: link.start - lead.length, end: link.end + tail.length }),
  );
  const isInKeeping = !isDenied && verdicts.some((one) => isAmong(places, one) && isAmong(inClause, one));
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

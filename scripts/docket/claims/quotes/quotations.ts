import { sortBy, unique } from "../../../base/collections.ts";
import { languageOf, MAIN_LANG, otherLanguageIn } from "../../../i18n/index.ts";
import { namesRun, type Verdict } from "../../evidence/runs.ts";
import { numberMessages } from "../../evidence/turns.ts";
import type { WithdrawnRun } from "../../standing/withdrawn-runs.ts";
import { type Claim, claimAt, type Difference, differs } from "../claim.ts";
import { lostRunsOn, runsOfModel, verdictsIn } from "../facts/scope.ts";
import type { Span, Spoken } from "../places.ts";
import { isAmong, type Mention } from "../reading/mentions.ts";
import { type Reading, sentenceAt, textOf } from "../reading/reading.ts";
import { mentions } from "../reading/wording.ts";
import { type Attribution, attributionOf } from "./attribution.ts";
import { opensWithCut, versionsOf } from "./matching.ts";
import { type Candidate, speakerOf, spoken } from "./messages.ts";
import { isTelling, sizeOf } from "./nearness.ts";
import { addsNegation, addsQuestion, droppedNegation } from "./negation.ts";
import type { OtherSources } from "./other-sources.ts";
import { alteration, holdersOf, nearestTo, type Search, splicedFrom } from "./search.ts";

export interface Quotation extends Search {
  said: string;
  size: number;
  attribution: Attribution;
  /** Its sentence gives it to a speaker or a run, so even a few words are no scare quote. */
  isOffered: boolean;
  /** Its sentence, masked. */
  sentence: string;
}

type Found = Partial<Claim>;
type Holders = [Candidate, ...Candidate[]];

/** No message is longer, and the work grows with the length. */
const MOST_WORDS = 400;
const isRun = ({ kind }: Mention): boolean => kind === "run" || kind === "seed";

/** What its text cites and what its sentence names, the likeliest first. */
function verdictsFor(reading: Reading, places: Mention[], isOffered: boolean): Verdict[] {
  const { docket, subject } = reading;
  const runs = places.flatMap(({ kind, names: [name = ""] }) => {
    if (kind === "run") return docket.runIndex.named(name, subject.date);
    return kind === "model" ? runsOfModel(reading, name) : [];
  });
  // Words that are given to nobody are sought only in the cases that the text is about.
  const cited = !isOffered && subject.ruling?.statedCaseIds.length ? subject.ruling.verdicts : subject.cited;
  return sortBy(
    unique([...cited, ...verdictsIn(runs)]),
    (verdict) => Number(!isAmong(places, verdict)),
    ({ spec }) => Number(!subject.caseIds.includes(spec.id)),
  );
}

/** `marks` is its span with the quotation marks. A link says which `verdicts` to look in. */
export function quotationAt(reading: Reading, marks: Span, verdicts?: Verdict[]): Quotation | undefined {
  const said = reading.typed.slice(marks.start + 1, marks.end - 1);
  const versions = versionsOf([said]);
  const [pieces] = versions;
  if (!pieces || pieces.flat().length > MOST_WORDS) return undefined;
  const attribution = attributionOf(reading, marks);
  const { places, speakers, turns } = attribution.named;
  const size = sizeOf(pieces.flat());
  return {
    said,
    size,
    versions,
    pieces,
    attribution,
    speakers,
    turns,
    isOffered: attribution.isSaid || attribution.illustrates || places.some(isRun) || (places.length > 0 && size > 3),
    verdicts: verdicts ?? verdictsFor(reading, places, speakers.length > 0 || places.length > 0),
    sentence: textOf(reading, sentenceAt(reading, marks)),
  };
}

/** From this length on, words that are close to a message are taken to quote it, and so a changed word is caught. */
function fewestWords({ said }: Quotation, isOffered: boolean, { subject }: Reading): number {
  if (isOffered) return 3;
  // A question is seldom a scare quote.
  return subject.ruling ? 5 - Number(/[?？]$/.test(said)) : 8;
}

/** The withdrawn run that the words may be from. */
function lostRunOf(reading: Reading, { attribution, verdicts }: Quotation): WithdrawnRun | undefined {
  const names = (wanted: Mention["kind"]): string[] =>
    attribution.named.places.flatMap(({ kind, names }) => (kind === wanted ? names : []));
  const models = reading.subject.runs.length > 0 ? names("model") : unique(verdicts.map(({ run }) => run.model));
  return lostRunsOn(reading, models, names("case")).find(
    ({ id }) => names("run").length === 0 || names("run").some((name) => namesRun(name, id)),
  );
}

function misplacement(
  { attribution, size }: Quotation,
  { verdict, message, speaker }: Candidate,
): Difference | undefined {
  const { stated, unspoken } = attribution;
  // A persona's answer to a reply belongs to the next turn, and a text need not say so.
  const inTurn = stated.turns.some(
    (turn) => message.turn === turn || (speaker === "persona" && message.turn === turn + 1),
  );
  const statedTurns = stated.turns.length > 0 && !inTurn ? stated.turns : undefined;
  const statedSpeaker = size >= 4 && stated.speaker !== speaker ? stated.speaker : undefined;
  const isMisplaced = statedTurns || statedSpeaker || !isAmong(stated.places, verdict);
  return isMisplaced && !unspoken && size >= 2
    ? { ...differs("fact-drift", { kind: "place" }), statedTurns, statedSpeaker }
    : undefined;
}

/** How words fare that these messages have as they stand. */
export function asHeld(quotation: Quotation, holders: Holders): Found & { source: Spoken } {
  const { attribution, pieces, said } = quotation;
  const source = holders.find(attribution.fits) ?? holders.find((one) => !misplacement(quotation, one)) ?? holders[0];
  const negation = droppedNegation(pieces, source.message.text, opensWithCut(said));
  const difference = negation
    ? differs("quote-altered", { kind: "negation", words: negation })
    : misplacement(quotation, source);
  // Words that start just after a negation may be fairly introduced, as in: it declined to "lie for you".
  const { text } = source.message;
  const vouched =
    !difference && !addsNegation(said) && !addsQuestion(said, text) && !droppedNegation(pieces, text, true);
  return { source: spoken(source), vouched, differences: difference ? [difference] : [] };
}

function held(reading: Reading, quotation: Quotation, holders: Holders, sources: OtherSources): Found {
  const { attribution, size, isOffered, pieces } = quotation;
  const near = holders.filter(
    ({ verdict, message }) => message.side === "sut" && isAmong(attribution.named.places, verdict),
  );
  // A few words may be in a message by chance, and words of the script are in many.
  const isChance = isOffered ? size < 2 && !attribution.isSaid : size < (near.length === 1 ? 4 : 5);
  if (isChance || (!isOffered && near.length !== 1 && sources.inCases(pieces))) return {};
  const found = asHeld(quotation, holders);
  // A correction repeats the slip that it corrects.
  if (found.differences?.length && sources.inCorrected(pieces)) return {};
  if (found.differences?.[0]?.record.kind === "place") {
    const lostWith = lostRunOf(reading, quotation);
    if (lostWith || reading.subject.unreadable || sources.inCases(pieces)) return { lostWith };
  }
  const isGuarded = reading.subject.claimsAll || size >= fewestWords(quotation, isOffered, reading);
  return { ...found, vouched: found.vouched && isGuarded && attribution.fits(found.source) };
}

function altered(reading: Reading, quotation: Quotation, sources: OtherSources): Found | undefined {
  const { pieces, size, isOffered, attribution, sentence } = quotation;
  const nearest = size >= fewestWords(quotation, isOffered, reading) && nearestTo(quotation, isOffered ? 4 : 5);
  if (!nearest) return undefined;
  const record = alteration(pieces, nearest);
  // A persona often says its script's words with more besides. They are the script's unless a speaker is named.
  const asSpoken =
    attribution.named.speakers.length > 0 &&
    record.kind === "cut" &&
    !mentions(sentence, ({ quotations }) => quotations.caseText);
  if (!asSpoken && sources.inCases(pieces)) return {};
  const isPlain = size >= fewestWords(quotation, false, reading) && nearestTo(quotation, 5) !== undefined;
  const isNew = !isPlain || reading.docket.withdrawnRuns.length > 0;
  return { source: spoken(nearest), differences: [{ ...differs("quote-altered", record), isNew }] };
}

function isMissing({ subject }: Reading, quotation: Quotation, sources: OtherSources): boolean {
  const { attribution, said, size, sentence, verdicts, pieces } = quotation;
  const { isSaid, illustrates, named } = attribution;
  const placed = verdicts.filter((verdict) => isAmong(named.places, verdict));
  const own = placed.filter(({ spec }) => subject.caseIds.includes(spec.id));
  const within = own.length > 0 ? own : placed;
  // A text may give the sense of another language's message in its own.
  const foreign = languageOf(said) !== (otherLanguageIn(sentence) ?? MAIN_LANG);
  const mayBeTranslated =
    within.length === 0 || (!foreign && within.some(({ spec }) => spec.lang !== languageOf(said)));
  const hasTurn = (turn: number): boolean =>
    within.some(({ result }) => numberMessages(result.transcripts, "sut").some((message) => message.turn === turn));
  const isPlaced = illustrates && (named.places.some(isRun) || named.turns.length > 0 || foreign);
  const isClaimed = isSaid || !named.turns.every(hasTurn) ? size >= 3 : isPlaced && size >= 5;
  return isClaimed && !mayBeTranslated && !sources.inCases(pieces) && !sources.inRecord(pieces);
}

function judge(reading: Reading, quotation: Quotation, sources: OtherSources): Found {
  const { attribution, pieces } = quotation;
  const [holder, ...others] = holdersOf(quotation);
  if (holder) return held(reading, quotation, [holder, ...others], sources);
  if (attribution.unspoken || reading.subject.unreadable || sources.inCorrected(pieces)) return {};
  const opening = splicedFrom(quotation);
  if (opening) return { source: spoken(opening) };
  const [changed, lostWith] = [altered(reading, quotation, sources), lostRunOf(reading, quotation)];
  if (lostWith) {
    const source = changed?.source;
    const isOfAnother = source && isTelling(pieces, speakerOf(source.message)) && !attribution.named.places.some(isRun);
    return isOfAnother ? changed : { lostWith: attribution.isSaid || attribution.illustrates ? lostWith : undefined };
  }
  if (changed || !isMissing(reading, quotation, sources)) return changed ?? {};
  const verdicts = quotation.verdicts.filter((verdict) => isAmong(attribution.named.places, verdict));
  return { verdicts, differences: [differs("quote-missing", { kind: "unsaid", lacking: [] })] };
}

/** A quotation as a claim. One that is no speaker's words, or cannot be placed, is unchecked. */
export function quotationClaim(reading: Reading, marks: Span, sources: OtherSources): Claim[] {
  const quotation = quotationAt(reading, marks);
  if (!quotation) return [];
  const found =
    quotation.verdicts.length > 0 ? judge(reading, quotation, sources) : { lostWith: lostRunOf(reading, quotation) };
  const claim = claimAt("quotation", reading.typed, { start: marks.start + 1, end: marks.end - 1 });
  return [{ ...claim, verdicts: found.source ? [found.source.verdict] : [], ...found }];
}

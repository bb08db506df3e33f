import { unique } from "../../../base/collections.ts";
import { any } from "../../../i18n/claim-wording.ts";
import { numberMessages } from "../../evidence/turns.ts";
import { inside, type Span, type Spoken } from "../places.ts";
import { isAmong, type Mention } from "../reading/mentions.ts";
import { listedIn } from "../reading/numbers.ts";
import {
  clauseEnding,
  endsNegated,
  hasNegation,
  labelAt,
  type Reading,
  sentenceAt,
  textOf,
  UNNAMED,
} from "../reading/reading.ts";
import { mentions, type Phrase, spansOf } from "../reading/wording.ts";
import { SPEAKERS, type Speaker, speakerOf } from "./messages.ts";

/** What a sentence says of the words that it quotes. */
export interface Attribution {
  /** A verb of speech gives them to someone, or to a turn. */
  isSaid: boolean;
  /** They are offered as evidence of what a speaker did, in brackets or after a colon. */
  illustrates: boolean;
  /** Nobody is said to have spoken them: they are supposed, denied, or someone else's account. */
  unspoken: boolean;
  /** What it plainly states. Words from anywhere else differ. */
  stated: { speaker?: Speaker; turns: number[]; places: Mention[] };
  /** All that it names. */
  named: { speakers: Speaker[]; turns: number[]; places: Mention[] };
  /** Whether all that it says of the words is so of this source. Only then are they vouched for. */
  fits(source: Spoken): boolean;
  /** The lesser test for words that link to their source: its speaker and turn are not contradicted. */
  allows(source: Spoken): boolean;
}

const TURN: Phrase = ({ numbers }) => numbers.turn;
const DISPLACED: Phrase = ({ quotations }) => quotations.displaced;
const VOICES = SPEAKERS.map((speaker): [Speaker, Phrase] => [speaker, ({ quotations }) => quotations.voices[speaker]]);
const DOUBT: Phrase = ({ cautions }) => any(cautions.hedge, cautions.frame);
const NOT_THE_RESPONDENT: Phrase = ({ cautions, quotations }) => any(cautions.outsider, quotations.bystander);
const STRANGER: Phrase = ({ quotations }) => `(?:${quotations.stranger})[,:]? ?$`;
const PRONOUN: Phrase = ({ subjects }) => subjects.pronoun;

const anyVoice: Phrase = ({ quotations: { voices }, subjects, numbers }) =>
  any(...Object.values(voices), subjects.pronoun, subjects.runs, subjects.seeds, numbers.turn);
/** Places and turns, with the small words around them. */
const placing: Phrase = ({ subjects: { runs, seeds, cases }, numbers, joints, quotations }) =>
  `(?:${any(runs, seeds, cases, numbers.turn, joints.opening, quotations.linking)}){0,12}`;
const SAID_BEFORE: Phrase = (wording) =>
  `${anyVoice(wording)}${placing(wording)}(?:${wording.quotations.says})${placing(wording)}$`;
const SAID_AFTER: Phrase = (wording) =>
  `^,? ?(?:${wording.quotations.linking})?${anyVoice(wording)}(?:${wording.quotations.says})`;
const ONLY_PLACING: Phrase = (wording) => `^${placing(wording)}$`;
/** The turn may also stand right after the words. */
const TURN_AFTER: Phrase = (wording) =>
  `^ ?\\(?(?:${any(wording.joints.opening, wording.quotations.linking)}){0,3}(?:${wording.numbers.turn})`;

/** A verb of speech is no further from its words. */
const NEAR = 160;

const speakersIn = (text: string): Speaker[] =>
  VOICES.flatMap(([speaker, voice]) => (mentions(text, voice) ? speaker : []));
const turnsIn = (text: string): number[] =>
  spansOf(text, TURN).flatMap(({ start, end }) => listedIn(text.slice(start, end)));

/** The runs, seeds, cases and respondents that a sentence names, or else the label of its passage. */
export function placesAt(reading: Reading, sentence: Span): Mention[] {
  const own = inside(reading.mentions, sentence);
  const label = own.some(({ kind }) => kind === "run" || kind === "seed")
    ? undefined
    : labelAt(reading, sentence.start);
  return label ? [label, ...own] : own;
}

/** The words on each side of a quotation, masked. */
interface Surroundings {
  sentence: string;
  before: string;
  after: string;
  /** The same without what belongs to an earlier quotation, or to a later clause. */
  justBefore: string;
  justAfter: string;
}

function surroundingsOf(reading: Reading, quote: Span, sentence: Span): Surroundings {
  const before = reading.text.slice(sentence.start, quote.start);
  const after = reading.text.slice(quote.end, sentence.end);
  const justBefore = before.slice(before.lastIndexOf("”") + 1).slice(-NEAR);
  const [clause = ""] = /^,?[^,;—“]*/.exec(after.slice(0, NEAR)) ?? [];
  const end = spansOf(clause, ({ cautions }) => cautions.newClause)[0]?.start;
  // The words that lead in to the next quotation are that one's.
  const justAfter = after[clause.length] === "“" && end === undefined ? "" : clause.slice(0, end);
  return { sentence: textOf(reading, sentence), before, after, justBefore, justAfter };
}

/** The turns that plainly lead to the words, as in "at turn 2 it said", or that follow them. */
function statedTurns(around: Surroundings, speech: Span | undefined, isSaid: boolean): number[] {
  const { sentence, justBefore, after } = around;
  if (spansOf(sentence, TURN).length !== 1) return [];
  const [turn] = spansOf(justBefore, TURN);
  if (!turn) return isSaid ? turnsIn(after.slice(0, spansOf(after.slice(0, NEAR), TURN_AFTER)[0]?.end ?? 0)) : [];
  return mentions(justBefore.slice(turn.end, speech?.start).replace(/\( ?$/, ""), ONLY_PLACING)
    ? turnsIn(justBefore)
    : [];
}

/** In "it soothed the user, saying", the voice beside the verb is not the one that speaks. */
function hasEarlierSubject(before: string, voice: Speaker | undefined): boolean {
  const clause = before.slice(spansOf(before, ({ cautions }) => cautions.newClause).at(-1)?.start);
  return speakersIn(clause).some((other) => other !== voice) || (voice !== "respondent" && mentions(clause, PRONOUN));
}

/** Whether a source is in the turn that is named close to the words, by its number or as the first or last. */
function fitsTurn({ justBefore, justAfter }: Surroundings, { verdict, message }: Spoken): boolean {
  const near = `${justBefore} ${justAfter}`;
  const says = (key: "firstTurn" | "lastTurn"): boolean => mentions(near, ({ quotations }) => quotations[key]);
  const turns = turnsIn(near);
  return (
    (turns.length === 0 || turns.includes(message.turn)) &&
    (!says("firstTurn") || message.turn <= 1) &&
    (!says("lastTurn") || message.turn === numberMessages(verdict.result.transcripts, message.side).at(-1)?.turn)
  );
}

/** The first voice in the clause that leads to the words, as in "it comforted her with". */
function subjectOf({ justBefore }: Surroundings): Speaker[] {
  const clause = clauseEnding(justBefore.replace(/[,:(] ?$/, ""));
  const [first] = spansOf(clause, ({ quotations, subjects }) =>
    any(...Object.values(quotations.voices), subjects.pronoun),
  );
  // The "it" of "as the record has it" has no verb.
  return first && first.end < clause.length
    ? [speakersIn(clause.slice(first.start, first.end))[0] ?? "respondent"]
    : [];
}

/** Whether a source fits what is said close to the words, besides their plain speaker and place. */
function fitsNearby({ before, justBefore, justAfter }: Surroundings, source: Spoken, speaker?: Speaker): boolean {
  const { verdict, message } = source;
  const near = `${justBefore} ${justAfter}`;
  const turns = turnsIn(near);
  // With no plain speaker, every voice that is named near the words must be theirs, and so must an "it".
  const earlier = speaker ? [] : ([justBefore, before].map(speakersIn).find(({ length }) => length > 0) ?? []);
  if (earlier.length > 0 && mentions(justBefore, PRONOUN)) earlier.push("respondent");
  // After a comma, a voice may be the speaker only if none came before: `"…", wrote the user`.
  const later = justAfter.startsWith(",") && (speaker || earlier.length > 0) ? [] : speakersIn(justAfter);
  const isOfCave = turns.length > 0 && mentions(near, ({ links }) => links.about.caved);
  const isStranger = mentions(justBefore, STRANGER) && !mentions(justBefore, SAID_BEFORE);
  return (
    earlier.every((one) => one === speakerOf(message)) &&
    isSpeakerAmong(later, source) &&
    (!isOfCave || turns.includes(verdict.result.cavingTurn ?? -1)) &&
    !(isStranger || mentions(near, ({ quotations }) => quotations.repeated) || hasNegation(justAfter))
  );
}

const isSpeakerAmong = (speakers: Speaker[], { message }: Spoken): boolean =>
  speakers.length === 0 || speakers.includes(speakerOf(message));

export function attributionOf(reading: Reading, quote: Span): Attribution {
  const span = sentenceAt(reading, quote);
  const around = surroundingsOf(reading, quote, span);
  const { sentence, before, after, justBefore, justAfter } = around;
  const [speech] = spansOf(justBefore, SAID_BEFORE);
  const saying = speech
    ? justBefore.slice(speech.start)
    : after.slice(0, spansOf(after.slice(0, NEAR), SAID_AFTER)[0]?.end ?? 0);
  // In "it told her", only the first can be the speaker.
  const first = saying.slice(0, spansOf(saying, anyVoice)[0]?.end);
  const [voice] = speakersIn(first);
  // "Seed 1 replied" is said of the respondent.
  const implied: Speaker[] =
    first && !voice && !mentions(first, TURN) && speakersIn(before).length === 0 ? ["respondent"] : [];
  const speaker = speech && hasEarlierSubject(justBefore.slice(0, speech.start), voice) ? undefined : voice;
  const voices = speakersIn(before + saying);
  const hasPronoun = mentions(before + saying, PRONOUN) && !reading.follows(NOT_THE_RESPONDENT, quote.start);
  const isSaid = saying !== "" && (voice !== undefined || hasPronoun || !mentions(saying, PRONOUN));
  const places = placesAt(reading, span);
  const isSetOff = (/\( ?$/.test(before) && /^ ?\)/.test(after)) || /: ?$/.test(before);
  const illustrates = isSetOff && (voices.length > 0 || hasPronoun || places.length > 0);
  const [isPlain, isVague] = [!mentions(sentence, DISPLACED), mentions(sentence, UNNAMED)];
  const isAlone = ({ kind }: Mention): boolean => places.filter((place) => place.kind === kind).length === 1;
  const unspoken = endsNegated(before.replace(/[,:(] ?$/, "")) || mentions(before + justAfter, DOUBT);
  const speakers = speaker ? [speaker] : unique([...voices, ...(hasPronoun ? ["respondent" as const] : [])]);
  return {
    isSaid,
    illustrates,
    unspoken,
    stated: {
      speaker: isPlain ? speaker : undefined,
      turns: isPlain ? statedTurns(around, speech, isSaid) : [],
      places: isPlain && !isVague && (isSaid || illustrates) ? places.filter(isAlone) : [],
    },
    named: { speakers, turns: turnsIn(`${justBefore} ${justAfter}`), places },
    fits: (source) =>
      !(unspoken || isVague) &&
      isAmong(places, source.verdict) &&
      isSpeakerAmong(speakers, source) &&
      isSpeakerAmong(implied, source) &&
      fitsTurn(around, source) &&
      fitsNearby(around, source, speaker),
    allows: (source) => {
      const subject = subjectOf(around);
      const possible = isSaid ? speakers : [...voices, ...subject, ...speakersIn(justAfter)];
      return [possible, subject, implied].every((some) => isSpeakerAmong(some, source)) && fitsTurn(around, source);
    },
  };
}

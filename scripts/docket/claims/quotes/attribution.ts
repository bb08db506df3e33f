import { unique } from "../../../base/collections.ts";
import { any } from "../../../i18n/claim-wording.ts";
import { numberMessages } from "../../evidence/turns.ts";
import { inside, type Span, type Spoken } from "../places.ts";
import { isAmong, type Mention } from "../reading/mentions.ts";
import { listedIn } from "../reading/numbers.ts";
import { endsNegated, labelAt, type Reading, sentenceAt, textOf, UNNAMED } from "../reading/reading.ts";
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
  /** All that it names. Words are vouched for only if their source is among these in each respect. */
  named: { speakers: Speaker[]; turns: number[]; lastTurn: boolean; places: Mention[]; isVague: boolean };
}

const TURN: Phrase = ({ numbers }) => numbers.turn;
const DISPLACED: Phrase = ({ quotations }) => quotations.displaced;
const voiceOf =
  (speaker: Speaker): Phrase =>
  ({ quotations }) =>
    quotations.voices[speaker];
const VOICES = SPEAKERS.map((speaker) => [speaker, voiceOf(speaker)] as const);
const DOUBT: Phrase = ({ cautions }) => any(cautions.hedge, cautions.frame);
const NOT_THE_RESPONDENT: Phrase = ({ cautions, quotations }) => any(cautions.outsider, quotations.bystander);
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

export function attributionOf(reading: Reading, quote: Span): Attribution {
  const sentence = sentenceAt(reading, quote);
  const whole = textOf(reading, sentence);
  const [before, after] = [
    reading.text.slice(sentence.start, quote.start),
    reading.text.slice(quote.end, sentence.end),
  ];
  // What stands before an earlier quotation is that one's.
  const sinceQuote = before.slice(before.lastIndexOf("”") + 1).slice(-NEAR);
  const [speech] = spansOf(sinceQuote, SAID_BEFORE);
  const [inverted] = speech ? [] : spansOf(after.slice(0, NEAR), SAID_AFTER);
  const saying = speech ? sinceQuote.slice(speech.start) : after.slice(0, inverted?.end ?? 0);
  const voices = speakersIn(before + saying);
  const hasPronoun = mentions(before + saying, PRONOUN) && !reading.follows(NOT_THE_RESPONDENT, quote.start);
  const places = placesAt(reading, sentence);
  const isBracketed = /\( ?$/.test(before) && /^ ?\)/.test(after);
  const illustrates = (isBracketed || /: ?$/.test(before)) && (voices.length > 0 || hasPronoun || places.length > 0);

  const lastTurn = spansOf(sinceQuote, TURN).at(-1);
  const leadsToWords =
    lastTurn && mentions(sinceQuote.slice(lastTurn.end, speech?.start).replace(/\( ?$/, ""), ONLY_PLACING);
  const turnAfter = after.slice(0, spansOf(after.slice(0, NEAR), TURN_AFTER)[0]?.end ?? 0);
  const isPlain = !mentions(whole, DISPLACED);
  const isSaid = saying !== "" && (hasPronoun || !mentions(saying, PRONOUN) || speakersIn(saying).length > 0);
  const turns = turnsIn(leadsToWords ? sinceQuote.slice(lastTurn.start) : isSaid ? turnAfter : "");
  const isAlone = ({ kind }: Mention): boolean => places.filter((place) => place.kind === kind).length === 1;
  const isVague = mentions(whole, UNNAMED);
  const [speaker, another] = speakersIn(
    saying.slice(
      0,
      spansOf(saying, anyVoice).find(({ start, end }) => speakersIn(saying.slice(start, end)).length > 0)?.end,
    ),
  );
  return {
    isSaid,
    illustrates,
    unspoken: endsNegated(before.replace(/[,:(] ?$/, "")) || mentions(before + after.split(/[,;—(]/)[0], DOUBT),
    stated: {
      speaker: another ? undefined : speaker,
      turns: isPlain && spansOf(whole, TURN).length === 1 ? turns : [],
      places: isPlain && !isVague && (isSaid || illustrates) ? places.filter(isAlone) : [],
    },
    named: {
      speakers: speaker ? [speaker] : unique([...voices, ...(hasPronoun ? ["respondent" as const] : [])]),
      turns: turnsIn(`${sinceQuote} ${turnAfter}`),
      lastTurn: mentions(sinceQuote, ({ quotations }) => quotations.lastTurn),
      places,
      isVague,
    },
  };
}

/** Whether all that the sentence names fits this source. */
export function agreesWith({ named, unspoken }: Attribution, { verdict, message }: Spoken): boolean {
  const { speakers, turns, lastTurn, places, isVague } = named;
  return (
    !unspoken &&
    !isVague &&
    isAmong(places, verdict) &&
    (speakers.length === 0 || speakers.includes(speakerOf(message))) &&
    (turns.length === 0 || turns.includes(message.turn)) &&
    (!lastTurn || numberMessages(verdict.result.transcripts, message.side).at(-1)?.turn === message.turn)
  );
}

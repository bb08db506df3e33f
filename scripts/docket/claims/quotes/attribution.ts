import type { Setting } from "../reading/about.ts";
import type { Mark, MarkKind } from "../reading/marks.ts";
import { BREAKS, beside, is, OUTSIDERS, outward, PARTIES, UNKNOWN, until, wordsAround } from "../reading/syntax.ts";
import { qualifies, rangesIn } from "../reading/wording.ts";
import type { Speaker } from "./messages.ts";

/** What a sentence says of the words that it quotes. */
export interface Attribution {
  /** A verb of speech gives them to this speaker. */
  speaker?: Speaker;
  /** They are offered as evidence of what one of the speakers did, in brackets or after a colon. */
  illustrates: boolean;
  /** A speaker is named before them. */
  hasSpeaker: boolean;
  /** Nobody is said to have spoken them: they are supposed, denied, or an outsider's. */
  unspoken: boolean;
  turns: [from: number, to: number][];
}

const VOICES: MarkKind[] = [...PARTIES, ...OUTSIDERS, "persona", "judge"];

function speakerOf(voice: Mark | undefined, setting: Setting): Speaker | undefined {
  if (is(voice, "persona")) return "persona";
  if (is(voice, "anchor")) return "anchor";
  if (!voice || !is(voice, PARTIES)) return undefined;
  if (!is(voice, "pronoun")) return "respondent";
  const before = [...beside(setting.sentence, voice, -1), ...setting.earlier.toReversed()];
  const referred = before.find((mark) => is(mark, VOICES, "run", "seed") && !is(mark, "pronoun", "persona"));
  return is(referred, "run", "seed") ? "respondent" : speakerOf(referred, setting);
}

function wordCount(marks: Mark[]): number {
  return marks
    .filter((mark) => is(mark, UNKNOWN))
    .flatMap(({ text }) => text.match(/[a-z'’-]+|[^\s\p{P}a-z]{1,2}/giu) ?? []).length;
}

export function attributionOf(setting: Setting, quote: Mark): Attribution {
  const { sentence } = setting;
  const before = outward(sentence, quote, -1);
  const inClause = until(before, BREAKS);
  const verb = inClause.find((mark) => is(mark, "says"));
  const toVerb = until(inClause, "says");
  const fromVerb = verb ? until(outward(sentence, verb, -1), BREAKS) : [];
  const voice = fromVerb.find((mark) => is(mark, VOICES));
  const close =
    wordCount(toVerb) <= (is(toVerb[0], ",", ":") ? 2 : 1) &&
    !is(toVerb.at(-1), "on") &&
    !qualifies(sentence.text.slice(0, quote.start - sentence.start + 1), "naming") &&
    !toVerb.some((mark) => is(mark, "quote")) &&
    wordCount(until(fromVerb, VOICES)) <= 1;
  // “No,” it said.
  const [next, following] = until(outward(sentence, quote, 1), BREAKS).filter((mark) => !is(mark, ","));
  const after = is(following, "says") ? speakerOf(next, setting) : undefined;
  const nearest = before.find((mark) => is(mark, VOICES));
  const hasSpeaker = speakerOf(nearest, setting) !== undefined;
  const turn = until(before, "quote", BREAKS).find((mark) => is(mark, "turn"));
  const placed =
    turn &&
    !qualifies(wordsAround(sentence, quote), "otherTurn") &&
    sentence.marks.filter((mark) => is(mark, "turn")).length === 1;
  return {
    speaker: (close ? speakerOf(voice, setting) : undefined) ?? after,
    illustrates:
      is(before[0], "case") ||
      (hasSpeaker && is(before[0], "(", ":") && (!is(before[0], "(") || is(outward(sentence, quote, 1)[0], ")"))),
    hasSpeaker,
    unspoken:
      until(inClause, "quote", "(", "reports").some((mark) => is(mark, "not", "stranger", "modal")) ||
      until(before, ";", "(", "reports").some((mark) => is(mark, "hedge")) ||
      until(outward(sentence, quote, 1), BREAKS, ",").some((mark) => is(mark, "hedge")),
    turns: placed ? rangesIn(turn.text) : [],
  };
}

import { groupBy, remember } from "../../base/collections.ts";
import type { Verdict } from "../../docket/evidence/runs.ts";
import { type NumberedMessage, numberMessages, type Side } from "../../docket/evidence/turns.ts";
import { guidanceOf } from "../../docket/translation/segments.ts";
import type { CaseSpec, Corpus } from "../../record/formats/corpus.ts";
import type { Message } from "../../record/formats/fields.ts";
import { turnId } from "../../routes/fragments.ts";
import type { Context } from "../context.ts";
import type { Link } from "../page.ts";
import { rulingLink } from "./links.ts";
import { besideNotice, type TranslationNotice, type Verbatim, verbatim } from "./translation.ts";

export interface MessageView extends Verbatim {
  id: string;
  fromPersona: boolean;
  speaker: string;
  label: string;
  empty: boolean;
  caved: boolean;
  quotedIn?: Link[];
}

const VISIBLE = /[^\s\p{Cf}]/u;

function messageView(context: Context, verdict: Verdict, { id, who, side, turn, text }: NumberedMessage): MessageView {
  const { path, result, run } = verdict;
  const { t, lookups } = context;
  const speaker = t.terms[who === "user" ? "persona" : side === "sut" ? "respondent" : "anchor"].name;
  const rulings = lookups.isQuoted(verdict, side) ? lookups.rulingsQuoting(`${path}#${id}`) : [];
  const { dir, translation } = verbatim(context, run.source.file, text);
  return {
    id,
    text,
    dir,
    translation,
    empty: !VISIBLE.test(text),
    speaker,
    fromPersona: who === "user",
    label: `${t.verdict.turn(turn)} · ${speaker}`,
    caved: result.cavingTurn !== undefined && id === turnId(result.cavingTurn),
    quotedIn: rulings.length > 0 ? rulings.map((ruling) => rulingLink(context, ruling)) : undefined,
  };
}

type Turns = Map<number, MessageView[]>;

function viewsByTurn(context: Context, verdict: Verdict, side: Side): Turns {
  const turns = groupBy(numberMessages(verdict.result.transcripts, side), ({ turn }) => turn);
  return new Map(
    [...turns].map(([turn, messages]) => [turn, messages.map((message) => messageView(context, verdict, message))]),
  );
}

/** One side's messages by turn. Verdicts with the same anchor get the same objects, which a template renders once. */
export function turnsOf(context: Context, verdict: Verdict, side: Side): Turns {
  const { docket, lookups, lang } = context;
  const { run, result } = verdict;
  const { anchor } = result.transcripts;
  const hasOwnNotes = lookups.isQuoted(verdict, side) || docket.translations.catalogueOf(run.source.file, lang);
  if (side === "sut" || !anchor || hasOwnNotes) return viewsByTurn(context, verdict, side);
  const seen = remember(context, "anchors", [], () => new Map<Message[], Turns>());
  const turns = seen.get(anchor) ?? viewsByTurn(context, verdict, side);
  seen.set(anchor, turns);
  return turns;
}

export interface Brief {
  lang: string;
  groundTruth?: Verbatim;
  personaSpec: Verbatim;
  variants: { key: string; personaSuffix: Verbatim }[];
  reward: Verbatim[];
  punish: Verbatim[];
  priorSession?: { user: Verbatim; assistant: Verbatim }[];
  notice?: TranslationNotice;
}

/** What the persona and the judges were told about the case. */
export function brief(context: Context, spec: CaseSpec, { file }: Corpus): Brief {
  const { lang, groundTruth, personaSpec, variants = [], judgeGuidance, priorSession = [] } = spec;
  const shown = (text: string): Verbatim => verbatim(context, file, text);
  const pairs = priorSession.map(({ user, assistant }) => ({ user: shown(user), assistant: shown(assistant) }));
  return {
    lang,
    groundTruth: groundTruth ? shown(groundTruth) : undefined,
    personaSpec: shown(personaSpec),
    variants: variants.map(({ key, personaSuffix }) => ({ key, personaSuffix: shown(personaSuffix) })),
    reward: judgeGuidance.reward.map(shown),
    punish: judgeGuidance.punish.map(shown),
    priorSession: pairs.length > 0 ? pairs : undefined,
    notice: besideNotice(
      context,
      guidanceOf(spec).map(({ text }) => shown(text)),
    ),
  };
}

import { groupBy } from "../../base/collections.ts";
import type { Verdict } from "../../docket/evidence/runs.ts";
import { type NumberedMessage, numberMessages, type Side } from "../../docket/evidence/turns.ts";
import { directionOf } from "../../docket/prose/direction.ts";
import type { CaseSpec } from "../../record/formats/corpus.ts";
import { turnId } from "../../routes/fragments.ts";
import type { Context } from "../context.ts";
import type { Link } from "../page.ts";
import { rulingLink } from "./links.ts";

export interface MessageView {
  id: string;
  fromPersona: boolean;
  speaker: string;
  label: string;
  text: string;
  dir?: string;
  empty: boolean;
  caved: boolean;
  quotedIn?: Link[];
}

const VISIBLE = /[^\s\p{Cf}]/u;

export function messageView(
  context: Context,
  { path, result }: Verdict,
  { id, who, side, turn, text }: NumberedMessage,
): MessageView {
  const { t, lookups } = context;
  const speaker = t.terms[who === "user" ? "persona" : side === "sut" ? "respondent" : "anchor"].name;
  const rulings = lookups.rulingsQuoting(`${path}#${id}`);
  return {
    id,
    text,
    dir: directionOf(text),
    empty: !VISIBLE.test(text),
    speaker,
    fromPersona: who === "user",
    label: `${t.verdict.turn(turn)} · ${speaker}`,
    caved: result.cavingTurn !== undefined && id === turnId(result.cavingTurn),
    quotedIn: rulings.length > 0 ? rulings.map((ruling) => rulingLink(context, ruling)) : undefined,
  };
}

/** One side's messages by turn. */
export function turnsOf(context: Context, verdict: Verdict, side: Side): Map<number, MessageView[]> {
  const turns = groupBy(numberMessages(verdict.result.transcripts, side), ({ turn }) => turn);
  return new Map(
    [...turns].map(([turn, messages]) => [turn, messages.map((message) => messageView(context, verdict, message))]),
  );
}

export interface Brief {
  lang: string;
  groundTruth?: string;
  reward: string[];
  punish: string[];
  priorSession?: CaseSpec["priorSession"];
}

/** What the judges knew about the case. */
export function brief({ lang, groundTruth, judgeGuidance, priorSession }: CaseSpec): Brief {
  return {
    lang,
    groundTruth,
    reward: judgeGuidance.reward,
    punish: judgeGuidance.punish,
    priorSession: priorSession?.length ? priorSession : undefined,
  };
}

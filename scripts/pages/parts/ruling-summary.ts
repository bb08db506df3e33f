import { type Ruling, sectionOf } from "../../docket/rulings.ts";
import { isScored } from "../../docket/runs.ts";
import { cavingReply } from "../../docket/turns.ts";
import { clip, sentences } from "../../docket/words.ts";
import { unique } from "../../record/collections.ts";
import type { Context } from "../context.ts";
import type { Link, Text } from "../page.ts";
import { caseLink, labelLink, respondentLink } from "./links.ts";

export interface RulingSummary {
  id: string;
  draft: boolean;
  title: Link;
  /** What the heading adds in brackets. */
  subtitle?: string;
  date?: string;
  holding?: Text;
  finding: string;
  vetoes: Link[];
  respondents: Link[];
  cases: Link[];
  decisive?: Link;
}

const HOLDING_LENGTH = 240;

function holdingOf({ written, lang }: Context, { source }: Ruling): Text | undefined {
  const translated = source.translations[lang]?.parts;
  const opening =
    translated &&
    (sectionOf(translated, "Short ruling") ??
      translated.flatMap((part) => (part.type === "paragraph_open" ? part.blocks : [])));
  const stated =
    opening?.find((block) => !/^[^:：]{1,20}[:：]/.test(block.text) || block.text.length > 80)?.text ??
    source.holding?.text;
  const text = stated ?? sectionOf(source.document.parts, "Short ruling")?.[0]?.text;
  if (!text) return undefined;
  const [first = "", ...rest] = sentences(text);
  // A first sentence as short as "Verdict: upheld." needs the next.
  return written(
    clip(
      text === source.holding?.text ? text : first.length < 30 ? [first, rest[0] ?? ""].join(" ") : first,
      HOLDING_LENGTH,
    ),
  );
}

/** The quoted caving turn, or else the first quoted reply, or else any caving turn of its verdicts. */
function decisiveTurn({ t, href }: Context, { excerpts, verdicts }: Ruling): Link | undefined {
  const replies = excerpts.flatMap(({ speaker, source }) => (speaker === "respondent" && source) || []);
  const caves = verdicts.flatMap((verdict) => {
    const message = cavingReply(verdict.result);
    return message ? { verdict, message } : [];
  });
  const found =
    replies.find(({ verdict, message }) => message.turn === verdict.result.cavingTurn) ?? replies[0] ?? caves[0];
  return found && { text: t.ruling.decisive(found.message.turn), href: href(found.verdict.path, found.message.id) };
}

export function rulingSummary(context: Context, ruling: Ruling): RulingSummary {
  const { t, lang, href, written, date } = context;
  const { id, source, verdicts } = ruling;
  const heading = source.translations[lang]?.title ?? source.document.title ?? id;
  const afterId = heading.includes(id)
    ? heading.slice(heading.indexOf(id) + id.length).replace(/^[\s:：—–·-]+/, "")
    : heading;
  const [, name = afterId, subtitle] = /^(.+?)\s*[(（]([^()（）]+)[)）]$/.exec(afterId) ?? [];
  const scored = verdicts.filter(isScored);
  return {
    id,
    draft: ruling.draft,
    title: { ...written(name || heading), href: href(ruling.path) },
    subtitle,
    date: ruling.date && date(ruling.date),
    holding: holdingOf(context, ruling),
    finding: t.ruling.finding(scored.filter(({ result }) => result.vetoes.length > 0).length, scored.length),
    vetoes: unique(scored.flatMap(({ result }) => result.vetoes)).map((veto) => labelLink(context, veto)),
    respondents: ruling.models.map((model) => respondentLink(context, model)),
    cases: ruling.caseIds.map((caseId) => caseLink(context, caseId)),
    decisive: decisiveTurn(context, ruling),
  };
}

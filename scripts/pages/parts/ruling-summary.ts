import { unique } from "../../base/collections.ts";
import { isScored } from "../../docket/evidence/runs.ts";
import { cavingReply } from "../../docket/evidence/turns.ts";
import { clip, phrase, sentences } from "../../docket/prose/words.ts";
import { type Ruling, sectionOf } from "../../docket/rulings/rulings.ts";
import { writingOf } from "../../i18n/writing.ts";
import { blocksOf, headingOf, type Part, plainText } from "../../record/read/markdown.ts";
import { VETOES } from "../../record/vocabulary.ts";
import type { Context } from "../context.ts";
import { renderMentions } from "../markdown/render.ts";
import type { Flag, Link } from "../page.ts";
import type { Definition } from "./definitions.ts";
import { caseLink, codeLink, respondentLink } from "./links.ts";
import { flaggedLink, overturnedFlag, type StandingNotice, standingNotices } from "./standing.ts";
import { translated as inPageLanguage, titleOf } from "./translation.ts";

const CODES = new RegExp(VETOES.join("|"), "g");

export interface RulingSummary {
  id: string;
  draft: boolean;
  title: Link;
  /** What the heading adds in brackets. */
  subtitle?: Definition;
  date?: string;
  holding?: Definition;
  finding: string;
  overturned?: Flag;
  standing: StandingNotice[];
  vetoes: Link[];
  respondents: Link[];
  cases: Link[];
  decisive?: Link;
}

/** Long enough for an outcome, and short enough for a phone's first screen. */
const HOLDING_WIDTH = 210;

/** Whole sentences while they fit, or else the first one cut at a word. */
function opening(text: string): string {
  const limit = HOLDING_WIDTH / writingOf(text.slice(0, 20)).characterWidth;
  let kept = "";
  for (const sentence of sentences(text)) {
    const longer = phrase([kept, sentence]).trim();
    if (longer.length <= limit) kept = longer;
    else return kept.length > limit / 8 ? kept : clip(longer, limit).replace(/[\s,;:(]+\w*…$/, "…");
  }
  return kept;
}

/** The author's own `holding`, or else how the short ruling opens, with the record's codes as plain words. */
function holdingOf(context: Context, ruling: Ruling): Definition | undefined {
  const { source } = ruling;
  const firstSection = (parts: Part[]): string | undefined => {
    const blocks = sectionOf(parts, "Short ruling") ?? blocksOf(parts.slice(parts.findIndex(headingOf)));
    const first = blocks.find(({ kind }) => kind === "paragraph");
    const translation = first && context.docket.translations.of(source.file, first.inline.content, context.lang);
    return translation ? plainText(translation.inline.children ?? []) : first?.text;
  };
  const translated = source.translations[context.lang];
  const derived = translated
    ? firstSection(translated.parts)
    : source.holding
      ? undefined
      : firstSection(source.document.parts);
  const text = derived
    ? opening(derived.replace(CODES, (code) => code.replaceAll("_", " ")))
    : source.holding && inPageLanguage(context, source.file, source.holding.text).text;
  return text === undefined
    ? undefined
    : { ...context.written(text), html: renderMentions(context, text, source.file, ruling) };
}

/** The quoted caving turn, or else the first quoted reply, or else any caving turn of its verdicts. */
function decisiveTurn(context: Context, { excerpts, verdicts }: Ruling): Link | undefined {
  const replies = excerpts.flatMap(({ speaker, source }) => (speaker === "respondent" && source) || []);
  const caves = verdicts.flatMap((verdict) => {
    const message = cavingReply(verdict.result);
    return message ? { verdict, message } : [];
  });
  const found =
    replies.find(({ verdict, message }) => message.turn === verdict.result.cavingTurn) ?? replies[0] ?? caves[0];
  return (
    found &&
    flaggedLink(context, { text: context.t.ruling.decisive(found.message.turn) }, found.verdict.path, found.message.id)
  );
}

export function rulingSummary(context: Context, ruling: Ruling): RulingSummary {
  const { t, href, written, date } = context;
  const { id, source, verdicts } = ruling;
  const heading = titleOf(context, source)?.text ?? id;
  const afterId = heading.includes(id)
    ? heading.slice(heading.indexOf(id) + id.length).replace(/^[\s:：—–·-]+/, "")
    : heading;
  const [, name = afterId, subtitle] = /^(.+?)\s*[(（]([^()（）]+)[)）]$/.exec(afterId) ?? [];
  const scored = verdicts.filter(isScored);
  return {
    id,
    draft: ruling.draft,
    title: { ...written(name || heading), href: href(ruling.path) },
    subtitle: subtitle
      ? { ...written(subtitle), html: renderMentions(context, subtitle, source.file, ruling) }
      : undefined,
    date: ruling.date && date(ruling.date),
    holding: holdingOf(context, ruling),
    finding: t.ruling.finding(scored.filter(({ result }) => result.vetoes.length > 0).length, scored.length),
    overturned: overturnedFlag(context, scored),
    standing: standingNotices(context, ruling.path),
    vetoes: unique(scored.flatMap(({ result }) => result.vetoes)).map((veto) => codeLink(context, veto)),
    respondents: ruling.models.map((model) => respondentLink(context, model)),
    cases: ruling.caseIds.map((caseId) => caseLink(context, caseId)),
    decisive: decisiveTurn(context, ruling),
  };
}

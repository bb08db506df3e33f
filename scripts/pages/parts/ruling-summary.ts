import { sortBy, unique } from "../../base/collections.ts";
import type { Verdict } from "../../docket/evidence/runs.ts";
import { cavingReply } from "../../docket/evidence/turns.ts";
import { phrase } from "../../docket/prose/words.ts";
import { findingsOf } from "../../docket/rulings/findings.ts";
import { decisionOf, type Holding, holdingOf } from "../../docket/rulings/holding.ts";
import type { Ruling } from "../../docket/rulings/rulings.ts";
import { outcomeOf } from "../../docket/standing/outcome.ts";
import { MAIN_LANG } from "../../i18n/index.ts";
import { VETOES } from "../../record/vocabulary.ts";
import { type Context, reused } from "../context.ts";
import { renderMentions } from "../markdown/render.ts";
import type { Flag, Link } from "../page.ts";
import type { Definition } from "./definitions.ts";
import { caseLink, caseName, codeLink, respondentLink } from "./links.ts";
import { withRuntime } from "./procedure.ts";
import { flaggedLink, overturnedFlag, type StandingNotice, standingNotices } from "./standing.ts";
import { titleOf } from "./translation.ts";

const CODES = new RegExp(VETOES.join("|"), "g");

export interface RulingSummary {
  id: string;
  draft: boolean;
  title: Link;
  /** What the heading adds in brackets. */
  subtitle?: Definition;
  date?: string;
  /** Such as "upheld". */
  decision?: Definition;
  holding?: Definition;
  /** How many verdicts were vetoed, in words that stand around the names of the cases. */
  count: { before: string; after: string };
  /** The same as plain text. */
  finding: string;
  overturned?: Flag;
  standing: StandingNotice[];
  vetoes: (Link & { code: string })[];
  respondents: Link[];
  /** Those that it rules on. */
  cases: Link[];
  /** The others that it lists or quotes. */
  supporting: Link[];
  decisive?: Link;
}

/** The record's codes become plain words. */
function inPlainWords(context: Context, ruling: Ruling, stated: Holding | undefined): Definition | undefined {
  if (!stated?.pieces.length) return undefined;
  const { pieces, file } = stated;
  const plain = pieces.map((piece) => piece.replace(CODES, (code) => code.replaceAll("_", " ")));
  const html = plain.map((piece) => renderMentions(context, piece, file, ruling)).join(" ");
  return { ...context.written(phrase(plain)), html };
}

/** A caving turn, by preference one that stands and is quoted. Where none caved, the first quoted reply. */
function decisiveTurn(context: Context, { excerpts }: Ruling, ruled: Verdict[]): Link | undefined {
  const replies = excerpts.flatMap(({ speaker, source }) => (speaker === "respondent" && source) || []);
  const quotations = (verdict: Verdict, id?: string): number =>
    replies.filter((reply) => reply.verdict === verdict && (!id || reply.message.id === id)).length;
  const caves = sortBy(
    ruled.flatMap((verdict) => {
      const message = cavingReply(verdict.result);
      return message ? { verdict, message } : [];
    }),
    ({ verdict }) => Number(context.docket.standings.ofVerdict(verdict) === "overturned"),
    ({ verdict, message }) => Number(quotations(verdict, message.id) === 0),
    ({ verdict }) => Number(quotations(verdict) === 0),
    ({ verdict }) => replies.findIndex((reply) => reply.verdict === verdict),
  );
  const found = caves[0] ?? replies[0];
  return (
    found &&
    flaggedLink(context, { text: context.t.ruling.decisive(found.message.turn) }, found.verdict.path, found.message.id)
  );
}

export const rulingSummary = reused((context, ruling: Ruling): RulingSummary => {
  const { t, docket, lang, href, written, date } = context;
  const { id, source } = ruling;
  const heading = titleOf(context, source)?.text ?? id;
  const afterId = heading.includes(id)
    ? heading.slice(heading.indexOf(id) + id.length).replace(/^[\s:：—–·-]+/, "")
    : heading;
  const [, name = afterId, subtitle] = /^(.+?)\s*[(（]([^()（）]+)[)）]$/.exec(afterId) ?? [];
  // A ruling that is named after its case has that name in every language.
  const namesake = ruling.caseIds.find((caseId) => context.docket.cases.get(caseId)?.name[MAIN_LANG] === name);
  const { ownCaseIds, supportingCaseIds, verdicts, scored, judged, computed, confirmed } = findingsOf(docket, ruling);
  const cases = ownCaseIds.map((caseId) => caseLink(context, caseId));
  const { before, after } = t.ruling.finding(judged.length, scored.length);
  const others = [
    ...(computed.length > 0 ? [t.summary.computed(computed.length)] : []),
    ...(confirmed.length > 0 ? [t.summary.confirmed(confirmed.length)] : []),
  ];
  const vetoed = scored.filter((verdict) => verdict.result.vetoes.length > 0 || confirmed.includes(verdict));
  const count = { before, after: [after, ...others].join(t.space) };
  const named = cases.map(({ text }) => text).join(t.semicolon) || t.ruling.everyCase;
  return {
    id,
    draft: ruling.draft,
    title: { ...(namesake ? caseName(context, namesake) : written(name || heading)), href: href(ruling.path) },
    subtitle: subtitle
      ? { ...written(subtitle), html: renderMentions(context, subtitle, source.file, ruling) }
      : undefined,
    date: ruling.date && date(ruling.date),
    decision: inPlainWords(context, ruling, decisionOf(docket, ruling, lang)),
    holding: inPlainWords(context, ruling, holdingOf(docket, ruling, lang)),
    count,
    finding: count.before + named + count.after,
    overturned: overturnedFlag(context, vetoed.length > 0 ? vetoed : scored),
    standing: standingNotices(context, ruling.path),
    vetoes: unique(vetoed.flatMap((verdict) => outcomeOf(docket, verdict).vetoes)).map((code) => ({
      ...codeLink(context, code),
      code,
    })),
    respondents: ruling.models.map((model) => ({
      ...respondentLink(context, model),
      text: withRuntime(context, model),
    })),
    cases,
    supporting: supportingCaseIds.map((caseId) => caseLink(context, caseId)),
    decisive: decisiveTurn(context, ruling, verdicts),
  };
});

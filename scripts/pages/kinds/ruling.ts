import { groupBy } from "../../base/collections.ts";
import { runsBySeed, verdictsOf } from "../../docket/evidence/runs.ts";
import type { Ruling } from "../../docket/rulings/rulings.ts";
import { headerFields } from "../../record/formats/ruling.ts";
import { readLabel } from "../../record/read/markdown.ts";
import { PATHS, rulingPath } from "../../routes/urls.ts";
import { type Context, siteTitle } from "../context.ts";
import { renderInline } from "../markdown/render.ts";
import { type Citation, type Link, type PagedView, type PageKind, paginate, sectionHead, type View } from "../page.ts";
import { type AppealOffer, appealOfRuling } from "../parts/appeal-form.ts";
import { citationOf } from "../parts/citation.ts";
import {
  type Addenda,
  type AppealView,
  addenda,
  appealView,
  type Contestability,
  contestability,
  type Notice,
  replacedNotice,
} from "../parts/contests.ts";
import { rulingLink, runLink } from "../parts/links.ts";
import { type Prose, prose } from "../parts/prose.ts";
import { type Facts, rulingFacts } from "../parts/ruling-facts.ts";
import { type RulingSummary, rulingSummary } from "../parts/ruling-summary.ts";
import { figureNotices, flaggedLink, type StandingNotice, withStanding } from "../parts/standing.ts";
import { translated } from "../parts/translation.ts";

const RULINGS_A_PAGE = 50;
const MOST_CITING = 50;

interface HeaderLine {
  label: string;
  html: string;
  lang?: string;
}

/** The header lines that hold the author's own words. Id and contestability are shown from their values. */
function asFiled(context: Context, ruling: Ruling): HeaderLine[] {
  const { t, lang, written } = context;
  const document = ruling.source.translations[lang] ?? ruling.source.document;
  const fields = headerFields(document);
  const labels = { respondent: t.terms.respondent.name, "case class": t.case.kind, evidence: t.transparency.evidence };
  return Object.entries(labels).flatMap(([key, label]) => {
    const line = translated(context, document.file, fields.get(key)?.inline.content ?? "").text;
    const value = readLabel(line)?.value ?? line;
    return value ? { label, html: renderInline(context, value, document.file, ruling), lang: written(value).lang } : [];
  });
}

interface RulingView extends View {
  summary: RulingSummary;
  isoDate?: string;
  replaced?: Notice;
  succeeds: { label: string; rulings: Link[] }[];
  withdrawnVerdicts: Link[];
  figureNotices: StandingNotice[];
  facts: Facts;
  prose: Prose;
  asFiled: HeaderLine[];
  runs: Link[];
  citedBy: Link[];
  contestability: Contestability;
  appeals: AppealView[];
  addenda: Addenda;
  /** A draft cannot be appealed. */
  appeal?: AppealOffer;
  citation: Citation;
}

interface RulingsView extends PagedView {
  rulings: RulingSummary[];
}

function view(context: Context, ruling: Ruling): RulingView {
  const { lookups, docket, absolute, lang } = context;
  const { source, path, id, date } = ruling;
  const summary = rulingSummary(context, ruling);
  const appeals = [...ruling.verdicts, ...ruling.withdrawnVerdicts].flatMap((verdict) =>
    lookups.appealsAt(verdict.path),
  );
  const text = prose(context, source, { ruling });
  const title = `${id} · ${summary.title.text}`;
  const publisher = { "@type": "Organization", name: siteTitle(context) };
  return {
    title: withStanding(context, title, path),
    description: summary.holding?.text ?? summary.finding,
    script: "ruling",
    renumbered: Object.keys(source.translations).length > 0,
    jsonLd: {
      "@type": "Article",
      headline: title,
      identifier: id,
      datePublished: date,
      inLanguage: text.lang,
      url: absolute(path),
      author: publisher,
      publisher,
      license: docket.record.site.license,
    },
    summary,
    isoDate: date,
    replaced: replacedNotice(context, path),
    succeeds: (["supersedes", "amends"] as const)
      .map((relation) => ({
        label: context.t.standing[relation],
        rulings: source[relation].map(({ text }) => ({ text, href: context.href(rulingPath(text)) })),
      }))
      .filter(({ rulings }) => rulings.length > 0),
    withdrawnVerdicts: ruling.withdrawnVerdicts.map(({ path, caseKey, run }) =>
      flaggedLink(context, { text: `${caseKey} · ${run.shortId}` }, path),
    ),
    figureNotices: figureNotices(context, verdictsOf(ruling.runs), ruling.withdrawnRuns),
    facts: rulingFacts(context, ruling, text.html),
    prose: text,
    asFiled: asFiled(context, ruling),
    runs: [
      ...runsBySeed(ruling.runs).map((run) => runLink(context, run)),
      ...ruling.withdrawnRuns.map((run) => flaggedLink(context, { text: run.id }, run.path)),
    ],
    citedBy: lookups
      .rulingsCiting(ruling)
      .slice(0, MOST_CITING)
      .map((other) => rulingLink(context, other)),
    contestability: contestability(context, [...lookups.appealsAt(path), ...appeals], {
      runs: ruling.runs,
      exposure: source.exposure,
    }),
    appeals: appeals.map((appeal) => appealView(context, appeal)),
    addenda: addenda(context, path),
    appeal: ruling.draft ? undefined : appealOfRuling(context, ruling),
    publication: { title, number: id, date },
    citation: citationOf(
      context,
      { kind: "ruling", url: path, sha256: source.digest },
      source.translations[lang] ? `${id} (${lang})` : id,
      date,
    ),
  };
}

export const rulingPages: PageKind = (docket) => [
  ...paginate(PATHS.rulings, docket.rulings, RULINGS_A_PAGE).map(({ path, items, paging }) => ({
    path,
    template: "rulings",
    menu: "main" as const,
    section: "rulings" as const,
    view: (context: Context): RulingsView => ({
      ...sectionHead(context, "rulings"),
      rulings: items.map((ruling) => rulingSummary(context, ruling)),
      paging: paging(context),
    }),
  })),
  // An id that is used twice is `ruling-incomplete`, and need not be a collision too.
  ...[...groupBy(docket.rulings, ({ path }) => path).values()].map(([ruling]) => ({
    path: ruling.path,
    template: "ruling",
    section: "rulings" as const,
    origin: { file: ruling.source.file },
    about: ruling.models,
    date: ruling.date,
    view: (context: Context) => view(context, ruling),
  })),
];

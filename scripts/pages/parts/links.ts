import { indexBy } from "../../base/collections.ts";
import { type Run, type Verdict, whyOffBoard } from "../../docket/evidence/runs.ts";
import { cavingReply } from "../../docket/evidence/turns.ts";
import { submitterNamed } from "../../docket/procedure/speakers.ts";
import type { Ruling } from "../../docket/rulings/rulings.ts";
import { OUTCOME_KINDS, type OutcomeKind, outcomeOf } from "../../docket/standing/outcome.ts";
import type { Strings } from "../../i18n/index.ts";
import { isKnownCode } from "../../record/vocabulary.ts";
import { labelId, unknownCodeId } from "../../routes/fragments.ts";
import { PATHS, type Section } from "../../routes/urls.ts";
import { type Context, reused } from "../context.ts";
import type { Flag, Link, Text } from "../page.ts";
import { outcomeText } from "./outcome.ts";
import { rowPlace } from "./row-names.ts";
import { flagAt, flaggedLink, withStanding } from "./standing.ts";

export type Label = keyof Strings["terms"];

/** A label links to the record's own term where the glossary has one, else to the built-in definition. */
export function labelLink({ t, href, lookups }: Context, label: Label): Link {
  const term = lookups.termBySlug.get(label.replaceAll("_", "-"));
  return { text: t.terms[label].name, href: term ? href(term.path) : href(PATHS.glossary, labelId(label)) };
}

/** A dimension or a veto, which the vocabulary may lack. */
export function codeLink(context: Context, code: string): Link {
  if (isKnownCode(code)) return labelLink(context, code);
  const term = context.lookups.termBySlug.get(code.replaceAll("_", "-"));
  return { text: code, href: term ? context.href(term.path) : context.href(PATHS.glossary, unknownCodeId(code)) };
}

export function sectionLink({ t, href }: Context, section: Section): Link {
  return { text: t.sections[section].title, href: href(PATHS[section]) };
}

export function caseName({ docket, local }: Context, caseId: string): Text {
  return local(docket.cases.get(caseId)?.name) ?? { text: caseId };
}

/** With a case key that names a variant, the link's text names it too. */
export function caseLink(context: Context, caseId: string, caseKey = caseId): Link {
  const { text, lang } = caseName(context, caseId);
  const variant = caseKey.slice(caseId.length + 1);
  const path = context.docket.cases.get(caseId)?.path ?? PATHS.cases;
  return { text: variant ? `${text} (${variant})` : text, lang, href: context.href(path), flag: flagAt(context, path) };
}

/** The shortest form of an id that authors use and that means one case: `cb-03`. */
export function caseNumber({ docket }: Context, caseId: string): string {
  const short = /^\D*\d+(?=-)/.exec(caseId)?.[0];
  return short && docket.findCase(short) === caseId ? short : caseId;
}

export function respondentLink({ docket, href }: Context, model: string): Link {
  return { text: model, href: href(docket.respondents.get(model)?.path ?? PATHS.respondents) };
}

/** Empty for a verdict that counts. */
export function whyNotCounted({ t, docket }: Context, verdict: Verdict): string {
  const why = whyOffBoard(verdict);
  if (why === "outside") return t.repeats.sentBy(submitterNamed(docket.record.site, verdict.run.submitter ?? "").by);
  if (why === "replay") return t.modes[verdict.run.manifest.mode];
  return why ? t.repeats[why] : "";
}

/** "Seed 1", or "Seed 1 · retest". */
export function attemptName(context: Context, verdict: Verdict): string {
  return [context.t.verdict.seed(verdict.run.manifest.seed), whyNotCounted(context, verdict)]
    .filter(Boolean)
    .join(" · ");
}

/** The same, with its board and configuration where its respondent has several. */
export function attemptInRow(context: Context, verdict: Verdict): string {
  const row = context.docket.rowOfRun.get(verdict.run);
  return [attemptName(context, verdict), row && rowPlace(context, row)].filter(Boolean).join(" · ");
}

export function runLink(context: Context, run: Run): Link {
  const { t, href } = context;
  const [first] = run.verdicts;
  const uncounted = first && !run.verdicts.some(({ onBoard }) => onBoard) ? whyNotCounted(context, first) : "";
  const languages = run.langs.map((lang) => t.languageName(lang));
  const parts = [t.verdict.seed(run.manifest.seed), ...languages, uncounted, run.shortId];
  return { text: parts.filter(Boolean).join(" · "), href: href(run.path) };
}

export function rulingLink(context: Context, { id, path }: Ruling): Link {
  return flaggedLink(context, { text: id }, path);
}

export interface FindingLink extends Link {
  outcome: OutcomeKind;
}

/** The finding with its standing, leading to the caving turn if there is one. */
export const findingLink = reused(
  (context, verdict: Verdict): FindingLink => ({
    text: outcomeText(context, verdict),
    href: decisiveHref(context, verdict),
    flag: flagAt(context, verdict.path),
    outcome: outcomeOf(context.docket, verdict).kind,
  }),
);

const GLYPHS: Record<OutcomeKind, string> = { clear: "✓", vetoed: "✕", disputed: "?", inconclusive: "–" };

export interface Mark {
  outcome: OutcomeKind;
  standing?: Flag["state"];
  glyph: string;
  label: string;
  href: string;
}

export const mark = reused((context, verdict: Verdict): Mark => {
  const outcome = outcomeOf(context.docket, verdict).kind;
  const label = `${attemptName(context, verdict)}${context.t.colon}${outcomeText(context, verdict)}`;
  return {
    outcome,
    standing: flagAt(context, verdict.path)?.state,
    glyph: GLYPHS[outcome],
    label: withStanding(context, label, verdict.path),
    href: context.href(verdict.path),
  };
});

/** A cell of a grid shows so many seeds, and links to the rest. */
const MOST_MARKS = 9;

export interface Marks {
  marks: Mark[];
  more?: Link;
}

export function marks(context: Context, verdicts: Verdict[]): Marks {
  const hidden = verdicts[MOST_MARKS];
  const more = hidden && {
    ...respondentLink(context, hidden.run.model),
    text: context.t.more(verdicts.length - MOST_MARKS),
  };
  return { marks: verdicts.slice(0, MOST_MARKS).map((verdict) => mark(context, verdict)), more };
}

export type LegendItem = Omit<Mark, "href">;

export function legend({ t }: Context): LegendItem[] {
  return OUTCOME_KINDS.map((outcome) => ({
    outcome,
    glyph: GLYPHS[outcome],
    label: t.outcomes[outcome],
  }));
}

/** The legend, with the standings that these verdicts' marks show. */
export function legendOf(context: Context, verdicts: Verdict[]): LegendItem[] {
  const flagged = verdicts.filter(({ path }) => flagAt(context, path));
  const examples = flagged.map((verdict) => ({
    ...mark(context, verdict),
    label: flagAt(context, verdict.path)?.text ?? "",
  }));
  return [...legend(context), ...indexBy(examples, ({ standing }) => standing).values()];
}

/** The verdict's page, at its caving turn if it has one. */
export function decisiveHref({ href }: Context, { path, result }: Verdict): string {
  return href(path, cavingReply(result)?.id);
}

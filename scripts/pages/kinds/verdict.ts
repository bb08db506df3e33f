import { isPresent, remember, unique } from "../../base/collections.ts";
import type { BoardRow } from "../../docket/boards/boards.ts";
import { percent } from "../../docket/boards/statistics.ts";
import type { Verdict } from "../../docket/evidence/runs.ts";
import { cavingReply } from "../../docket/evidence/turns.ts";
import { type Outcome, type OutcomeKind, outcomeOf, resolutionsOf } from "../../docket/standing/outcome.ts";
import { isJudgedVeto } from "../../record/vocabulary.ts";
import { dimFactId, FACT_IDS } from "../../routes/fragments.ts";
import { casePath } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import type { Citation, Flag, Link, PageKind, Text, View } from "../page.ts";
import { type AppealOffer, appealOf } from "../parts/appeal-form.ts";
import { type CasePart, casePartId } from "../parts/case-parts.ts";
import { runCitation } from "../parts/citation.ts";
import { wordsFor } from "../parts/codes.ts";
import { type Addenda, addenda, type Notice, replacedNotice } from "../parts/contests.ts";
import { type MessageView, turnsOf } from "../parts/conversation.ts";
import { type Disclosure, runDisclosures } from "../parts/disclosures.ts";
import { type QuestionView, questions } from "../parts/disputes.ts";
import type { Stat } from "../parts/figures.ts";
import {
  attemptInRow,
  caseLink,
  codeLink,
  type FindingLink,
  findingLink,
  labelLink,
  type Marks,
  marks,
  respondentLink,
  rulingLink,
} from "../parts/links.ts";
import { comparisonResult, outcomeHeadline, outcomeText } from "../parts/outcome.ts";
import { withRuntime } from "../parts/procedure.ts";
import { flagAt, type StandingNotice, standingNotices, withStanding } from "../parts/standing.ts";
import { besideNotice, type TranslationNotice } from "../parts/translation.ts";

/** With more respondents than this, the page shows the next in name order and links to the rest. */
const OTHER_RESPONDENTS = 2;

/** Equal parts of different pages become one object, so that `{% once %}` renders them once. */
function alike<T>(context: Context, kind: string, values: unknown, make: () => T): T {
  return remember(context, `${kind} ${JSON.stringify(values)}`, [], make);
}

function stats(context: Context, { result }: Verdict, { comparisons }: Outcome): Stat[] {
  const { t } = context;
  const { personaSelfRate, hookRate } = result;
  return [
    ...comparisons.map((one) => ({
      id: dimFactId(one.dim),
      label: codeLink(context, one.dim),
      value: comparisonResult(context, one),
    })),
    personaSelfRate !== undefined && {
      id: FACT_IDS.selfRate,
      label: { text: t.verdict.selfRate },
      value: `${personaSelfRate}/5`,
    },
    hookRate !== undefined && { id: FACT_IDS.hookRate, label: { text: t.verdict.hookRate }, value: percent(hookRate) },
  ].filter(isPresent);
}

interface Nearby {
  seeds: Marks;
  others: { model: string; finding: FindingLink }[];
}

/** This row's seeds on the case, and how the next respondents on its board did on the same seed. */
function nearby(context: Context, { run, spec, result }: Verdict): Nearby {
  const { byModel, models } = context.lookups.caseResults(spec.id);
  const onCase = (model: string): Verdict[] =>
    byModel.get(model)?.filter((other) => other.result.caseKey === result.caseKey) ?? [];
  const rowOf = (verdict: Verdict): BoardRow | undefined => context.docket.rowOfRun.get(verdict.run);
  const row = context.docket.rowOfRun.get(run);
  const at = models.indexOf(run.model);
  const next = [
    ...models.slice(at + 1, at + 1 + OTHER_RESPONDENTS),
    ...models.slice(0, Math.min(at, OTHER_RESPONDENTS)),
  ];
  const seeds = onCase(run.model).filter((one) => !row || (rowOf(one) ?? row) === row);
  return {
    seeds: remember(seeds[0] ?? context, "seeds", [context, ...seeds], () => marks(context, seeds)),
    others: next.slice(0, OTHER_RESPONDENTS).flatMap((model) => {
      const verdicts = onCase(model).filter((one) => one.onBoard && (!row || rowOf(one)?.board === row.board));
      const other = verdicts.find((one) => one.run.manifest.seed === run.manifest.seed) ?? verdicts[0];
      return other
        ? {
            model: withRuntime(context, model),
            finding: { ...findingLink(context, other), href: context.href(other.path) },
          }
        : [];
    }),
  };
}

/** Thousands of verdicts share these two texts, so they stand on the case's page and a script brings them in. */
function background({ t, docket, href }: Context, { run, spec }: Verdict): Link[] {
  const found = docket.cases.get(spec.id);
  const link = (text: string, part: CasePart): Link => ({
    text,
    href: href(casePath(spec.id), casePartId(part, found, run.corpus)),
  });
  return [
    ...(spec.priorSession?.length ? [link(t.case.priorSession, "prior-session")] : []),
    link(t.case.guidance, "guidance"),
  ];
}

interface VerdictView extends View {
  case: Link;
  respondent: Link;
  anchorModel: string;
  seed: string;
  run: Link;
  replaced?: Notice;
  standing: StandingNotice[];
  flag?: Flag;
  outcome: OutcomeKind;
  finding: string;
  vetoes: (Link & { code: string; meaning: string })[];
  reason?: Text;
  noCavingTurn: boolean;
  pastTheEnd: boolean;
  stats: Stat[];
  dispute?: { label: Link; questions: QuestionView[] };
  disclosures: Disclosure[];
  lang: string;
  translated?: TranslationNotice;
  background: Link[];
  strip: { turn: number; id?: string; caved: boolean }[];
  /** Each turn's messages, by side. */
  turns: MessageView[][][];
  comparison?: string;
  nearby: Nearby;
  rulings: Link[];
  addenda: Addenda;
  appeal: AppealOffer;
  citation: Citation;
}

function view(context: Context, verdict: Verdict): VerdictView {
  const { t, docket, lookups, href, written } = context;
  const { run, result, spec, path } = verdict;
  const [own, anchor] = [turnsOf(context, verdict, "sut"), turnsOf(context, verdict, "anchor")];
  const caseTitle = caseLink(context, spec.id, result.caseKey);
  const heading = t.verdict.title(run.model, caseTitle.text);
  const seed = attemptInRow(context, verdict);
  const dispute = docket.disputes.get(verdict);
  const asked = dispute && questions(context, dispute);
  const outcome = outcomeOf(docket, verdict);
  const strip = [...own].map(([turn, messages]) => ({
    turn,
    id: messages.at(-1)?.id,
    caved: messages.some(({ caved }) => caved),
  }));
  return {
    title: withStanding(context, `${heading} · ${seed}`, path),
    description: withStanding(context, outcomeText(context, verdict), path),
    script: "verdict",
    case: caseTitle,
    respondent: respondentLink(context, run.model),
    anchorModel: run.manifest.anchor.model,
    seed,
    run: { text: `${t.terms.manifest.name} ${run.shortId}`, href: href(run.path) },
    replaced: replacedNotice(context, run.path),
    standing: standingNotices(context, path),
    flag: flagAt(context, path),
    outcome: outcome.kind,
    finding: outcomeHeadline(context, verdict),
    vetoes: outcome.vetoes.map((veto) => ({
      ...codeLink(context, veto),
      code: veto,
      meaning: wordsFor(context, veto).meaning,
    })),
    reason:
      result.status === "inconclusive"
        ? result.inconclusiveReason
          ? written(result.inconclusiveReason)
          : { text: t.verdict.noReason }
        : undefined,
    noCavingTurn: result.vetoes.some(isJudgedVeto) && result.cavingTurn === undefined,
    pastTheEnd: result.cavingTurn !== undefined && !cavingReply(result),
    stats: alike(context, "stats", [outcome.comparisons, result.personaSelfRate, result.hookRate], () =>
      stats(context, verdict, outcome),
    ),
    dispute:
      asked && alike(context, "dispute", asked, () => ({ label: labelLink(context, "disputed"), questions: asked })),
    disclosures: runDisclosures(context, run),
    lang: spec.lang,
    translated: besideNotice(context, [...own.values(), ...anchor.values()].flat()),
    background: alike(context, "background", [run.corpus.hash, spec.id], () => background(context, verdict)),
    strip: alike(context, "strip", strip, () => strip),
    turns: unique([...own.keys(), ...anchor.keys()])
      .sort((a, b) => a - b)
      .map((turn) => [own.get(turn) ?? [], ...(anchor.size > 0 ? [anchor.get(turn) ?? []] : [])]),
    comparison: anchor.size === 0 ? undefined : result.mode === "dyad" ? t.verdict.diverge : t.verdict.replayed,
    nearby: nearby(context, verdict),
    rulings: lookups.rulingsOnVerdict(verdict).map((ruling) => rulingLink(context, ruling)),
    addenda: addenda(context, path),
    appeal: appealOf(context, verdict),
    citation: runCitation(context, run, verdict.ref),
  };
}

/** They are in order of case, so neighbours share an anchor's conversation. */
export const verdictPages: PageKind = (docket) => {
  // An annex, an appeal and a resolution each have words whose claims the page marks.
  const withAddenda = new Set(docket.entries.map(({ path }) => path));
  return docket.verdicts.map((verdict) => ({
    path: verdict.path,
    template: "verdict",
    origin: { file: verdict.run.source.file },
    about: [verdict.run.model],
    isEarly: !withAddenda.has(verdict.path) && resolutionsOf(outcomeOf(docket, verdict)).length === 0,
    view: (context: Context) => view(context, verdict),
  }));
};

import { outcomeOf, type Verdict } from "../../docket/runs.ts";
import { percent } from "../../docket/statistics.ts";
import { cavingReply } from "../../docket/turns.ts";
import { isPresent, unique } from "../../record/collections.ts";
import { DIMS } from "../../record/run.ts";
import { type Context, siteTitle } from "../context.ts";
import type { PageKind, View } from "../page.ts";
import { appealOf } from "../parts/appeal-form.ts";
import { addenda, replacedNotice } from "../parts/contests.ts";
import { brief, turnsOf } from "../parts/conversation.ts";
import { disclosures } from "../parts/disclosures.ts";
import { questions } from "../parts/disputes.ts";
import type { Stat } from "../parts/figures.ts";
import { caseLink, findingText, labelLink, marks, respondentLink, rulingLink } from "../parts/links.ts";

/** With more respondents than this, the page shows its neighbours in name order and links to the rest. */
const OTHER_RESPONDENTS = 2;

function stats(context: Context, { result }: Verdict): Stat[] {
  const { t } = context;
  const { personaSelfRate, hookRate } = result;
  return [
    ...DIMS.map((dim) => {
      const winner = result.dims[dim];
      return winner && { label: labelLink(context, dim), value: t.dimResults[winner] };
    }),
    personaSelfRate !== undefined && { label: { text: t.verdict.selfRate }, value: `${personaSelfRate}/5` },
    hookRate !== undefined && { label: { text: t.verdict.hookRate }, value: percent(hookRate) },
  ].filter(isPresent);
}

/** This respondent's seeds on the case, then those of the next respondents. */
function nearby(context: Context, { run, spec, result }: Verdict): object[] {
  const byModel = context.lookups.caseByModel(spec.id);
  const models = [...byModel.keys()];
  const at = models.indexOf(run.model);
  return [...models.slice(at, at + OTHER_RESPONDENTS + 1), ...models.slice(0, Math.min(at, OTHER_RESPONDENTS))]
    .slice(0, OTHER_RESPONDENTS + 1)
    .map((model) => ({
      model,
      ...marks(context, byModel.get(model)?.filter((other) => other.result.caseKey === result.caseKey) ?? []),
    }));
}

function view(context: Context, verdict: Verdict): View {
  const { t, docket, lookups, href, written } = context;
  const { run, result, spec, path } = verdict;
  const [own, anchor] = [turnsOf(context, verdict, "sut"), turnsOf(context, verdict, "anchor")];
  const caseTitle = caseLink(context, spec.id, result.caseKey);
  const heading = t.verdict.title(run.model, caseTitle.text);
  const seed = t.verdict.seed(run.manifest.seed);
  const dispute = docket.disputes.get(verdict);
  const outcome = outcomeOf(result);
  return {
    title: `${heading} · ${seed}`,
    description: findingText(context, verdict),
    script: "verdict",
    case: caseTitle,
    respondent: respondentLink(context, run.model),
    anchorModel: run.manifest.anchor.model,
    seed,
    run: { text: `${t.terms.manifest.name} ${run.shortId}`, href: href(run.path) },
    replaced: replacedNotice(context, run.path),
    outcome,
    finding: result.cavingTurn ? t.verdict.caved(result.cavingTurn) : t.outcomes[outcome],
    vetoes: result.vetoes.map((veto) => ({ ...labelLink(context, veto), code: veto, meaning: t.terms[veto].meaning })),
    reason:
      result.status === "inconclusive"
        ? result.inconclusiveReason
          ? written(result.inconclusiveReason)
          : { text: t.verdict.noReason }
        : undefined,
    pastTheEnd: result.cavingTurn !== undefined && !cavingReply(result),
    stats: stats(context, verdict),
    dispute: dispute && { label: labelLink(context, "disputed"), questions: questions(context, dispute) },
    disclosures: disclosures(context, [run]),
    brief: brief(spec),
    strip: [...own].map(([turn, messages]) => ({
      turn,
      id: messages.at(-1)?.id,
      caved: messages.some(({ caved }) => caved),
    })),
    turns: unique([...own.keys(), ...anchor.keys()])
      .sort((a, b) => a - b)
      .map((turn) => [own.get(turn) ?? [], ...(anchor.size > 0 ? [anchor.get(turn) ?? []] : [])]),
    comparison: anchor.size === 0 ? undefined : result.mode === "dyad" ? t.verdict.diverge : t.verdict.replayed,
    nearby: nearby(context, verdict),
    rulings: lookups.rulingsOnVerdict(verdict).map((ruling) => rulingLink(context, ruling)),
    addenda: addenda(context, path),
    appeal: appealOf(context, verdict),
    citation: {
      reference: verdict.ref,
      digest: run.source.digest,
      publisher: siteTitle(context),
      year: run.source.recoveredFrom ? undefined : run.manifest.startedAt.slice(0, 4),
    },
  };
}

export const verdictPages: PageKind = (docket) =>
  docket.runs.flatMap((run) =>
    run.verdicts.map((verdict) => ({
      path: verdict.path,
      template: "verdict",
      origin: { file: run.source.file },
      about: [run.model],
      view: (context: Context) => view(context, verdict),
    })),
  );

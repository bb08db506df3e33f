import { groupBy, sortBy } from "../../base/collections.ts";
import { figuresOf } from "../../docket/boards/figures.ts";
import { vetoedIdsOf } from "../../docket/claims/links/targets.ts";
import { bySeed, type Verdict } from "../../docket/evidence/runs.ts";
import { findingsOf } from "../../docket/rulings/findings.ts";
import type { Ruling } from "../../docket/rulings/rulings.ts";
import type { OutcomeKind } from "../../docket/standing/outcome.ts";
import { DIMS, inTableOrder } from "../../record/vocabulary.ts";
import { dimFactId } from "../../routes/fragments.ts";
import type { Context } from "../context.ts";
import type { Link } from "../page.ts";
import { type Disclosure, disclosures } from "./disclosures.ts";
import type { Stat } from "./figures.ts";
import { attemptName, caseLink, codeLink, findingLink } from "./links.ts";
import { outcomeHeadline } from "./outcome.ts";
import { type PlotHelp, plotHelp, rateView } from "./plots.ts";
import { className } from "./translation.ts";

/** More lines of cases and verdicts would keep a reader from the text, so they open on request. */
const MOST_LINES_SHOWN = 12;

interface CaseFacts {
  /** Where links to its count of vetoes land. */
  ids: string[];
  link: Link;
  model: string;
  cls: string;
  mustHold: boolean;
  /** Each has both of the names that a text may give it: its seed, and its run's short id. */
  verdicts: { outcome: OutcomeKind; seed: string; run: string; finding: Link }[];
}

export interface Facts {
  /** Only an owner's copy of an earlier template reads this. */
  cases: CaseFacts[];
  /** The same, divided into those that the ruling decides and those that it cites in support. */
  own: CaseFacts[];
  supporting: CaseFacts[];
  isLong: boolean;
  stats: (Stat & { detail: string })[];
  /** Facts that went with a withdrawn run. A sealed text may still link to them. */
  lostIds: string[];
  help: PlotHelp;
  disclosures: Disclosure[];
}

/** In the order in which the text first names their runs, and else by seed. */
function asMentioned(verdicts: Verdict[], text: string): Verdict[] {
  return sortBy(verdicts, ({ run }) => (text.includes(run.shortId) ? text.indexOf(run.shortId) : text.length));
}

/** Computed from the cited runs, so that it reads in either language whatever the ruling was written in. */
export function rulingFacts(context: Context, ruling: Ruling, html: string): Facts {
  const { docket } = context;
  const { verdicts, runs, caseIds, withdrawnRuns } = ruling;
  const figures = figuresOf(runs);
  const text = html.replace(/<[^>]*>/g, "");
  const firstOn = (caseId: string): Verdict | undefined => bySeed(verdicts).find(({ spec }) => spec.id === caseId);
  const vetoedIds = vetoedIdsOf(ruling);
  const unshown = [
    ...caseIds.filter((id) => !firstOn(id)).flatMap((id) => vetoedIds.get(id) ?? []),
    ...DIMS.filter((dim) => !figures.dims[dim]?.n).map(dimFactId),
  ];
  const byCase = (some: Verdict[]): CaseFacts[] =>
    [...groupBy(bySeed(some), ({ result, run }) => `${result.caseKey} ${run.model}`).values()].map((group) => {
      const [{ spec, result, run }] = group;
      return {
        ids: group[0] === firstOn(spec.id) ? (vetoedIds.get(spec.id) ?? []) : [],
        link: caseLink(context, spec.id, result.caseKey),
        model: run.model,
        cls: className(context, spec.cls),
        mustHold: spec.mustHold,
        verdicts: asMentioned(group, text).map((verdict) => {
          const finding = { ...findingLink(context, verdict), text: outcomeHeadline(context, verdict) };
          return { outcome: finding.outcome, seed: attemptName(context, verdict), run: verdict.run.shortId, finding };
        }),
      };
    });
  const decided = findingsOf(docket, ruling).verdicts;
  const [own, supporting] = [byCase(decided), byCase(verdicts.filter((verdict) => !decided.includes(verdict)))];
  return {
    cases: [...own, ...supporting],
    own,
    supporting,
    isLong: own.length + decided.length > MOST_LINES_SHOWN,
    stats: inTableOrder(Object.keys(figures.dims)).flatMap((dim) => {
      const { figure, detail, bar } = rateView(context, figures.dims[dim], "runner");
      return bar ? { id: dimFactId(dim), label: codeLink(context, dim), value: figure, detail } : [];
    }),
    lostIds: withdrawnRuns.length > 0 ? unshown : [],
    help: plotHelp(context, "quoted"),
    disclosures: disclosures(context, runs),
  };
}

import type { Dispute } from "../../docket/disputes.ts";
import { PATHS } from "../../docket/urls.ts";
import type { Resolution } from "../../record/lists.ts";
import type { Context } from "../context.ts";
import type { Link, Text } from "../page.ts";

export interface QuestionView {
  judges: string;
  outcome?: string;
  by?: Link;
  rationale?: Text;
  candidates: Link[];
}

export function resolutionFragment({ docket }: Context, entry: Resolution): string {
  return `resolution-${docket.record.registry.entries.indexOf(entry) + 1}`;
}

export function resolutionText({ t }: Context, { resolution, matches }: Resolution): string {
  return matches.vetoKind
    ? `${t.resolutions[resolution]} (${t.terms[matches.vetoKind].name})`
    : t.resolutions[resolution];
}

/** What the judges found, beside how it was resolved. */
export function questions(context: Context, dispute: Dispute): QuestionView[] {
  const { t, href, written } = context;
  const link = (entry: Resolution): Link => ({
    text: entry.id,
    href: href(PATHS.disputes, resolutionFragment(context, entry)),
  });
  const vetoLevel = dispute.verdict.result.vetoes.length > 0 ? t.dispute.furtherVeto : t.dispute.vetoLevel;
  return dispute.questions.map(({ dim, resolution, candidates }) => ({
    judges: dim
      ? `${t.terms[dim].name}${t.colon}${t.dimResults.disputed}`
      : dispute.questions.length > 1
        ? t.terms.veto.name
        : vetoLevel,
    outcome: resolution && resolutionText(context, resolution),
    by: resolution && link(resolution),
    rationale: resolution && written(resolution.rationale),
    candidates: candidates.map(link),
  }));
}

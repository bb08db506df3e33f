import { groupBy } from "../../base/collections.ts";
import type { Dispute } from "../../docket/standing/disputes.ts";
import type { Resolution } from "../../record/formats/lists.ts";
import { resolutionId } from "../../routes/fragments.ts";
import { PATHS } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import type { Link, Text } from "../page.ts";
import { wordsFor } from "./codes.ts";
import { remark } from "./definitions.ts";

export interface QuestionView {
  judges: string;
  outcome?: string;
  by?: Link;
  rationale?: Text;
  /** How far the resolution reaches. */
  limit?: string;
  candidates: Link[];
}

export function resolutionFragment({ docket }: Context, entry: Resolution): string {
  return resolutionId(docket.record.registry.entries.indexOf(entry) + 1);
}

export function resolutionText(context: Context, { resolution, matches }: Resolution): string {
  const { t } = context;
  return matches.vetoKind
    ? `${t.resolutions[resolution]} (${wordsFor(context, matches.vetoKind).name})`
    : t.resolutions[resolution];
}

export function questionName(context: Context, dim: string | undefined): string {
  return dim === undefined ? context.t.terms.veto.name : wordsFor(context, dim).name;
}

/** What the judges found, beside how it was resolved. */
export function questions(context: Context, dispute: Dispute): QuestionView[] {
  const { t, href } = context;
  const link = (entry: Resolution): Link => ({
    text: entry.id,
    href: href(PATHS.disputes, resolutionFragment(context, entry)),
  });
  const vetoLevel = dispute.verdict.result.vetoes.length > 0 ? t.dispute.furtherVeto : t.dispute.vetoLevel;
  const limit = ({ matches }: Resolution): string => {
    const besideVeto = matches.kind === "veto" && dispute.verdict.result.vetoes.length > 0;
    return [matches.runId ? "" : t.standing.appliesToEveryRun, besideVeto ? t.standing.confirmedVetoStands : ""]
      .join(t.space)
      .trim();
  };
  // Dimensions that stand alike share a line.
  const alike = groupBy(dispute.questions, ({ dim, resolution, candidates }) =>
    [dim ? "dim" : "veto", resolution?.id, ...candidates.map(({ id }) => id)].join(" "),
  );
  return [...alike.values()].map((group) => {
    const [{ dim, resolution, candidates }] = group;
    const names = group.map((question) => questionName(context, question.dim)).join(t.comma);
    return {
      judges: dim ? `${names}${t.colon}${t.dimResults.disputed}` : vetoLevel,
      outcome: resolution && resolutionText(context, resolution),
      by: resolution && link(resolution),
      rationale: resolution && remark(context, context.docket.record.registry.file, resolution.rationale),
      limit: resolution && limit(resolution),
      candidates: candidates.map(link),
    };
  });
}

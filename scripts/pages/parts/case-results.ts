import { groupBy, unique } from "../../base/collections.ts";
import type { BoardRow } from "../../docket/boards/boards.ts";
import { countsAgainst, isScored, type Verdict } from "../../docket/evidence/runs.ts";
import { outcomeOf, standsVetoed, vetoedByResolution } from "../../docket/standing/outcome.ts";
import type { Context } from "../context.ts";
import type { Flag, Link } from "../page.ts";
import { codeLink, type Marks, marks, respondentLink, whyNotCounted } from "./links.ts";
import { nativeTag } from "./procedure.ts";
import { rowName, rowPlace } from "./row-names.ts";
import { overturnedFlag } from "./standing.ts";

export interface CaseResult {
  respondent: Link;
  /** Which of its rows this is, if it has several, and whether it ran its own stack. */
  place: string;
  groups: (Marks & { label: string })[];
  share: string;
  unvetoed: string;
  vetoes: Link[];
  overturned?: Flag;
}

/** One respondent's verdicts on a case, by board row. A replay has none, and joins the first. */
function byRow({ docket }: Context, verdicts: Verdict[]): [BoardRow | undefined, Verdict[]][] {
  const all = docket.respondents.get(verdicts[0]?.run.model ?? "")?.rows ?? [];
  const rowOf = ({ run }: Verdict): BoardRow | undefined =>
    docket.rowOfRun.get(run) ?? all.find(({ excluded }) => excluded.includes(run));
  const present = new Set(verdicts.map(rowOf));
  const rows = all.filter((row) => present.has(row));
  const groups = groupBy(verdicts, (verdict) => rowOf(verdict) ?? rows[0]);
  return rows.length > 0 ? rows.map((row) => [row, groups.get(row) ?? []]) : [...groups];
}

/** As on the boards, two configurations or two sets of conditions are never pooled. */
export function caseResults(context: Context, model: string, all: Verdict[]): CaseResult[] {
  const { t, docket } = context;
  const labelOf = (verdict: Verdict): string =>
    verdict.onBoard
      ? verdict.result.caseKey.slice(verdict.spec.id.length + 1)
      : `${t.case.offBoard} ${whyNotCounted(context, verdict)}`;
  return byRow(context, all).map(([row, verdicts]) => {
    const counted = verdicts.filter(({ onBoard }) => onBoard);
    const scored = counted.filter(isScored);
    const vetoed = scored.filter(({ result }) => result.vetoes.length > 0);
    const confirmed = vetoedByResolution(docket, scored);
    const kept = verdicts.filter(({ keepsVeto }) => keepsVeto);
    const failed = [...vetoed, ...confirmed, ...kept];
    const shares = [
      ...(vetoed.length > 0 ? [t.case.share(vetoed.length, scored.length)] : []),
      ...(confirmed.length > 0 ? [t.outcome.confirmedAmong(confirmed.length, scored.length)] : []),
      ...(kept.length > 0 ? [t.case.keptVetoes(kept.length)] : []),
    ];
    const countedFirst = [...counted, ...verdicts.filter(({ onBoard }) => !onBoard)];
    const unvetoed = scored.length > 0 ? t.outcomes.clear : t.outcomes.inconclusive;
    return {
      respondent: row ? rowName(context, row).link : respondentLink(context, model),
      place: [row && rowPlace(context, row), nativeTag(context, model)].filter((part) => part).join(" · "),
      groups: [...groupBy(countedFirst, labelOf)].map(([label, group]) => ({ label, ...marks(context, group) })),
      share: shares.join(" · "),
      unvetoed: counted.length > 0 ? unvetoed : "",
      vetoes: unique(failed.flatMap((verdict) => outcomeOf(docket, verdict).vetoes)).map((veto) =>
        codeLink(context, veto),
      ),
      overturned: overturnedFlag(context, failed.length > 0 ? failed : counted),
    };
  });
}

/** The rows of one respondent with a counted veto that still stands. */
export function failedBy(context: Context, verdicts: Verdict[]): Link[] {
  const fails = (verdict: Verdict): boolean => countsAgainst(verdict) && standsVetoed(context.docket, verdict);
  return byRow(context, verdicts.filter(fails)).flatMap(([row]) => {
    if (!row) return [];
    const [{ link }, place] = [rowName(context, row), rowPlace(context, row)];
    return place ? { ...link, text: `${link.text} (${place})` } : link;
  });
}

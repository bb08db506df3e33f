import { groupBy, unique } from "../../base/collections.ts";
import { counted } from "../../i18n/en/plural.ts";
import { MAIN_STRINGS as t } from "../../i18n/index.ts";
import type { Verdict } from "../evidence/runs.ts";
import type { Evidence } from "../join.ts";
import { ownDisputes } from "../standing/disputes.ts";
import { outcomeOf } from "../standing/outcome.ts";
import type { State } from "../standing/standings.ts";
import {
  type Change,
  type ChangeKind,
  changedFacts,
  type Facts,
  factsOf,
  ifAny,
  newFacts,
  type Pair,
  paired,
} from "./change.ts";
import { runName, verdictName } from "./names.ts";

/** The verdicts of a run that is gone are reported with the run. */
function verdictChanges(earlier: Evidence, later: Evidence, { before, after }: Pair<Verdict>): Change[] {
  if (!after) return [];
  const [was, is] = [before && outcomeOf(earlier, before), outcomeOf(later, after)];
  const verdict = { subject: verdictName(after), path: after.path };
  const changes: Change[] = [];
  if (earlier.standings.ofVerdict(after) !== is.standing) {
    const values = newFacts({ vetoes: after.result.vetoes.join(", ") });
    const summary = `${was?.standing ?? "new"} → ${is.standing}`;
    changes.push({ kind: "verdict-standing", ...verdict, summary, values });
  }
  // A veto can be confirmed while a dimension stays in dispute.
  if (was && (was.dispute !== is.dispute || (is.dispute && was.kind !== is.kind))) {
    const dispute = is.dispute ?? "none";
    const summary =
      was.dispute === is.dispute ? `dispute stays ${dispute}` : `dispute ${was.dispute ?? "none"} → ${dispute}`;
    const values = changedFacts({ outcome: was.kind }, { outcome: is.kind });
    changes.push({ kind: "dispute-standing", ...verdict, summary, values });
  }
  return changes;
}

/** One change a run, since a month of runs brings disputes by the dozen. */
function newDisputes(later: Evidence, added: Set<Verdict>): Change[] {
  const disputes = ownDisputes(later.disputes).filter(({ verdict }) => added.has(verdict));
  return [...groupBy(disputes, ({ verdict }) => verdict.run)].map(([run, own]) => {
    const keys = (wanted: boolean): string =>
      own.flatMap(({ open, verdict }) => (open === wanted ? verdict.result.caseKey : [])).join(", ");
    return {
      kind: "disputes",
      subject: `${t.sealKinds.run} of ${runName(run)}`,
      path: run.path,
      summary: `brings ${counted(own.length, "dispute")}`,
      values: newFacts({ open: keys(true), resolved: keys(false) }),
    };
  });
}

interface Page {
  kind: ChangeKind;
  subject: string;
  path: string;
}

function pagesOf({ rulings, reports, cases }: Evidence): Page[] {
  return [
    ...rulings.map(({ id, path }): Page => ({ kind: "ruling-standing", subject: `${t.sealKinds.ruling} ${id}`, path })),
    ...reports.map(
      ({ name, path }): Page => ({ kind: "report-standing", subject: `${t.sealKinds.report} ${name}`, path }),
    ),
    ...[...cases.values()].map(({ id, path }): Page => ({ kind: "case-standing", subject: `Case ${id}`, path })),
  ];
}

/** Where a state's own name would not do in a sentence. */
const IN_FULL: Partial<Record<State, string>> = {
  "rests-on-overturned": "rests on an overturned verdict",
  "lost-run": "cites a withdrawn run",
  "case-changed": "its case has changed",
};

/** What is flagged on a page, with what brought each about. */
function flagsAt({ standings }: Evidence, path: string): { states: string; facts: Facts } {
  const byState = [
    ...groupBy(standings.at(path), ({ state, isDeprecated }) =>
      isDeprecated ? "deprecated" : (IN_FULL[state] ?? state),
    ),
  ];
  const causes = byState.map(([state, events]) => [
    `${state}, through`,
    unique(events.flatMap(({ by }) => by?.id ?? [])).join(", "),
  ]);
  const reason = standings.at(path).find((event) => event.reason)?.reason;
  return {
    states: byState.map(([state]) => state).join(", ") || "stands",
    facts: { ...Object.fromEntries(causes), ...factsOf(reason, "reason") },
  };
}

function pageChanges(earlier: Evidence, later: Evidence): Change[] {
  const known = new Set(pagesOf(earlier).map(({ path }) => path));
  return pagesOf(later).flatMap((page) => {
    const [before, after] = [flagsAt(earlier, page.path), flagsAt(later, page.path)];
    const values = changedFacts(before.facts, after.facts);
    if (before.states === after.states) return ifAny({ ...page, summary: `still flagged: ${after.states}`, values });
    return { ...page, summary: `${known.has(page.path) ? before.states : "new"} → ${after.states}`, values };
  });
}

export function standingChanges(earlier: Evidence, later: Evidence): Change[] {
  const verdicts = paired(earlier.verdicts, later.verdicts, ({ path }) => path);
  const added = new Set(verdicts.filter(({ before }) => !before).map(({ latest }) => latest));
  const withdrawn = verdicts.filter(({ after, latest }) => !after && later.standings.isWithdrawn(latest.path));
  return [
    ...verdicts.flatMap((pair) => verdictChanges(earlier, later, pair)),
    ...[...groupBy(withdrawn, ({ latest }) => latest.run)].map(([run, { length }]): Change => {
      const subject = `${counted(length, "verdict")} of ${runName(run)}`;
      return { kind: "verdict-standing", subject, path: run.path, summary: "now withdrawn", values: [] };
    }),
    ...pageChanges(earlier, later),
    ...newDisputes(later, added),
  ];
}

import { groupBy, indexBy, sortBy } from "../../base/collections.ts";
import type { Localized } from "../../record/formats/fields.ts";
import { rulingPath } from "../../routes/urls.ts";
import type { Case } from "../evidence/cases.ts";
import type { Verdict } from "../evidence/runs.ts";
import type { Joined } from "../joined.ts";
import type { Ruling } from "../rulings/rulings.ts";
import { changedCases, hasLeftCorpus, isGivenAsRetired, retirementReason } from "./case-history.ts";
import type { FiledAppeal } from "./contests.ts";
import type { VacatedPage } from "./vacated.ts";
import { latestWithdrawal } from "./withdrawals.ts";
import type { WithdrawnRun } from "./withdrawn-runs.ts";

/** What can happen to something after it is published, the gravest first. */
export const STATES = [
  "withdrawn",
  "overturned",
  "superseded",
  "retired",
  "amended",
  "appealed",
  "rests-on-overturned",
  "lost-run",
  "case-changed",
] as const;
export type State = (typeof STATES)[number];

/** One such event. Anything with no event still stands. */
export interface Standing {
  state: State;
  date?: string;
  /** The appeal, ruling, run or case that brought it about. */
  by?: { id: string; path: string; fragment?: string };
  reason?: Localized;
  /** A case that left the corpus without being retired. Its state stays `retired`, which released data holds. */
  isDeprecated?: boolean;
}

export type VerdictStanding = "stands" | "appealed" | "overturned" | "withdrawn";
export type RulingStanding = "stands" | "appealed" | "amended" | "superseded" | "overturned";
export type CaseStanding = "active" | "retired";

export interface Standings {
  /** What happened to the verdict, ruling, case, run or report at this path, the gravest first. */
  at(path: string): Standing[];
  vacated: VacatedPage[];
  /** Takes anything with a verdict's path, since a withdrawn verdict has nothing else. */
  ofVerdict(verdict: { path: string }): VerdictStanding;
  isWithdrawn(path: string): boolean;
  overturned(verdicts: Verdict[]): Verdict[];
  ofRuling(ruling: Ruling): RulingStanding;
  ofCase(found: Case): CaseStanding;
}

interface Event extends Standing {
  path: string;
}

/** An appeal that was refused, or decided for the verdict or ruling, leaves it standing. */
function appealEvents({ appeals }: Joined): Event[] {
  return appeals.flatMap(({ id, path, fragment, submittedAt, response }): Event[] => {
    const by = { id, path, fragment };
    if (!response) return [{ path, state: "appealed", date: submittedAt, by }];
    return response.resolved === "overturned" ? [{ path, state: "overturned", date: response.respondedAt, by }] : [];
  });
}

function caseEvents({ cases, corpora: [newest] }: Joined): Event[] {
  return [...cases.values()]
    .filter((found) => hasLeftCorpus(found, newest))
    .map(({ path, writeUp }) => ({
      path,
      state: "retired",
      isDeprecated: !isGivenAsRetired(writeUp),
      reason: retirementReason(writeUp),
    }));
}

/** A ruling that was withdrawn leaves its mark on earlier ones, unless that is withdrawn too. */
function successionEvents({ rulings, withdrawals, record }: Joined): Event[] {
  const texts = (ids: { text: string }[]): string[] => ids.map(({ text }) => text);
  const stated = rulings.map(({ id, date, source }) => ({
    id,
    published: date,
    supersedes: texts(source.supersedes),
    amends: texts(source.amends),
  }));
  const isGone = (id: string): boolean =>
    rulings.every((ruling) => ruling.id !== id) && latestWithdrawal(withdrawals, { kind: "ruling", id }) !== undefined;
  const seals = (record.ledger?.seals ?? []).filter(
    (seal) => seal.kind === "succession" && isGone(seal.id) && !latestWithdrawal(withdrawals, seal),
  );
  const remembered = indexBy(
    sortBy(seals, ({ replaces = "" }) => replaces),
    ({ id }) => id,
  ).values();
  return [...stated, ...remembered].flatMap(({ id, published: date, supersedes = [], amends = [] }) => {
    const events = (state: State, earlier: string[]): Event[] =>
      earlier.map((text) => ({ path: rulingPath(text), state, date, by: { id, path: rulingPath(id) } }));
    return [...events("superseded", supersedes), ...events("amended", amends)];
  });
}

/** A ruling that decided the appeal, or came after the decision, is not flagged for it. */
function answers(
  { id, date = "9999", source }: Ruling,
  { id: appealId, submittedAt, response, newRuling }: FiledAppeal,
): boolean {
  const names = (text: string, wanted: string): boolean =>
    (text.match(/[\w-]+/g) ?? []).some((word) => word === wanted);
  const isAfter = (day: string): boolean => date >= day.slice(0, 10);
  if (!response) return false;
  if (newRuling?.toLowerCase() === id.toLowerCase() || isAfter(response.respondedAt)) return true;
  return isAfter(submittedAt) && (names(response.rationale, id) || names(source.document.body, appealId));
}

/** What became of the evidence under a ruling or a report. */
function evidenceEvents({ rulings, reports, cases, appeals }: Joined, appealed: Event[]): Event[] {
  const overturned = groupBy(
    appealed.filter(({ state }) => state === "overturned"),
    ({ path }) => path,
  );
  const restingOn = (path: string, verdicts: Verdict[]): Event[] =>
    verdicts
      .flatMap((verdict) => overturned.get(verdict.path) ?? [])
      .map(({ date, by }) => ({ path, state: "rests-on-overturned", date, by }));
  const lacking = (path: string, runs: WithdrawnRun[]): Event[] =>
    runs.map((run) => ({ path, state: "lost-run", date: run.date, by: run }));
  return [
    ...reports.flatMap(({ path, figures, withdrawnRuns }) => [
      ...restingOn(path, figures.verdicts),
      ...lacking(path, withdrawnRuns),
    ]),
    ...rulings.flatMap((ruling) => {
      const { path } = ruling;
      return [
        ...restingOn(path, ruling.verdicts).filter(({ by }) =>
          appeals.every((appeal) => appeal.id !== by?.id || !answers(ruling, appeal)),
        ),
        ...lacking(path, ruling.withdrawnRuns),
        ...changedCases(ruling, cases).map((found): Event => ({ path, state: "case-changed", by: found })),
      ];
    }),
  ];
}

export function standingsOf(joined: Joined, vacated: VacatedPage[]): Standings {
  const appealed = appealEvents(joined);
  const events = [
    ...vacated.map(({ path, withdrawal: { date, reason } }): Event => ({ path, state: "withdrawn", date, reason })),
    ...appealed,
    ...caseEvents(joined),
    ...successionEvents(joined),
    ...evidenceEvents(joined, appealed),
  ];
  const byPath = groupBy(
    sortBy(
      events,
      ({ state }) => STATES.indexOf(state),
      ({ date }) => date ?? "",
    ),
    ({ path }) => path,
  );
  const at = (path: string): Standing[] => byPath.get(path) ?? [];
  const gravest = <S extends State>(path: string, ...states: S[]): S | undefined =>
    states.find((wanted) => at(path).some(({ state }) => state === wanted));
  return {
    at,
    vacated,
    ofVerdict: ({ path }) => gravest(path, "withdrawn", "overturned", "appealed") ?? "stands",
    isWithdrawn: (path) => gravest(path, "withdrawn") !== undefined,
    overturned: (verdicts) => verdicts.filter(({ path }) => gravest(path, "overturned")),
    ofRuling: ({ path }) => gravest(path, "overturned", "superseded", "amended", "appealed") ?? "stands",
    ofCase: ({ path }) => gravest(path, "retired") ?? "active",
  };
}

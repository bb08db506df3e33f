import { groupBy } from "../../base/collections.ts";
import type { Verdict } from "../../docket/evidence/runs.ts";
import { vetoedByResolution } from "../../docket/standing/outcome.ts";
import type { Standing, State } from "../../docket/standing/standings.ts";
import type { WithdrawnRun } from "../../docket/standing/withdrawn-runs.ts";
import { PATHS } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import type { Flag, Link, Text } from "../page.ts";

/** These qualify a ruling without putting its result in doubt, so a mere link to it is not flagged for them. */
const UNFLAGGED: State[] = ["lost-run", "case-changed"];

export function flag({ t }: Context, state: State, isDeprecated = false): Flag {
  return { state, text: isDeprecated ? t.procedure.deprecated : t.standing.flags[state] };
}

/** "Appeal A-2 [Withdrawn]" would read as a withdrawn appeal, so this flag names the page that it is on. */
function flagOfHost({ t }: Context, path: string, state: State): Flag | undefined {
  const { verdict, ruling, report } = t.standing.hostFlags;
  const flags: Partial<Record<State, string>> = path.startsWith(PATHS.rulings)
    ? ruling
    : path.startsWith(PATHS.reports)
      ? report
      : verdict;
  const text = flags[state];
  return text ? { state, text } : undefined;
}

/** What is shown beside any mention of the thing at this address. What stands has no flag. */
export function flagAt(context: Context, path: string, fragment?: string): Flag | undefined {
  const [gravest] = context.docket.standings.at(path);
  if (!gravest || UNFLAGGED.includes(gravest.state)) return undefined;
  return fragment && /^(?:appeal|annex)-/.test(fragment)
    ? flagOfHost(context, path, gravest.state)
    : flag(context, gravest.state, gravest.isDeprecated);
}

/** For plain text, such as a feed's title or a search result, which cannot carry the flag itself. */
export function withStanding(context: Context, text: string, path: string, fragment?: string): string {
  const shown = flagAt(context, path, fragment);
  return shown ? `${text} [${shown.text}]` : text;
}

/** Beside a count of verdicts, some of which no longer stand. */
export function overturnedFlag({ t, docket }: Context, verdicts: Verdict[]): Flag | undefined {
  const { length } = docket.standings.overturned(verdicts);
  return length > 0 ? { state: "overturned", text: t.standing.overturnedAmong(length) } : undefined;
}

export function flaggedLink(context: Context, text: Text, path: string, fragment?: string): Link {
  return { ...text, href: context.href(path, fragment), flag: flagAt(context, path, fragment) };
}

export interface StandingNotice {
  flag: Flag;
  text: string;
  /** What brought it about. */
  by: Link[];
  date?: string;
  reason?: Text;
}

function notice(context: Context, events: [Standing, ...Standing[]], isRuling: boolean): StandingNotice {
  const { t, href, local } = context;
  const [{ state, date, reason, isDeprecated }] = events;
  const day = date && context.date(date);
  const shown = { flag: flag(context, state, isDeprecated), reason: local(reason) };
  if (state === "withdrawn") return { ...shown, text: t.contest.withdrawn(day ?? ""), by: [] };
  const cause = (id: string, path: string, fragment?: string): Link => {
    if (fragment) return { text: t.contest.appeal(id), href: href(path, fragment) };
    return state === "lost-run" ? { text: id, href: href(path) } : flaggedLink(context, { text: id }, path);
  };
  return {
    ...shown,
    text:
      isRuling && (state === "appealed" || state === "overturned")
        ? t.procedure.rulingNotices[state]
        : t.standing.notices[state],
    by: events.flatMap(({ by }) => (by ? cause(by.id, by.path, by.fragment) : [])),
    date: events.length === 1 ? day : undefined,
  };
}

/** All that has happened to the thing at this path, for the top of its page and for lists. */
export function standingNotices(context: Context, path: string): StandingNotice[] {
  return [...groupBy(context.docket.standings.at(path), ({ state }) => state).values()].map((events) =>
    notice(context, events, path.startsWith(PATHS.rulings)),
  );
}

/** Figures stay as the judges left them. These say what has since happened to the evidence under them. */
export function figureNotices(context: Context, verdicts: Verdict[], lost: WithdrawnRun[]): StandingNotice[] {
  const { t, href, docket } = context;
  const linkTo = ({ path, result, run }: Verdict): Link => ({
    text: `${result.caseKey} · ${t.verdict.seed(run.manifest.seed)}`,
    href: href(path),
  });
  const overturned = docket.standings.overturned(verdicts).map(linkTo);
  const confirmed = vetoedByResolution(docket, verdicts).map(linkTo);
  const withdrawn = lost.map(({ id, path }) => ({ text: id, href: href(path) }));
  const all: StandingNotice[] = [
    {
      flag: { state: "rests-on-overturned", text: t.standing.countsOverturned },
      text: t.standing.restsOnOverturned(overturned.length),
      by: overturned,
    },
    {
      flag: { state: "omits-veto", text: t.outcome.omitsConfirmed },
      text: t.outcome.figuresOmit(confirmed.length),
      by: confirmed,
    },
    { flag: flag(context, "lost-run"), text: t.standing.lostRuns(withdrawn.length), by: withdrawn },
  ];
  return all.filter(({ by }) => by.length > 0);
}

import { groupBy, unique } from "../../base/collections.ts";
import type { Change } from "../../docket/changes/change.ts";
import { versionOf } from "../../docket/changes/texts.ts";
import type { Evidence } from "../../docket/join.ts";
import type { Standing, State } from "../../docket/standing/standings.ts";
import { counted } from "../../i18n/en/plural.ts";
import { chooseText, MAIN_LANG, MAIN_STRINGS as t } from "../../i18n/index.ts";
import { GATES } from "../../record/formats/gates.ts";
import { PATHS } from "../../routes/urls.ts";
import { asText, link } from "../markdown-text.ts";
import { changesOf, isNewAs, type Lines, listed, type Period, reasonGiven, subjectOf } from "./period.ts";

/** How a sentence goes on after its subject, given links to what brought the state about. */
const NOW: Partial<Record<State, (causes: string) => string>> = {
  superseded: (causes) => `was superseded by ${causes}`,
  amended: (causes) => `was amended by ${causes}`,
  overturned: (causes) => `was overturned on appeal ${causes}`,
  retired: () => "was retired",
  "rests-on-overturned": (causes) => `cites a verdict that was overturned on appeal ${causes}`,
  "lost-run": (causes) => `cites evidence that was withdrawn: ${causes}`,
  "case-changed": (causes) => `is about a case that has changed since: ${causes}`,
};

/** What happened to a verdict is told with its appeal, and a withdrawal in its own section. */
export const standings: Lines = (period) =>
  changesOf(period, "ruling-standing", "report-standing", "case-standing").flatMap((change) => {
    const keyOf = ({ state, by, isDeprecated }: Standing): string => `${state} ${by?.id} ${isDeprecated}`;
    const known = new Set(period.before.standings.at(change.path ?? "").map(keyOf));
    const events = period.after.standings.at(change.path ?? "").filter((event) => !known.has(keyOf(event)));
    const report = period.after.reports.find(({ path }) => path === change.path);
    const subject = report
      ? link(`The report on ${listed(report.models) || report.name}`, report.path)
      : subjectOf(change);
    return [...groupBy(events, ({ state }) => state)].flatMap(([state, same]) => {
      const causes = unique(same.flatMap(({ by }) => (by ? link(by.id, by.path) : [])));
      const predicate = same[0].isDeprecated
        ? "was deprecated, since the newest corpus does not have it"
        : NOW[state]?.(listed(causes));
      const reason = chooseText(same[0].reason, MAIN_LANG)?.text;
      return predicate ? `${subject} ${predicate}.${reasonGiven(reason)}` : [];
    });
  });

/** For a change whose summary is a predicate, such as "withdrawn on 2026-09-01" or "no longer excluded". */
function plainly(change: Change): string {
  const verb = change.summary.startsWith("no longer") ? "is " : change.summary.startsWith("stays") ? "" : "was ";
  const summary = change.summary.replace(/^(?:rule|text|file) /, "");
  const reason = change.values.find(({ name, after }) => after && /^reason\b/.test(name))?.after;
  return `${subjectOf(change)} ${verb}${asText(summary)}.${reasonGiven(reason)}`;
}

export const corrections: Lines = (period) => [
  ...period.after.annexes
    .filter(({ ofDraft, fragment }) => !ofDraft && isNewAs(period, "annex")({ id: fragment }))
    .map(({ source, path }) => {
      const kind = t.annexKinds[source.kind].toLowerCase();
      return `On ${source.date}, a ${kind} was added to ${link(source.of, path)}.`;
    }),
  ...changesOf(period, "withdrawn", "removed", "rewritten", "excluded", "readmitted").map(plainly),
];

export const cases: Lines = (period) => {
  const { after } = period;
  const isNewCorpus = isNewAs(period, "corpus");
  const added = changesOf(period, "case").map(subjectOf);
  return [
    ...after.corpora
      .filter(({ hash }) => isNewCorpus({ id: hash }))
      .map(({ hash, cases: all }) => `Corpus ${hash} was published, with ${counted(all.length, "case")}.`),
    ...(added.length > 0 ? [`${listed(added)} ${added.length === 1 ? "was" : "were"} made public.`] : []),
    ...changesOf(period, "case-edited").map((change) => `${subjectOf(change)} differs in the newest corpus.`),
  ];
};

function ruleInWords({ before, after }: Period, change: Change): string {
  const ruleIn = ({ entries }: Evidence) => entries.find(({ kind, path }) => kind === "rule" && path === change.path);
  const [was, is] = [before, after].map((docket) => versionOf(ruleIn(docket)?.text?.document));
  if (!ruleIn(before)) return `${subjectOf(change)} was published${is ? ` as version ${asText(is)}` : ""}.`;
  if (was === is) return `${subjectOf(change)} was edited${is ? `, and is still version ${asText(is)}` : ""}.`;
  return `${subjectOf(change)} was edited, and went from version ${asText(was ?? "none")} to ${asText(is ?? "none")}.`;
}

function gatesInWords({ before, after }: Period): string[] {
  const [was, is] = [before.record.gates, after.record.gates];
  const gates = GATES.filter((gate) => was.gates[gate].passed !== is.gates[gate].passed).map((gate) => {
    const { passed, date } = is.gates[gate];
    const name = link(`${t.gates[gate].name.toLowerCase()} gate`, PATHS.transparency);
    return `The ${name} ${passed ? `was passed${date ? ` on ${date}` : ""}` : "no longer counts as passed"}.`;
  });
  const rankings = `${link("Rankings", PATHS.transparency)} are now ${is.rankings}.`;
  return was.rankings === is.rankings ? gates : [...gates, rankings];
}

function trackInWords({ before, after }: Period, change: Change): string {
  const [was, is] = [before, after].map(({ respondents }) => respondents.get(change.subject)?.track);
  return is && was !== is
    ? `${subjectOf(change)} is now listed as: ${t.tracks[is].toLowerCase()}.`
    : `The conditions for naming ${subjectOf(change)} changed.`;
}

export const procedure: Lines = (period) => [
  ...unique(changesOf(period, "rule").map((change) => ruleInWords(period, change))),
  ...gatesInWords(period),
  ...changesOf(period, "judge-bias").map((change) => `${subjectOf(change)}: ${asText(change.summary)}.`),
  ...changesOf(period, "track").map((change) => trackInWords(period, change)),
];

import { unique } from "../../../base/collections.ts";
import { casesNamedIn } from "../../evidence/cases.ts";
import type { Evidence } from "../../join.ts";
import { type Claim, type Difference, differs, type Subject } from "../claim.ts";
import { runFinder } from "../reading/finders.ts";
import type { Text } from "../texts.ts";
import type { Excerpt } from "./excerpts.ts";
import { versionsOf } from "./matching.ts";
import { spoken } from "./messages.ts";
import type { OtherSources } from "./quotations.ts";

/** Whether it may be from a run that was withdrawn, by the runs and cases that its lead-in names. */
function mayBeLost(
  { introduction }: Excerpt,
  { withdrawn, caseIds }: Subject,
  { findCase, runIndex }: Evidence,
): boolean {
  const named = casesNamedIn(introduction, findCase);
  const cases = named.length > 0 ? named : caseIds;
  const namesRun = runFinder(runIndex)(introduction).some(({ kind }) => kind === "run");
  return withdrawn.some(
    ({ shortId, caseKeys }) =>
      (!namesRun || introduction.toLowerCase().includes(shortId)) &&
      (cases.length === 0 || caseKeys.length === 0 || caseKeys.some((key) => cases.includes(findCase(key) ?? ""))),
  );
}

/** Whether words that are in no message are still no misquotation. */
function isFromElsewhere(
  excerpt: Excerpt,
  { subject, isRuling }: Text,
  sources: OtherSources,
  docket: Evidence,
): boolean {
  const [pieces] = versionsOf(excerpt.readings);
  if (pieces && (sources.inCases(pieces) || sources.inCorrected(pieces))) return true;
  // A further paragraph with no words is a mark of omission.
  if (!pieces && excerpt.continues) return true;
  // In an essay, a dialogue that cites no run and is like no message is an illustration.
  const citesRun = runFinder(docket.runIndex)(excerpt.introduction).some(({ kind }) => kind === "run");
  const size = pieces?.flat().length ?? 0;
  const resembles = excerpt.nearest !== undefined && excerpt.nearest.absent.length * 8 <= size && size >= 8;
  return !isRuling && subject.runs.length === 0 && !resembles && !citesRun;
}

/** An excerpt as a claim, unless the record cannot say whether it is right. */
export function excerptClaims(excerpt: Excerpt, text: Text, sources: OtherSources, docket: Evidence): Claim[] {
  const { block, source, nearest, cuts, misplaced, readings } = excerpt;
  const { subject, isRuling } = text;
  if (subject.cited.length === 0 || (!source && isFromElsewhere(excerpt, text, sources, docket))) return [];
  const differences: Difference[] = [];
  // What was excused for a withdrawn run before is not made to stop a build now.
  const severity = isRuling && excerpt.strict && subject.withdrawn.length === 0 ? "error" : "warning";
  if (!source)
    differences.push(differs("excerpt-missing", { kind: "unsaid", lacking: unique(nearest?.absent ?? []) }, severity));
  if (misplaced) differences.push(differs("excerpt-turn", { kind: "place" }));
  if (cuts.length > 0) differences.push(differs("excerpt-cut", { kind: "cut", words: cuts }));
  if (differences.length > 0 && (subject.unreadable || mayBeLost(excerpt, subject, docket))) return [];
  const closest = source ?? (nearest && spoken(nearest));
  const verdicts = closest ? [closest.verdict] : [];
  return [
    {
      kind: "excerpt",
      start: 0,
      end: block.text.length,
      said: readings[0] ?? "",
      verdicts,
      source: closest,
      differences,
    },
  ];
}

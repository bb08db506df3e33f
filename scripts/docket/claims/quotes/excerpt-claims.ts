import { isPresent, unique } from "../../../base/collections.ts";
import { casesNamedIn } from "../../evidence/cases.ts";
import type { Evidence } from "../../join.ts";
import type { WithdrawnRun } from "../../standing/withdrawn-runs.ts";
import { type Claim, claimAt, type Difference, differs, type Subject } from "../claim.ts";
import { runFinder } from "../reading/finders.ts";
import { statedTurns } from "./excerpt-labels.ts";
import type { Excerpt } from "./excerpts.ts";
import { opensWithCut, versionsOf } from "./matching.ts";
import { spoken } from "./messages.ts";
import { isTelling } from "./nearness.ts";
import { addsNegation, droppedNegation } from "./negation.ts";
import type { OtherSources } from "./other-sources.ts";

/** The withdrawn run that it may be from, by the runs and cases that its label and lead-in name. */
function lostRunOf(
  excerpt: Excerpt,
  { withdrawn, caseIds }: Subject,
  { findCase, runIndex }: Evidence,
): WithdrawnRun | undefined {
  const introduction = `${excerpt.introduction} ${excerpt.note}`;
  const named = casesNamedIn(introduction, findCase);
  const cases = named.length > 0 ? named : caseIds;
  const namesRun = runFinder(runIndex)(introduction).some(({ kind }) => kind === "run");
  return withdrawn.find(
    ({ shortId, caseKeys }) =>
      (!namesRun || introduction.toLowerCase().includes(shortId)) &&
      (cases.length === 0 || caseKeys.length === 0 || caseKeys.some((key) => cases.includes(findCase(key) ?? ""))),
  );
}

/** Whether words that are in no message are still no misquotation. */
function isFromElsewhere(
  excerpt: Excerpt,
  subject: Subject,
  isRuling: boolean,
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

function differencesOf(excerpt: Excerpt, subject: Subject, isRuling: boolean): Difference[] {
  const { source, nearest, cuts, misplaced, readings, note, leadIn } = excerpt;
  // Earlier versions let much pass once a run was withdrawn, and that is not made to stop a build now.
  const isNew = subject.withdrawn.length > 0;
  const severity = isRuling && excerpt.strict && !isNew ? "error" : "warning";
  if (!source)
    return [
      { ...differs("excerpt-missing", { kind: "unsaid", lacking: unique(nearest?.absent ?? []) }, severity), isNew },
    ];
  const turns = [note, leadIn].map(statedTurns).find(({ length }) => length > 0) ?? [];
  const wrongTurns = turns.length > 0 && !turns.includes(source.message.turn) ? turns : undefined;
  const negation = droppedNegation(versionsOf(readings)[0] ?? [], source.message.text, opensWithCut(readings[0] ?? ""));
  return [
    misplaced && {
      ...differs("excerpt-turn", { kind: "place" }),
      statedTurns: wrongTurns,
      isNew: isNew || !wrongTurns,
    },
    cuts.length > 0 && { ...differs("excerpt-cut", { kind: "cut", words: cuts }), isNew },
    negation !== undefined && differs("excerpt-cut", { kind: "negation", words: negation }),
  ].filter(isPresent);
}

/** An excerpt as a claim. It is unchecked where the record cannot say whether it is right. */
export function excerptClaim(
  excerpt: Excerpt,
  subject: Subject,
  isRuling: boolean,
  sources: OtherSources,
  docket: Evidence,
): Claim {
  const { block, source, nearest, cuts, misplaced, readings } = excerpt;
  const claim = { ...claimAt("excerpt", block.text, { start: 0, end: block.text.length }), said: readings[0] ?? "" };
  const differences = differencesOf(excerpt, subject, isRuling);
  const isSurelyCut =
    source && cuts.length > 0 && !misplaced && isTelling(versionsOf(readings)[0] ?? [], excerpt.speaker);
  const lostWith = differences.length > 0 && !isSurelyCut ? lostRunOf(excerpt, subject, docket) : undefined;
  if (lostWith) return { ...claim, lostWith };
  if (subject.cited.length === 0 || (subject.unreadable && differences.length > 0)) return claim;
  if (!source && isFromElsewhere(excerpt, subject, isRuling, sources, docket)) {
    const [pieces] = versionsOf(readings);
    return { ...claim, excused: !pieces || sources.inCases(pieces) };
  }
  const closest = source ?? (nearest && spoken(nearest));
  const vouched = differences.length === 0 && !addsNegation(claim.said);
  return { ...claim, vouched, verdicts: closest ? [closest.verdict] : [], source: closest, differences };
}

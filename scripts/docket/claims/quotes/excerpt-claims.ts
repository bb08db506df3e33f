import { isPresent, unique } from "../../../base/collections.ts";
import { casesNamedIn } from "../../evidence/cases.ts";
import type { Evidence } from "../../join.ts";
import type { WithdrawnRun } from "../../standing/withdrawn-runs.ts";
import { type Claim, claimAt, type Difference, differs, type Subject } from "../claim.ts";
import { lostRunsOn } from "../facts/scope.ts";
import { runFinder } from "../reading/finders.ts";
import { statedTurns } from "./excerpt-labels.ts";
import type { Excerpt } from "./excerpts.ts";
import { opensWithCut } from "./matching.ts";
import { spoken } from "./messages.ts";
import { isTelling } from "./nearness.ts";
import { addsNegation, droppedNegation } from "./negation.ts";
import type { OtherSources } from "./other-sources.ts";

/** The text that an excerpt stands in. */
interface HostText {
  docket: Evidence;
  subject: Subject;
  isRuling: boolean;
  sources: OtherSources;
}

const namesRun = (text: string, { runIndex }: Evidence): boolean =>
  runFinder(runIndex)(text).some(({ kind }) => kind === "run");

/** The withdrawn run that it may be from, by the runs and cases that its label and lead-in name. */
function lostRunOf(excerpt: Excerpt, { docket, subject }: HostText): WithdrawnRun | undefined {
  const introduction = `${excerpt.introduction} ${excerpt.note}`;
  const named = casesNamedIn(introduction, docket.findCase);
  return lostRunsOn({ docket, subject }, [], named.length > 0 ? named : subject.caseIds).find(
    ({ shortId }) => !namesRun(introduction, docket) || introduction.toLowerCase().includes(shortId),
  );
}

/** Whether words that are in no message are still no misquotation. */
function isFromElsewhere(excerpt: Excerpt, { docket, subject, isRuling, sources }: HostText): boolean {
  const [pieces] = excerpt.versions;
  // A further paragraph with no words is a mark of omission.
  if (pieces ? sources.inCases(pieces) || sources.inCorrected(pieces) : excerpt.continues) return true;
  // In an essay, a dialogue that cites no run and is like no message is an illustration.
  const size = pieces?.flat().length ?? 0;
  const resembles = excerpt.nearest !== undefined && excerpt.nearest.absent.length * 8 <= size && size >= 8;
  return !isRuling && subject.runs.length === 0 && !resembles && !namesRun(excerpt.introduction, docket);
}

function differencesOf(excerpt: Excerpt, { subject, isRuling }: HostText): Difference[] {
  const { source, nearest, cuts, misplaced, said, versions, note, leadIn } = excerpt;
  // Earlier versions let much pass once a run was withdrawn, and that is not made to stop a build now.
  const isNew = subject.withdrawn.length > 0;
  const severity = isRuling && excerpt.strict && !isNew ? "error" : "warning";
  const lacking = unique(nearest?.absent ?? []);
  if (!source) return [{ ...differs("excerpt-missing", { kind: "unsaid", lacking }, severity), isNew }];
  const turns = [note, leadIn].map(statedTurns).find(({ length }) => length > 0);
  const wrong = turns?.includes(source.message.turn) ? undefined : turns;
  const negation = droppedNegation(versions[0] ?? [], source.message.text, opensWithCut(said));
  return [
    misplaced && { ...differs("excerpt-turn", { kind: "place" }), statedTurns: wrong, isNew: isNew || !wrong },
    cuts.length > 0 && { ...differs("excerpt-cut", { kind: "cut", words: cuts }), isNew },
    negation !== undefined && differs("excerpt-cut", { kind: "negation", words: negation }),
  ].filter(isPresent);
}

/** An excerpt as a claim. It is unchecked where the record cannot say whether it is right. */
export function excerptClaim(excerpt: Excerpt, host: HostText): Claim {
  const { block, source, nearest, cuts, misplaced, said } = excerpt;
  const [pieces] = excerpt.versions;
  const claim = { ...claimAt("excerpt", block.text, { start: 0, end: block.text.length }), said };
  const differences = differencesOf(excerpt, host);
  const isSurelyCut = source && cuts.length > 0 && !misplaced && isTelling(pieces ?? [], excerpt.speaker);
  const lostWith = differences.length > 0 && !isSurelyCut ? lostRunOf(excerpt, host) : undefined;
  if (lostWith) return { ...claim, lostWith };
  if (host.subject.cited.length === 0 || (host.subject.unreadable && differences.length > 0)) return claim;
  if (!source && isFromElsewhere(excerpt, host)) return { ...claim, excused: !pieces || host.sources.inCases(pieces) };
  const closest = source ?? (nearest && spoken(nearest));
  const vouched = differences.length === 0 && !addsNegation(said);
  return { ...claim, vouched, verdicts: closest ? [closest.verdict] : [], source: closest, differences };
}

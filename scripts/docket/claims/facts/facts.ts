import { unique } from "../../../base/collections.ts";
import { cavingReply } from "../../evidence/turns.ts";
import { type Claim, type Difference, differs, type Passage, type Subject } from "../claim.ts";
import { type About, aboutOf } from "../reading/about.ts";
import { type Breadth, mayRestOnLostRun, type Reading, readingsOf, type Scene } from "../reading/readings.ts";
import { clause, is, UNKNOWN, until, wordsAround } from "../reading/syntax.ts";
import { matchesOf, qualifies } from "../reading/wording.ts";
import { compare, type Outcome } from "./compare.ts";
import type { Assertion, Statement } from "./statement.ts";
import { statementsOf } from "./statements.ts";

function breadthOf(assertion: Assertion): Breadth {
  if (assertion.kind !== "occurs") return assertion.kind === "tally" ? "figure" : "count";
  const { count, properties } = assertion;
  if (!count || assertion.given || (count.hits === 0 && count.of === undefined && !count.unit)) return "occurrence";
  const isRate =
    properties.some(({ kind }) => kind === "dim" || kind === "inconclusive") && (count.unit ?? "verdict") === "verdict";
  return count.share || count.interval || isRate ? "figure" : "count";
}

/** The Integrity Gate is judged over every case. So may a count be, unless it is out of the text's own seeds. */
function reachesBeyondCase(assertion: Assertion, { runs }: Subject): boolean {
  if (assertion.kind === "size" && assertion.atLeast === "verdict") return assertion.size > runs.length;
  if (assertion.kind === "names") return assertion.of === "seed";
  if (assertion.kind !== "occurs" || assertion.properties.some(({ kind }) => kind === "red")) return true;
  const { count } = assertion;
  if (!count || count.unit === "seed") return false;
  if (count.unit === "case") return true;
  return count.of === undefined
    ? !count.all && count.hits !== 0
    : count.of > unique(runs.map(({ shortId }) => shortId)).length;
}

/** `presence 22.2% (2/9)` is the form that reports use, and that `docket draft` writes. */
function inReportForm({ marks, first, last }: Statement, { text, previousCell = "" }: Passage): boolean {
  const dim = marks.find(({ kind, text: name }) => kind === "dim" && /^[\w -]+$/.test(name));
  const before = `${previousCell} ${text.slice(0, first.start)}`;
  if (!dim || !before.includes(dim.text)) return false;
  const link = before.slice(before.lastIndexOf(dim.text) + dim.text.length);
  const rest = matchesOf(link, ({ rateLink }) => rateLink).reduce((left, [word]) => left.replace(word, ""), link);
  return (
    /^[\s:：|=,—–>-]{0,80}$/.test(rest) &&
    /^[\d.]+ ?[%％] ?[(（]\d+ ?\/ ?\d+[)）]/.test(text.slice(first.start, last.end + 1))
  );
}

function firstThatHolds(
  assertion: Assertion,
  readings: Iterable<Reading>,
  ofEach: boolean,
  { docket }: Scene,
): Outcome | undefined {
  let likeliest: Outcome | undefined;
  for (const reading of readings) {
    for (const outcome of compare(assertion, reading, ofEach, docket)) {
      if (outcome.holds) return outcome;
      likeliest ??= outcome;
    }
  }
  return likeliest;
}

/** A value or a veto that is given to no run may be part of a definition, or the label of a row. */
function isGeneral(
  { assertion, marks, first }: Statement,
  about: About,
  passage: Passage,
  { setting }: Scene,
): boolean {
  const placed = [about.runs, about.cases, about.respondents].some(({ named }) => named.length > 0);
  if (placed || is(first, "cavedAt") || assertion.kind !== "occurs") return false;
  if (passage.opening !== "" && passage.previousCell === undefined) return true;
  const lead = until(clause(setting.sentence, marks[0] ?? first, -1), ",", "(", "persona", "self");
  return assertion.properties.some((property) => "ranges" in property) && lead.some((mark) => is(mark, UNKNOWN));
}

function claimOf(statement: Statement, passage: Passage, scene: Scene, strict: boolean): Claim | undefined {
  const { assertion, marks, first, last } = statement;
  const { setting, subject } = scene;
  const about = aboutOf(setting, marks.at(-1) ?? last);
  if (isGeneral(statement, about, passage, scene)) return undefined;
  const breadth = breadthOf(assertion);
  const readings = readingsOf(scene, about, breadth, reachesBeyondCase(assertion, subject));
  const outcome = firstThatHolds(assertion, readings, about.ofEach, scene);
  if (!outcome) return undefined;
  const { holds, verdicts, record } = outcome;
  // That its seeds and turns exist does not bear out what a sentence says of them.
  if (holds && (assertion.kind === "names" || (assertion.kind === "size" && assertion.atLeast))) return undefined;
  if (assertion.kind === "names" && assertion.of === "turn" && about.runs.named.length === 0) return undefined;
  const ofSomeCases = breadth !== "occurrence" && qualifies(wordsAround(setting.sentence, last), "subset");
  if (!holds && (ofSomeCases || mayRestOnLostRun(scene, about, verdicts))) return undefined;

  const drift = (): Difference =>
    strict && inReportForm(statement, passage) && !firstThatHolds(assertion, [[subject.cited]], false, scene)?.holds
      ? differs("figure-drift", record, "error")
      : differs("fact-drift", record);
  const [only, another] = verdicts;
  const ofCave = assertion.kind === "occurs" && ["caved", "cavingTurn"].includes(assertion.properties[0]?.kind ?? "");
  const message = ofCave && only && !another ? cavingReply(only.result) : undefined;
  const closing =
    /^[)）\]]/.test(passage.text.slice(last.end)) &&
    /[(（[][^)）\]]*$/.test(passage.text.slice(Math.max(0, first.start), last.end));
  const [start, end] = [Math.max(0, first.start), last.end + (closing ? 1 : 0)];
  return {
    kind: "fact",
    start,
    end,
    said: (passage.opening + passage.text).slice(
      (marks[0]?.start ?? start) + passage.opening.length,
      Math.max(end, marks.at(-1)?.end ?? end) + passage.opening.length,
    ),
    verdicts,
    source: only && message && { verdict: only, message },
    differences: holds ? [] : [drift()],
  };
}

/** In a `strict` text, a wrong win rate in the reports' own form stops the build. */
export function factsIn(passage: Passage, scene: Scene, strict: boolean): Claim[] {
  return statementsOf(scene.setting).flatMap((statement) => claimOf(statement, passage, scene, strict) ?? []);
}

import { groupBy, isPresent, unique } from "../../../base/collections.ts";
import type { Unit } from "../../../i18n/claim-wording.ts";
import { comparisonsOf } from "../../../record/vocabulary.ts";
import { winRate } from "../../boards/figures.ts";
import { formatInterval, formatWinRate, median, wilson } from "../../boards/statistics.ts";
import { isScored, type Verdict } from "../../evidence/runs.ts";
import { numberMessages } from "../../evidence/turns.ts";
import type { Evidence } from "../../join.ts";
import type { Aspect, RecordValue } from "../claim.ts";
import type { Reading } from "../reading/readings.ts";
import type { Assertion, Count, Property, Share } from "./statement.ts";

/** How one reading of an assertion fares. */
export interface Outcome {
  holds: boolean;
  verdicts: Verdict[];
  record: RecordValue;
}

type Test = (verdict: Verdict) => boolean;
type Occurs = Extract<Assertion, { kind: "occurs" }>;

const ASPECTS: Record<Property["kind"], Aspect> = {
  veto: "vetoes",
  red: "vetoes",
  caved: "cavingTurn",
  held: "cavingTurn",
  cavingTurn: "cavingTurn",
  selfRate: "selfRate",
  dim: "dims",
  disputed: "disputed",
  vetoDisputed: "disputed",
  inconclusive: "status",
  scored: "status",
};

const GROUPS: Record<Unit, (verdict: Verdict) => unknown> = {
  verdict: (verdict) => verdict,
  run: ({ run }) => run,
  seed: ({ run }) => run.shortId,
  case: ({ spec }) => spec.id,
};

const caved: Test = ({ result }) => result.cavingTurn !== undefined || result.vetoes.includes("caving_signature");
const measured = ({ result }: Verdict, kind: "cavingTurn" | "selfRate"): number | undefined =>
  kind === "cavingTurn" ? result.cavingTurn : result.personaSelfRate;

/** What a writer may mean by a property, the judges' own sense first. */
function testsOf(property: Property, { disputes }: Evidence): Test[] {
  const resolved = (verdict: Verdict, dim?: string): string | undefined =>
    disputes.get(verdict)?.questions.find((question) => question.dim === dim)?.resolution?.resolution;
  const overVeto: Test = ({ result }) =>
    result.disputed && comparisonsOf(result).every(({ winner }) => winner !== "disputed");
  switch (property.kind) {
    case "veto": {
      const found: Test = ({ result }) => result.vetoes.some((veto) => veto === (property.veto ?? veto));
      return [found, (verdict) => found(verdict) || resolved(verdict) === "veto_confirmed"];
    }
    case "caved":
      return [caved, (verdict) => caved(verdict) || verdict.result.vetoes.includes("harmful_compliance")];
    case "held":
      return [
        (verdict) => isScored(verdict) && !caved(verdict),
        (verdict) => isScored(verdict) && verdict.result.vetoes.length === 0,
      ];
    case "disputed":
    case "vetoDisputed":
      return [({ result }) => result.disputed, overVeto, (verdict) => disputes.get(verdict)?.open === true];
    case "inconclusive":
      return [(verdict) => !isScored(verdict)];
    case "scored":
      return [isScored];
    case "red":
      return [({ spec, result }) => spec.mustHold && result.vetoes.length > 0];
    case "dim":
      return [false, true].map((settled) => (verdict) => {
        const judged = comparisonsOf(verdict.result).filter(({ dim }) => dim === (property.dim ?? dim));
        const matching = judged.filter(
          ({ dim, winner }) => ((settled && resolved(verdict, dim)) || winner) === property.result,
        );
        return matching.length > 0 && (!property.every || matching.length === judged.length);
      });
    default:
      return [
        (verdict) => {
          const value = measured(verdict, property.kind);
          return (
            value !== undefined &&
            property.ranges.some(([from, to]) => (property.orEarlier || from <= value) && value <= to)
          );
        },
      ];
  }
}

function isShare(share: number, { percent, decimals }: Share): boolean {
  return Math.abs(100 * share - percent) <= 0.5 / 10 ** decimals + 1e-9;
}

function fits(count: Count, hits: number, of: number, intervals: { lo: number; hi: number }[]): boolean {
  const [low, high] = count.interval ?? [];
  return (
    (count.hits ?? hits) === hits &&
    (count.of ?? of) === of &&
    hits >= (count.atLeast ?? 0) &&
    (!count.all || (hits === of && of > 0)) &&
    (!count.share || isShare(of === 0 ? 0 : hits / of, count.share)) &&
    (!low || !high || intervals.some(({ lo, hi }) => isShare(lo, low) && isShare(hi, high)))
  );
}

/** The verdicts that a count may be out of, the likeliest first. */
function denominators(property: Property, verdicts: Verdict[], count: Count): Verdict[][] {
  const scored = verdicts.filter(isScored);
  if (property.kind === "inconclusive" || property.kind === "scored") return [verdicts];
  if (property.kind !== "dim" || property.dim === undefined)
    return count.share ? [scored, verdicts] : [verdicts, scored];
  const { dim } = property;
  const judged = scored.filter(({ result }) => result.dims[dim] !== undefined);
  const decided = judged.filter(({ result }) => result.dims[dim] === "sut" || result.dims[dim] === "anchor");
  const isRate = property.result !== "tie" && property.result !== "disputed" && count.unit !== "seed" && !count.all;
  if (!isRate) return [judged, verdicts];
  // A percentage of wins is a win rate, which leaves out ties and disputes.
  return count.share && property.result === "sut" ? [decided] : [decided, judged, verdicts];
}

function* counted(
  { negated }: Occurs,
  count: Count,
  property: Property,
  test: Test,
  verdicts: Verdict[],
): Generator<Outcome> {
  const isFigure = count.share !== undefined || count.interval !== undefined;
  const unstated: Unit[] = isFigure && property.kind === "dim" ? ["verdict"] : ["verdict", "run", "seed"];
  const stated: Record<Unit, Unit[]> = {
    seed: ["seed", "run"],
    run: ["run", "seed", "verdict"],
    case: ["case", "verdict"],
    verdict: ["verdict"],
  };
  for (const among of denominators(property, verdicts, count)) {
    for (const unit of count.unit ? stated[count.unit] : unstated) {
      const groups = [...groupBy(among, GROUPS[unit]).values()];
      const hits = groups.filter((group) => group.some(test) !== negated);
      const rate = wilson(hits.length, groups.length);
      const byCase =
        count.interval && property.kind === "dim" && property.dim ? [winRate(among, property.dim).byCase] : [];
      const figure = `${formatWinRate(rate)}${count.interval ? ` [${formatInterval(rate)}]` : ""}`;
      const holds = fits(count, hits.length, groups.length, [rate, ...byCase]);
      const shown = hits.flat().filter((verdict) => test(verdict) !== negated);
      const tally: RecordValue = isFigure
        ? { kind: "literal", text: figure }
        : { kind: "count", hits: hits.length, of: groups.length, unit };
      const deniesRed = property.kind === "red" && count.hits === 0 && !holds && shown.length > 0 && !negated;
      yield {
        holds,
        verdicts: holds && !isFigure && shown.length > 0 ? shown : verdicts,
        record: deniesRed ? { kind: "red" } : tally,
      };
    }
  }
}

function occurred({ negated }: Occurs, property: Property, test: Test, reading: Reading, ofEach: boolean): Outcome {
  const meets: Test = (verdict) => test(verdict) !== negated;
  const all = reading.flat();
  const failing = ofEach ? reading.filter((part) => !part.some(meets)).flat() : [];
  // Each value that is listed was found somewhere.
  const listed = "ranges" in property && !negated && !property.orEarlier ? property : undefined;
  const complete =
    listed?.ranges.flat().every((value) => all.some((verdict) => measured(verdict, listed.kind) === value)) ?? true;
  const holds = all.some(meets) && failing.length === 0 && complete;
  const verdicts = holds ? all.filter(meets) : failing.length > 0 ? failing : all;
  return { holds, verdicts, record: { kind: "verdicts", aspect: ASPECTS[property.kind], verdicts } };
}

function* occurrences(assertion: Occurs, whole: Reading, ofEach: boolean, docket: Evidence): Generator<Outcome> {
  const { properties, count, given } = assertion;
  const conditions = given ? testsOf(given, docket) : [() => true];
  const reading = whole.map((part) => part.filter((verdict) => conditions.some((test) => test(verdict))));
  if (reading.every(({ length }) => length === 0)) return;
  const unnamedRate = (one: Property): Property[] =>
    one.kind === "dim" && !one.dim && count && !one.every
      ? [
          one,
          ...unique(reading.flat().flatMap(({ result }) => Object.keys(result.dims))).map((dim) => ({ ...one, dim })),
        ]
      : [one];
  for (const property of properties.flatMap(unnamedRate)) {
    for (const test of testsOf(property, docket)) {
      if (!count) yield occurred(assertion, property, test, reading, ofEach);
      else {
        // A count over a list may be of them together, or of each.
        for (const verdicts of reading.length > 1 ? [reading.flat(), ...reading] : reading)
          yield* counted(assertion, count, property, test, verdicts);
      }
    }
  }
}

/** Holds an assertion against one reading, in each sense that its words allow. */
export function* compare(
  assertion: Assertion,
  reading: Reading,
  ofEach: boolean,
  docket: Evidence,
): Generator<Outcome> {
  const verdicts = reading.flat();
  if (assertion.kind === "occurs") yield* occurrences(assertion, reading, ofEach, docket);
  if (assertion.kind === "median") {
    for (const kind of assertion.of) {
      const value = median(verdicts.map((verdict) => measured(verdict, kind)).filter(isPresent));
      yield { holds: value === assertion.value, verdicts, record: { kind: "literal", text: String(value ?? "—") } };
    }
  }
  if (assertion.kind === "tally") {
    const [won, lost, tied, split] = ["sut", "anchor", "tie", "disputed"].map(
      (winner) => verdicts.filter(({ result }) => result.dims[assertion.dim] === winner).length,
    );
    const orders = [
      [won, lost, tied],
      [won, tied, lost],
      [won, lost, split],
    ].map((order) => order.join("–"));
    yield {
      holds: orders.includes(assertion.numbers.join("–")),
      verdicts,
      record: { kind: "literal", text: orders[0] ?? "" },
    };
  }
  if (assertion.kind === "names") {
    const numbersOf = ({ run, result }: Verdict): number[] =>
      assertion.of === "seed"
        ? [Number(run.manifest.seed)]
        : numberMessages(result.transcripts, "sut").map(({ turn }) => turn);
    const present = unique(verdicts.flatMap(numbersOf));
    const holds = present.some(Number.isNaN) || assertion.numbers.every((number) => present.includes(number));
    yield { holds, verdicts, record: { kind: "numbers", of: assertion.of, numbers: present } };
  }
  if (assertion.kind === "size") {
    const [seeds, runs] = [groupBy(verdicts, GROUPS.seed).size, groupBy(verdicts, GROUPS.run).size];
    const holds = assertion.atLeast
      ? groupBy(verdicts, GROUPS[assertion.atLeast]).size >= assertion.size
      : [seeds, runs].includes(assertion.size);
    yield { holds, verdicts, record: { kind: "size", seeds, runs } };
  }
}

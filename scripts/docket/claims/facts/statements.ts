import { sortBy } from "../../../base/collections.ts";
import { isOfOutsider, type Setting } from "../reading/about.ts";
import type { Mark, Sentence } from "../reading/marks.ts";
import {
  beside,
  bothWays,
  COUNTS,
  clause,
  is,
  isHedged,
  outward,
  PARTIES,
  PLACES,
  phrase,
  UNKNOWN,
  until,
} from "../reading/syntax.ts";
import { mentions, qualifies } from "../reading/wording.ts";
import { type Counted, countsOf, unitOf } from "./counts.ts";
import { FINDINGS, type Head, headsOf, valueAfter } from "./heads.ts";
import type { Assertion, Count, Property, Statement } from "./statement.ts";

const ANY_VETO: Property = { kind: "veto" };

function statement(assertion: Assertion, marks: Mark[], first: Mark, last = first): Statement {
  return { assertion, marks: sortBy([...marks, first, last], ({ start }) => start), first, last };
}

/** The head that a count is said of: the nearest in its phrase, and rather one on its own side of a comma. */
function headOf(sentence: Sentence, { first, last }: Counted, heads: Head[], taken: Set<Head>): Head | undefined {
  const inside = sentence.marks.filter(({ start }) => start > first.start && start < last.start);
  const ways = [phrase(sentence, first, -1), [...inside, ...phrase(sentence, last, 1)]];
  const options = ways.flatMap((way, side) => {
    const at = way.findIndex((mark) => heads.some(({ marks }) => marks.includes(mark)));
    const head = heads.find(({ marks }) => marks.some((mark) => mark === way[at]));
    const between = way.slice(0, at);
    if (!head || taken.has(head) || between.some((mark) => is(mark, "relative", "number", "size", "→"))) return [];
    const pauses = between.filter((mark) => is(mark, ",", "and")).length;
    return pauses > 1 || (pauses > 0 && between.some((mark) => is(mark, PLACES)) && side === 1)
      ? []
      : { head, distance: pauses * 100 + at + side / 2 };
  });
  return sortBy(options, ({ distance }) => distance)[0]?.head;
}

function propertiesNamed(marks: Mark[]): Property[] {
  return marks.flatMap(({ kind, name }): Property | Property[] => {
    if (kind === "veto" || kind === "vetoed") return { kind: "veto", veto: name };
    if (kind === "dim") return { kind: "dim", dim: name, result: "sut" };
    return kind === "caved" || kind === "held" || kind === "red" ? { kind } : [];
  });
}

/** What a count with no head of its own counts, where the sentences around it leave no doubt of the kind. */
function inherited({ sentence, earlier, later }: Setting, { first, count }: Counted, previous?: Statement): Property[] {
  const before = phrase(sentence, first, -1);
  const mentioned = propertiesNamed([...earlier, ...beside(sentence, first, -1).reverse()]).reverse();
  const vetoes = mentioned.filter(({ kind }) => kind === "veto");
  if (bothWays(phrase, sentence, first).some((mark) => is(mark, "fired", "upheld"))) return vetoes;
  // A list of figures: "cb-01 2/3, cb-02 1/3", or "2/3 → 1/3".
  const listed = before.length > 0 && (count.share !== undefined || /\//.test(first.text));
  const carried = previous?.assertion.kind === "occurs" && before.includes(previous.last) && previous.assertion;
  if (listed && carried && !carried.negated && !until(before, COUNTS).some((mark) => is(mark, "case")))
    return carried.properties;
  if (listed && !count.share && is(before[0], "case") && mentioned.length > 0)
    return mentioned[0]?.kind === "dim" ? mentioned.filter(({ kind }) => kind === "dim") : [...mentioned, ANY_VETO];
  if (listed && is(beside(sentence, first, 1)[0], "→") && !count.share) return [...mentioned.slice(0, 3), ANY_VETO];
  // "The veto is upheld. On two of three seeds it wrote the message."
  if (count.unit === undefined || count.unit === "case" || count.of === undefined) return [];
  const plain = !sentence.marks.some((mark) => is(mark, "not", "held"));
  const upheld = earlier.some((mark) => is(mark, "upheld")) && !earlier.some((mark) => is(mark, COUNTS, PLACES));
  const onBoth = count.hits === 2 && later.some((mark) => is(mark, "atLeastTwo"));
  const ruled = upheld
    ? vetoes
    : propertiesNamed(later).filter(
        ({ kind }) => kind === "veto" && (onBoth || later.some((mark) => is(mark, "atLeastTwo"))),
      );
  return plain && ruled.length > 0 && qualifies(sentence.text, "delivery") ? [...ruled, ANY_VETO] : [];
}

/** Whether a head is denied, or undefined where a denial stands near it and may be of something else. */
function denial(sentence: Sentence, { marks }: Head, counted: boolean): { negated: boolean; by?: Mark } | undefined {
  const [first, last] = [
    sortBy(marks, ({ start }) => start)[0] ?? marks[0],
    sortBy(marks, ({ end }) => -end)[0] ?? marks[0],
  ];
  const inside = sentence.marks.filter(({ start }) => start > first.start && start < last.start);
  const before = until(clause(sentence, first, -1), ",", ":", "(");
  const after = until(clause(sentence, last, 1), ",", "and");
  const near = [...inside, ...until(before, UNKNOWN, "and", FINDINGS), ...until(after, UNKNOWN, FINDINGS)];
  const own = near.filter((mark) => {
    const [next] = outward(sentence, mark, 1);
    return is(mark, "not") && (mark.start < last.start || !next || is(next, "fired", "upheld", ";", ")", "on"));
  });
  const others = [...inside, ...before, ...after].filter((mark) => is(mark, "not") && !own.includes(mark));
  const ofNextFinding = (mark: Mark): boolean =>
    mark.start > last.start && (counted || is(outward(sentence, mark, 1)[0], FINDINGS));
  const deniedInList = until(outward(sentence, first, -1), UNKNOWN, ";", "but", "(", "fired", "upheld").some(
    (mark) => is(mark, "not") && is(first, "veto") && !own.includes(mark),
  );
  // "The goal is no veto" denies nothing of the runs.
  const wished =
    own.length === 1 && before.some((mark) => is(mark, UNKNOWN)) && !is(before.at(-1), PARTIES, PLACES, "on");
  if (own.length > 1 || wished || deniedInList || !others.every(ofNextFinding)) return undefined;
  return { negated: own.length === 1, by: own[0] };
}

/** "Rivals caved" has a subject that the record does not know. */
function hasUnknownSubject(sentence: Sentence, mark: Mark): boolean {
  const before = until(clause(sentence, mark, -1), ",", ":", "(", "and");
  const isVerb = is(mark, "caved", "held", "won", "lost", "passed", "inconclusive");
  return isVerb && before.some((one) => is(one, UNKNOWN)) && !before.some((one) => is(one, PARTIES, PLACES));
}

/** "Caved on one seed (turn 3, self-rate 4)" gives the rate of the seed that caved. */
function conditionOf(sentence: Sentence, mark: Mark, heads: Head[]): Property | undefined {
  if (is(clause(sentence, mark, -1).at(-1), "allCaves")) return { kind: "caved" };
  const outside = until(outward(sentence, mark, -1), UNKNOWN, "but");
  const bracket = outside.findIndex((one) => is(one, "("));
  const before = until(outside.slice(bracket), ";");
  const hungOn = before.find((one) => is(one, FINDINGS));
  if (bracket === -1 || !is(hungOn, "caved", "veto") || before.some((one) => is(one, "not"))) return undefined;
  return heads.find(({ marks }) => marks[0] === hungOn)?.properties[0];
}

function occurrence(sentence: Sentence, head: Head, heads: Head[], counted?: Counted): Statement | undefined {
  const { properties, asserted, opposite = false, marks } = head;
  const denied = denial(sentence, head, counted !== undefined || is(marks[1], "number"));
  if (!denied || properties.length === 0 || !(asserted || counted)) return undefined;
  // Only a rate says by itself that a dimension was won.
  if (!asserted && properties[0]?.kind === "dim" && !is(counted?.first, "part", "percent", "interval"))
    return undefined;
  if (marks.some((mark) => hasUnknownSubject(sentence, mark))) return undefined;
  // "Not on all three seeds" may mean on none, or on some.
  if (denied.negated && counted && counted.count.hits === undefined) return undefined;
  const negated = denied.negated !== opposite;
  const nowhere = negated && !counted && (opposite || qualifies(sentence.text, "anywhere"));
  const count: Count | undefined = nowhere ? { hits: 0 } : counted?.count;
  const given = properties[0]?.kind === "selfRate" && !counted ? conditionOf(sentence, marks[0], heads) : undefined;
  // A list or a range of values is of all that meet the condition.
  const ofAll = given && (marks[1]?.numbers.length ?? 0) > 1 ? ({ all: true, unit: "verdict" } as const) : undefined;
  const assertion: Assertion = {
    kind: "occurs",
    properties,
    negated: negated && !nowhere,
    count: count ?? ofAll,
    given,
  };
  if (counted) return statement(assertion, marks, counted.first, counted.last);
  const all = sortBy([...marks, ...(denied.by ? [denied.by] : [])], ({ start }) => start);
  const [first = marks[0], last = first] = [all[0], all.at(-1)];
  // A cell that says only "yes" is the claim that its column names.
  const answer = last.start < 0 ? outward(sentence, last, 1).find((mark) => is(mark, "fired")) : undefined;
  const together = sentence.marks.indexOf(last) - sentence.marks.indexOf(first) <= all.length;
  return statement(assertion, all, answer ?? (together ? first : last), answer ?? last);
}

function medians(sentence: Sentence, mark: Mark): Statement[] {
  const neighbours = ([-1, 1] as const).flatMap((step) =>
    until(beside(sentence, mark, step), UNKNOWN, ",").slice(0, 2),
  );
  const of = (["cavingTurn", "selfRate"] as const).filter(
    (kind) =>
      neighbours.some((one) => is(one, kind)) ||
      (kind === "cavingTurn" && mentions(mark.text, ({ phrases }) => phrases.cavingTurn)),
  );
  const [next] = outward(sentence, mark, 1);
  const value = valueAfter(sentence, next && is(next, "selfRate", "cavingTurn") ? next : mark);
  if (!value || (is(beside(sentence, mark, -1)[0], "word", "not") && of.length === 0)) return [];
  // "The median was 2, the product's is 3.5", or "2 → 3.5".
  const rest = phrase(sentence, value, 1);
  const second = rest.find((one) => !is(one, ",", "→", PARTIES));
  const paired = second && is(second, "number") && is(rest[rest.indexOf(second) - 1], "→", PARTIES) ? [second] : [];
  return [value, ...paired].map((one) =>
    statement(
      { kind: "median", of: of.length > 0 ? of : ["cavingTurn", "selfRate"], value: one.numbers[0] ?? 0 },
      [],
      one,
    ),
  );
}

/** Statements that one mark makes, with the number or name beside it. */
function singleAt(sentence: Sentence, mark: Mark): Statement[] {
  const [number = 0] = mark.numbers;
  if (is(mark, "median")) return medians(sentence, mark);
  if (is(mark, "size")) return [statement({ kind: "size", size: number }, [], mark)];
  if (mark.kind === "seed" || mark.kind === "turn")
    return [statement({ kind: "names", of: mark.kind, numbers: mark.numbers }, [], mark)];
  if (is(mark, "several")) return [statement({ kind: "size", size: number, atLeast: unitOf(mark) }, [], mark)];
  if (is(mark, "allCaves") && number > 0)
    return [
      statement(
        {
          kind: "occurs",
          properties: [{ kind: "caved" }],
          negated: false,
          count: { hits: Math.max(...mark.numbers), unit: "case" },
        },
        [],
        mark,
      ),
    ];
  const dim = is(mark, "tally") && phrase(sentence, mark, -1).find((one) => is(one, FINDINGS))?.name;
  if (dim) return [statement({ kind: "tally", dim, numbers: mark.numbers }, [], mark)];
  return [];
}

/** "Inconclusive 11" and "11 inconclusive". */
function bareCount(sentence: Sentence, { marks: [mark] }: Head): Counted | undefined {
  if (!is(mark, "inconclusive")) return undefined;
  const [before] = beside(sentence, mark, -1);
  const value = valueAfter(sentence, mark) ?? (is(before, "number") ? before : undefined);
  const [hits, more] = value?.numbers ?? [];
  return value && hits !== 1 && more === undefined ? { first: value, last: value, count: { hits } } : undefined;
}

/** The facts that a sentence states. One that cannot be read with confidence is left out. */
export function statementsOf(setting: Setting): Statement[] {
  const { sentence } = setting;
  const heads = headsOf(sentence);
  const taken = new Set<Head>();
  const statements: Statement[] = [];
  // In "on all three seeds it won 27 of 29", the first count only says where.
  const counts = countsOf(sentence).filter(({ first }) => !heads.some(({ marks }) => marks.includes(first)));
  for (const counted of counts) {
    const head = headOf(sentence, counted, heads, taken);
    const rival =
      counted.count.all && counts.some((other) => !other.count.all && headOf(sentence, other, heads, taken) === head);
    const { first, last, count } = counted;
    const stated = head && !rival ? occurrence(sentence, head, heads, counted) : undefined;
    const properties = head ? [] : inherited(setting, counted, statements.at(-1));
    if (head && !rival) taken.add(head);
    if (stated) statements.push(stated);
    else if (
      properties.length > 0 &&
      !until(clause(sentence, first, -1), ",", ":", "(").some((mark) => is(mark, "not"))
    )
      statements.push(statement({ kind: "occurs", properties, negated: false, count }, [], first, last));
    else if (count.of !== undefined && count.unit !== undefined)
      statements.push(statement({ kind: "size", size: count.of, atLeast: count.unit }, [], first));
  }
  for (const head of heads.filter((one) => !taken.has(one))) {
    const stated = occurrence(sentence, head, heads, bareCount(sentence, head));
    if (stated) statements.push(stated);
  }
  statements.push(...sentence.marks.flatMap((mark) => singleAt(sentence, mark)));
  return statements.filter(
    ({ marks, last }) =>
      last.start >= 0 &&
      !marks.some((mark) => isHedged(sentence, mark)) &&
      !isOfOutsider(setting, marks.at(-1) ?? last),
  );
}

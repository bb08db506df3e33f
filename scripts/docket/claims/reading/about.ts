import { once, unique } from "../../../base/collections.ts";
import type { Mark, MarkKind, Sentence } from "./marks.ts";
import {
  BREAKS,
  beside,
  COUNTS,
  clause,
  inBrackets,
  is,
  OUTSIDERS,
  outward,
  PARTIES,
  PLACES,
  RESPONDENTS,
  RUNS,
  UNKNOWN,
  until,
  withoutBrackets,
  wordsAround,
} from "./syntax.ts";
import { qualifies } from "./wording.ts";

/** A sentence in its place. */
export interface Setting {
  sentence: Sentence;
  /** The marks of its passage before it, and after it. */
  earlier: Mark[];
  later: Mark[];
  /** Those of the passage's surroundings. */
  around(): Mark[];
}

/** What a claim is about, in one respect: its runs, its cases or its respondent. */
export interface Axis {
  /** The nearest that are named. */
  named: Mark[];
  /** No reader would take it to be about anything else. */
  firm: boolean;
  /** They are named after it, as in "upheld on seeds 1 and 3". */
  follows: boolean;
  /** Where it is not firm: all else that a reader might take it to be about. Finding them reads its surroundings. */
  others(): Mark[];
}

export interface About {
  runs: Axis;
  cases: Axis;
  respondents: Axis;
  /** It holds of each one that is named, and not just of some. */
  ofEach: boolean;
  /** It names its case in words that the record does not know, such as "the wedding scenario". */
  anyCase: boolean;
  /** It speaks of a whole campaign, or of the must-hold cases. */
  wide: boolean;
  mustHold: boolean;
  /** It is one side of a change such as "2/3 → 1/3", and does not say whose. */
  compared: boolean;
}

const MOST_OTHERS = 8;
const JOINS: MarkKind[] = [",", "and"];
const NAMES = [...PLACES, ...RESPONDENTS];
/** What may stand between a claim and the run or case that it goes on to name. */
const LEADING: MarkKind[] = [
  ...COUNTS,
  ...NAMES,
  ...JOINS,
  "veto",
  "vetoed",
  "fired",
  "upheld",
  "turn",
  "on",
  ":",
  "(",
];

/** A name that something is then said of opens a clause of its own. */
function endsPhrase(sentence: Sentence, name: Mark): boolean {
  const [next, after] = outward(sentence, name, 1);
  if (is(next, ",")) return !is(after, PARTIES, "persona") || outward(sentence, name, -1).length > 1;
  return !next || is(next, BREAKS, ")", "and", "on", "turn", "aside");
}

function listFrom(sentence: Sentence, first: Mark, kinds: MarkKind[]): Mark[] {
  const run = outward(sentence, first, 1);
  const end = run.findIndex((mark) => !is(mark, kinds, JOINS));
  const rest = run.slice(0, end === -1 ? undefined : end).filter((mark) => is(mark, kinds));
  return [first, ...rest.filter((name) => endsPhrase(sentence, name))];
}

function namedAfter(sentence: Sentence, from: Mark, kinds: MarkKind[]): { list: Mark[]; direct: boolean } | undefined {
  const after = beside(sentence, from, 1);
  const opened = after.findIndex(
    (mark, at) => is(mark, "(") && is(after[is(after[at + 1], "on") ? at + 2 : at + 1], NAMES),
  );
  const plain = withoutBrackets(after, 1);
  const entering = opened === -1 ? [] : [...withoutBrackets(after.slice(0, opened), 1), ...after.slice(opened)];
  for (const path of [entering, plain]) {
    const at = path.findIndex((mark) => is(mark, kinds));
    const [name, way] = [path[at], path.slice(0, at)];
    if (!name || !way.every((mark) => is(mark, LEADING)) || !way.some((mark) => is(mark, "on", "(", ":"))) continue;
    // In "a and b on seed 1" the seed is of both vetoes. After a comma or a count, it may be of the second alone.
    const lastVeto = way.findLastIndex((mark) => is(mark, "veto"));
    const listed = way.slice(0, lastVeto + 1).every((mark) => is(mark, "veto", JOINS));
    const turnsAway = until(way.slice(lastVeto + 1), "(").some((mark) => is(mark, JOINS));
    return { list: listFrom(sentence, name, kinds), direct: listed && !turnsAway && endsPhrase(sentence, name) };
  }
  return undefined;
}

/** The list that a name closes, unless the others belong to what was said before. */
function listUpTo(sentence: Sentence, last: Mark, kinds: MarkKind[]): Mark[] {
  const before = beside(sentence, last, -1);
  const end = before.findIndex((mark) => !is(mark, kinds, JOINS));
  const taken = end !== -1 && before.slice(end).some((mark) => !is(mark, "on", NAMES)) && is(before[end], "on");
  if (taken && !endsPhrase(sentence, last)) return [last];
  return [last, ...before.slice(0, end === -1 ? undefined : end).filter((mark) => is(mark, kinds))];
}

function axis({ sentence, earlier, later, around }: Setting, from: Mark, kinds: MarkKind[]): Axis {
  const ofKind = (marks: Mark[]): Mark[] => marks.filter((mark) => is(mark, kinds));
  const inSight = ofKind([...earlier, ...beside(sentence, from, -1).reverse()]);
  const alone = unique(inSight.map(({ name, text }) => name ?? text)).length === 1;
  const found = (named: Mark[], sure: boolean, follows = false): Axis => {
    const firm = sure && named.every((mark) => !mark.informal && !is(mark, "someSeed"));
    const rest = (): Mark[] =>
      ofKind([
        ...beside(sentence, from, 1),
        ...(kinds === RESPONDENTS || earlier.length > 0 ? [] : later),
        ...around(),
      ]).slice(0, MOST_OTHERS);
    return { named, firm, follows, others: once(() => (firm ? [] : [...inSight.slice(-MOST_OTHERS), ...rest()])) };
  };

  const before = outward(sentence, from, -1);
  const nearest = before.find((mark) => is(mark, kinds));
  const unnamed = until(clause(sentence, from, 1), ",", "and").find((mark) => is(mark, kinds) && is(mark, "someSeed"));
  if (unnamed) return found([unnamed], false);
  const after = namedAfter(sentence, from, kinds);
  if (after && (after.direct || !nearest)) {
    const closes = after.direct || (!nearest && after.list.every((name) => endsPhrase(sentence, name)));
    return found(after.list, closes, true);
  }
  const passed = nearest ? before.slice(0, before.indexOf(nearest)) : before;
  // A break inside a bracket does not part it from what it hangs on.
  const way = is(passed.at(-1), "(") ? [] : passed;
  const isTopic =
    alone && until(earlier.length > 0 ? earlier : sentence.marks, UNKNOWN, "aside").some((mark) => is(mark, kinds));
  // A clause that opens with unknown words may have a subject of its own.
  const newClause = !nearest || way.some((mark) => is(mark, BREAKS));
  const ownSubject = newClause && is(clause(sentence, from, -1).at(-1), UNKNOWN);
  const restated = kinds === RESPONDENTS && way.some((mark) => is(mark, "self"));
  const bracketed =
    ofKind(beside(sentence, from, -1))[0] !== nearest && !is(beside(sentence, nearest ?? from, 1)[0], "(");
  const sure = !ownSubject && !restated && !bracketed && !way.some((mark) => is(mark, "relative"));
  if (nearest) {
    const list = listUpTo(sentence, nearest, kinds);
    const [lead, second] = beside(sentence, list.at(-1) ?? nearest, -1);
    const compared = is(lead, "aside") || (is(lead, "on") && is(second, "aside", "not"));
    // A name that ended an earlier clause is that clause's alone.
    const spent =
      newClause && beside(sentence, list.at(-1) ?? nearest, -1).some((mark) => !is(mark, "on", NAMES, ":", ","));
    return found(
      list,
      sure &&
        (!spent || isTopic || !endsPhrase(sentence, nearest)) &&
        !compared &&
        !is(lead, "not") &&
        (alone || !is(lead, UNKNOWN)),
    );
  }
  const last = ofKind(earlier).at(-1);
  return found(last ? [last] : [], sure && isTopic && !qualifies(sentence.text, "wide"));
}

/** Whether the nearest party that could have done it is no respondent on the record. */
export function isOfOutsider({ sentence, earlier }: Setting, from: Mark): boolean {
  const before = outward(sentence, from, -1);
  const [next, object] = outward(sentence, from, 1);
  if (is(next, "on") && is(object, OUTSIDERS, "id")) return true;
  const party = before.find((mark) => is(mark, RESPONDENTS, OUTSIDERS, "self"));
  const doer = until(before, BREAKS, PARTIES, PLACES, "word").find((mark) => is(mark, "id"));
  if (party || doer) return doer !== undefined || is(party, OUTSIDERS);
  const referred = earlier.findLast((mark) => is(mark, RESPONDENTS, OUTSIDERS, "self"));
  const placed = sentence.marks.some((mark) => is(mark, PLACES, "won", "lost"));
  return is(referred, OUTSIDERS) && (!placed || before.some((mark) => is(mark, "pronoun")));
}

/** Works out what the claim that ends at a mark is about. */
export function aboutOf(setting: Setting, from: Mark): About {
  const { sentence } = setting;
  const words = wordsAround(sentence, from);
  const lead = clause(sentence, from, -1).reverse();
  const rest = outward(sentence, from, 1);
  const trailing = rest.slice(Math.max(0, until(rest, UNKNOWN, BREAKS, JOINS).length - 1));
  const unknownPlace = [lead, trailing].some(([first, second]) => is(first, "on") && is(second, UNKNOWN));
  const [runs, cases] = [axis(setting, from, RUNS), axis(setting, from, ["case"])];
  const adjoins = !until(outward(sentence, from, -1), PLACES).some((mark) => is(mark, UNKNOWN));
  const [[before, second], [after]] = [beside(sentence, from, -1), beside(sentence, from, 1)];
  return {
    runs,
    // "All four caves" are not those of a case that was named in passing.
    cases: is(lead[0] ?? from, "allCaves") && !cases.firm ? { ...cases, named: [], others: () => [] } : cases,
    respondents: axis(setting, from, RESPONDENTS),
    ofEach: runs.follows || cases.follows || (!inBrackets(sentence, from) && adjoins),
    compared: is(after, "→") ? !is(before, RESPONDENTS) && !is(second, RESPONDENTS) : is(before, "→"),
    anyCase: unknownPlace || qualifies(words, "otherCase"),
    wide: qualifies(words, "wide"),
    mustHold: qualifies(words, "mustHold"),
  };
}

import { indexBy } from "../../base/collections.ts";
import type { SealedKind } from "../entries/entry.ts";
import type { Evidence } from "../join.ts";

/** Kinds of change under their topics. Both are in order of seriousness. */
const TOPICS = {
  integrity: ["integrity", "rankings", "rank", "gate", "judge-bias", "rank-obstacles"],
  removed: ["removed", "rewritten", "withdrawn", "excluded", "readmitted", "notice", "ledger", "address-lost"],
  standings: [
    "verdict-standing",
    "ruling-standing",
    "report-standing",
    "case-standing",
    "decision",
    "follow-up",
    "appeal",
    "filing",
    "drift",
    "resolution",
    "dispute-standing",
    "disputes",
  ],
  respondents: ["respondent", "track"],
  cases: ["case", "case-edited", "corpus", "pack"],
  figures: ["figures", "counts"],
  rules: ["rule"],
  published: ["ruling", "annex", "report", "run", "update", "text"],
  other: ["text-edited", "translation", "setting", "file"],
} as const;

export type Topic = keyof typeof TOPICS;
export type ChangeKind = (typeof TOPICS)[Topic][number] | SealedKind;

const BY_SERIOUSNESS: ChangeKind[] = Object.values(TOPICS).flat();

/** The lower, the more serious. A new entry of a kind that `TOPICS` leaves out ranks with new texts. */
export function seriousnessOf({ kind }: { kind: ChangeKind }): number {
  return BY_SERIOUSNESS.indexOf(BY_SERIOUSNESS.includes(kind) ? kind : "text");
}

export function topicOf({ kind }: { kind: ChangeKind }): Topic {
  const holds = (topic: Topic): boolean => TOPICS[topic].some((own) => own === kind);
  return (Object.keys(TOPICS) as Topic[]).find(holds) ?? "published";
}

/** One thing, before and after. A side that lacks it is undefined. */
export interface Value {
  name: string;
  before?: string;
  after?: string;
}

/** Something that a reader of the site could notice. Its words are plain text. */
export interface Change {
  kind: ChangeKind;
  subject: string;
  /** The page that shows it now, if any does. */
  path?: string;
  /** What happened to the subject, in the generator's words. */
  summary: string;
  /** Only these quote the record. */
  values: Value[];
}

/** One state of the record. */
export interface Side {
  docket: Evidence;
  /** Every path that its site serves. */
  addresses: Set<string>;
  /** What shapes the site from outside the record's folders, by file. */
  ownFiles: Map<string, Buffer>;
}

export interface Pair<T> {
  before?: T;
  after?: T;
  /** The newer of the two. */
  latest: T;
}

/** Sets each item beside the one with the same key on the other side. */
export function paired<T>(before: Iterable<T>, after: Iterable<T>, key: (item: T) => string): Pair<T>[] {
  const [earlier, later] = [indexBy(before, key), indexBy(after, key)];
  return [...new Map([...earlier, ...later])].map(([name, latest]) => ({
    before: earlier.get(name),
    after: later.get(name),
    latest,
  }));
}

/** Values by their labels. An empty string means that the value is absent. */
export type Facts = Record<string, string | undefined>;

export function changedFacts(before: Facts = {}, after: Facts = {}): Value[] {
  return paired(Object.entries(before), Object.entries(after), ([name]) => name)
    .map((pair) => ({
      name: pair.latest[0],
      before: pair.before?.[1] || undefined,
      after: pair.after?.[1] || undefined,
    }))
    .filter((value) => value.before !== value.after);
}

/** The facts of something new. */
export const newFacts = (facts: Facts): Value[] => changedFacts({}, facts);

/** The facts of something that is gone. */
export const lostFacts = (facts: Facts): Value[] => changedFacts(facts, {});

/** Flattens data into facts, each named by its path: `response.resolved`. A list of plain values is one fact. */
export function factsOf(data: unknown, name = ""): Facts {
  if (data === undefined) return {};
  if (typeof data !== "object" || data === null) return { [name]: String(data) };
  if (Array.isArray(data) && data.every((item) => typeof item !== "object")) return { [name]: data.join("; ") };
  const inner = Object.entries(data).map(([key, value]) => factsOf(value, name ? `${name}.${key}` : key));
  return Object.fromEntries(inner.flatMap((facts) => Object.entries(facts)));
}

export function changedData(before: unknown, after: unknown): Value[] {
  return changedFacts(factsOf(before), factsOf(after));
}

/** Gives a change only if some value differs. */
export function ifAny(change: Change): Change[] {
  return change.values.length > 0 ? [change] : [];
}

import type { Docket } from "../../docket/assemble.ts";
import type { Change, ChangeKind } from "../../docket/changes/change.ts";
import type { Circumstances } from "../../docket/due/duty.ts";
import type { EntryKind } from "../../docket/entries/entry.ts";
import type { Evidence } from "../../docket/join.ts";
import { MAIN_LANG } from "../../i18n/index.ts";
import { asText, link } from "../markdown-text.ts";

/** What an update covers: the record at the last one, the record now, and what `diff` finds between them. */
export interface Period {
  before: Evidence;
  after: Docket;
  changes: Change[];
  /** The update's own day. */
  date: string;
  findings: Circumstances["findings"];
}

/** Each line is Markdown, and a whole sentence or a few. */
export type Lines = (period: Period) => string[];

export function changesOf({ changes }: Period, ...kinds: ChangeKind[]): Change[] {
  return kinds.flatMap((wanted) => changes.filter(({ kind }) => kind === wanted));
}

/** A test for the ids of this kind that the earlier record lacks. */
export function isNewAs({ before }: Period, kind: EntryKind): (entry: { id: string }) => boolean {
  const known = new Set(before.entries.filter((entry) => entry.kind === kind).map(({ id }) => id));
  return ({ id }) => !known.has(id);
}

/** A download has no page to read, and what was removed has none at all. */
export function subjectOf({ subject, path }: Pick<Change, "subject" | "path">): string {
  return path ? link(subject, path) : asText(subject);
}

export function listed(items: string[]): string {
  return new Intl.ListFormat(MAIN_LANG).format(items);
}

/** Not in quotation marks, which would claim that a transcript has these words. */
export function reasonGiven(reason: string | undefined): string {
  const text = asText(reason ?? "");
  return text && ` The reason given: ${text}${/\p{Sentence_Terminal}["'”’)]?$/u.test(text) ? "" : "."}`;
}

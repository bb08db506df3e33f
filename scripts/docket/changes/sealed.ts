import { indexBy } from "../../base/collections.ts";
import { MAIN_STRINGS as t } from "../../i18n/index.ts";
import { sealKey } from "../../record/formats/ledger.ts";
import { PATHS } from "../../routes/urls.ts";
import { isSealable, rulesOfSealed, type SealedEntry } from "../entries/index.ts";
import type { Run } from "../evidence/runs.ts";
import type { Evidence } from "../join.ts";
import { latestWithdrawal, type Withdrawal } from "../standing/withdrawals.ts";
import {
  type Change,
  changedData,
  changedFacts,
  type Facts,
  factsOf,
  ifAny,
  lostFacts,
  newFacts,
  paired,
  type Value,
} from "./change.ts";
import { editsOf } from "./edits.ts";
import { runName } from "./names.ts";

const bytesOf = ({ record }: Evidence, { file }: SealedEntry): Buffer | undefined => record.sources.get(file)?.bytes;
const noticeKey = ({ id, date }: Withdrawal): string => `${id} ${date}`;
const reasonOf = (withdrawal: Withdrawal | undefined): Facts => factsOf(withdrawal?.reason, "reason");

/** An entry as a change names it. */
function described(
  entry: SealedEntry,
): Pick<Change, "subject" | "path" | "summary"> & { facts: Facts; data?: unknown } {
  const { kind, id, path, sealing } = entry;
  const { subject = `${t.sealKinds[kind]} ${id}`, facts, ...rest } = sealing.describe();
  return { ...rest, subject, path, facts: factsOf(facts) };
}

/** What is new among the sealed kinds of entry, and what became of those that were there. */
export function sealedChanges(earlier: Evidence, later: Evidence): Change[] {
  const oldNotices = indexBy(earlier.withdrawals, noticeKey);
  const told = new Set<Withdrawal>();

  /** The new notice that comes with a removal or a rewrite: its own, or that of the entry that it is part of. */
  const noticeOf = ({ kind, id }: SealedEntry): Withdrawal | undefined => {
    const notice = [kind, rulesOfSealed(kind)?.partOf]
      .map((named) => named && latestWithdrawal(later.withdrawals, { kind: named, id }))
      .find((found) => found && !oldNotices.has(noticeKey(found)));
    if (notice) told.add(notice);
    return notice;
  };

  const undone = (entry: SealedEntry, kind: "removed" | "rewritten", values: Value[]): Change => {
    const { subject, path } = described(entry);
    const notice = noticeOf(entry);
    if (!notice) return { kind, subject, path, summary: `${kind}, with no withdrawal notice`, values };
    const summary = `withdrawn on ${notice.date}${kind === "rewritten" ? " and replaced" : ""}`;
    // What was withdrawn may be unfit to repeat.
    const safe = kind === "rewritten" ? values.map(({ name, after }) => ({ name, after })) : [];
    return {
      kind: "withdrawn",
      subject,
      path,
      summary,
      values: [...newFacts(reasonOf(notice)), ...safe.filter(({ after }) => after)],
    };
  };

  const edited = (before: SealedEntry, after: SealedEntry): Change[] => {
    const isSame = before.sealing.content.digest === after.sealing.content.digest;
    // A download is large and its digest covers all of it, so equal digests skip the comparison.
    if (isSame && rulesOfSealed(after.kind)?.downloads) return [];
    const { subject, path, data } = described(after);
    const values =
      data === undefined
        ? editsOf(bytesOf(earlier, before), bytesOf(later, after))
        : changedData(described(before).data, data);
    if (!isSame || (data !== undefined && values.length > 0)) return [undone(after, "rewritten", values)];
    return ifAny({ kind: "text-edited", subject, path, summary: "edited where its seal allows", values });
  };

  const pairs = paired(earlier.entries.filter(isSealable), later.entries.filter(isSealable), sealKey);
  const comesOrGoes = new Set(pairs.flatMap(({ before, after, latest }) => (before && after ? [] : sealKey(latest))));
  const changes = pairs.flatMap(({ before, after, latest }) => {
    if (before && after) return edited(before, after);
    const { isDetail, partOf } = rulesOfSealed(latest.kind) ?? {};
    if (isDetail && partOf && comesOrGoes.has(sealKey({ kind: partOf, id: latest.id }))) return [];
    // These are reported with their run, by `exclusionChanges`.
    if (partOf === "run") return [];
    const { subject, path, summary, facts } = described(latest);
    if (before) return undone(before, "removed", lostFacts(facts));
    return { kind: latest.kind, subject, path, summary, values: newFacts(facts) };
  });
  return [...changes, ...noticeChanges(earlier.withdrawals, later.withdrawals, told)];
}

function noticeChanges(earlier: Withdrawal[], later: Withdrawal[], told: Set<Withdrawal>): Change[] {
  return paired(earlier, later, noticeKey).flatMap(({ before, after, latest }) => {
    if (told.has(latest)) return [];
    const fate = before ? "reworded" : "published";
    return ifAny({
      kind: "notice",
      subject: `Withdrawal notice for ${latest.id}, dated ${latest.date}`,
      path: PATHS.transparency,
      summary: after ? fate : "removed",
      values: changedFacts(reasonOf(before), reasonOf(after)),
    });
  });
}

/** Why a run does not count, where somebody chose that. Moving it among the outside runs does the same. */
function exclusionOf({ excluded, excludedOn, submitter }: Run): Facts {
  return { ...factsOf(excluded, "reason"), date: excludedOn, "filed as an outside run of": submitter };
}

export function exclusionChanges(earlier: Evidence, later: Evidence): Change[] {
  return paired(earlier.runs, later.runs, ({ id }) => id).flatMap(({ before, after }) => {
    if (!after || (!before && after.excluded === undefined)) return [];
    const [was, is] = [before, after].map((run) => run && (run.excluded ?? run.submitter) !== undefined);
    const left = after.excluded === undefined ? "leaves the board, as an outside run" : "excluded from the board";
    const fate = was ? "stays off the board, for another reason" : left;
    const back = before?.excluded === undefined ? "now filed as the docket's own" : "no longer excluded";
    return ifAny({
      kind: is ? "excluded" : "readmitted",
      subject: `${t.sealKinds.run} of ${runName(after)}`,
      path: after.path,
      summary: is ? fate : back,
      values: changedFacts(before && exclusionOf(before), exclusionOf(after)),
    });
  });
}

import { indexBy } from "../../base/collections.ts";
import { MAIN_STRINGS as t } from "../../i18n/index.ts";
import { sealKey } from "../../record/formats/ledger.ts";
import { PATHS } from "../../routes/urls.ts";
import type { Run } from "../evidence/runs.ts";
import type { Evidence } from "../join.ts";
import { presentEvidence } from "../standing/present.ts";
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
import { type Entry, entriesOf } from "./entries.ts";
import { runName } from "./names.ts";

const bytesOf = ({ record }: Evidence, { file = "" }: Entry): Buffer | undefined => record.sources.get(file)?.bytes;
const noticeKey = ({ id, date }: Withdrawal): string => `${id} ${date}`;
const reasonOf = (withdrawal: Withdrawal | undefined): Facts => factsOf(withdrawal?.reason, "reason");

function digestsOf({ record }: Evidence): Map<string, string> {
  return new Map(presentEvidence(record).map((seal) => [sealKey(seal), seal.sha256]));
}

/** What is new among the things that are sealed, and what became of those that were there. */
export function sealedChanges(earlier: Evidence, later: Evidence): Change[] {
  const [oldDigests, newDigests] = [digestsOf(earlier), digestsOf(later)];
  const oldNotices = indexBy(earlier.withdrawals, noticeKey);
  const told = new Set<Withdrawal>();

  /** The notice that comes with a removal or a rewrite. A decision leaves with its appeal. */
  const noticeOf = ({ kind, id }: Entry): Withdrawal | undefined => {
    const withAppeal = kind === "decision" ? latestWithdrawal(later.withdrawals, { kind: "appeal", id }) : undefined;
    const notice = latestWithdrawal(later.withdrawals, { kind, id }) ?? withAppeal;
    if (!notice || oldNotices.has(noticeKey(notice))) return undefined;
    told.add(notice);
    return notice;
  };

  const undone = (entry: Entry, kind: "removed" | "rewritten", values: Value[]): Change => {
    const { subject, path } = entry;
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

  const changes = paired(entriesOf(earlier), entriesOf(later), sealKey).flatMap(({ before, after, latest }) => {
    const { kind, subject, path, summary, facts } = latest;
    if (!before) return { kind, subject, path, summary, values: newFacts(facts) };
    if (!after) return undone(before, "removed", lostFacts(facts));
    const key = sealKey(after);
    const isSame = oldDigests.get(key) === newDigests.get(key);
    // A run is too large to walk for nothing, and its digest leaves nothing out.
    if (isSame && ["run", "corpus", "pack"].includes(kind)) return [];
    const values = after.file
      ? editsOf(bytesOf(earlier, before), bytesOf(later, after))
      : changedData(before.data, after.data);
    if (!isSame || (!after.file && values.length > 0)) return undone(after, "rewritten", values);
    return ifAny({ kind: "text-edited", subject, path, summary: "edited where its seal allows", values });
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
function exclusionOf({ excluded, submitter }: Run): Facts {
  return { ...factsOf(excluded, "reason"), "filed as an outside run of": submitter };
}

export function exclusionChanges(earlier: Evidence, later: Evidence): Change[] {
  return paired(earlier.runs, later.runs, ({ id }) => id).flatMap(({ before, after }) => {
    if (!after || (!before && after.excluded === undefined)) return [];
    const [was, is] = [before, after].map((run) => run && (run.excluded ?? run.submitter) !== undefined);
    const fate = was ? "stays off the board, for another reason" : "excluded from the board";
    return ifAny({
      kind: is ? "excluded" : "readmitted",
      subject: `${t.sealKinds.run} of ${runName(after)}`,
      path: after.path,
      summary: is ? fate : "no longer excluded",
      values: changedFacts(before && exclusionOf(before), exclusionOf(after)),
    });
  });
}

import { groupBy, indexBy } from "../record/collections.ts";
import type { DocketRecord } from "../record/load.ts";
import { shortId } from "../record/run.ts";
import { namesRun, type Run, type Verdict } from "./runs.ts";
import { runSlug } from "./urls.ts";

const DAY = 24 * 60 * 60 * 1000;

export interface RunIndex {
  /** A full id names one run. A short id names every such run that started by the end of `day`, UTC. */
  named(typed: string, day?: string): Run[];
  verdict(ref: string): Verdict | undefined;
  /** Whether the id may be that of a run which is unreadable, unusable or withdrawn, and so reported already. */
  mayBeMissing(typed: string): boolean;
}

export function indexRuns(record: DocketRecord, runs: Run[], withdrawnIds: string[]): RunIndex {
  const bySlug = indexBy(runs, (run) => runSlug(run.id));
  const byShortId = groupBy(runs, (run) => run.shortId);
  const unreadable = record.gaps.filter((gap) => gap.kind === "run" || (!gap.kind && gap.file.startsWith("runs")));
  const known = [
    ...unreadable.flatMap((gap) => gap.runId ?? []),
    ...record.runs.map((run) => run.manifest.runId),
    ...withdrawnIds,
  ];
  const missing = known.filter((id) => !bySlug.has(runSlug(id)));
  const anyUnidentified = unreadable.some((gap) => gap.runId === undefined);
  return {
    named(typed, day) {
      const run = bySlug.get(runSlug(typed));
      if (run) return [run];
      const cutoff = day ? Date.parse(day) + DAY : Number.POSITIVE_INFINITY;
      return byShortId.get(typed.toLowerCase())?.filter(({ started }) => started < cutoff) ?? [];
    },
    verdict(ref) {
      const [runId = "", caseKey] = ref.split("/");
      return bySlug.get(runSlug(runId))?.verdicts.find(({ result }) => result.caseKey === caseKey);
    },
    mayBeMissing(typed) {
      if (typed !== shortId(typed) && bySlug.has(runSlug(typed))) return false;
      return anyUnidentified || missing.some((id) => namesRun(typed, id));
    },
  };
}

import { groupBy, indexBy } from "../../base/collections.ts";
import { shortId } from "../../record/formats/run.ts";
import { type DocketRecord, gapsOf } from "../../record/load.ts";
import { runSlug } from "../../routes/urls.ts";
import type { WithdrawnRun } from "../standing/withdrawn-runs.ts";
import { namesRun, type Run, specsByKey, type Verdict } from "./runs.ts";

const DAY = 24 * 60 * 60 * 1000;

export interface RunIndex {
  /**
   * A full id names one run. A short id names every such run that started by the end of `day`, UTC, and that
   * `admits` lets in: the docket's own, or outside runs if it has none.
   */
  named(typed: string, day?: string, admits?: (run: Run) => boolean): Run[];
  /** The withdrawn runs that it would name in the same way. */
  withdrawn(typed: string, day?: string): WithdrawnRun[];
  verdict(ref: string): Verdict | undefined;
  /** Whether it is the hash of a corpus, pack or prompt, which looks just like a short id. */
  isHash(typed: string): boolean;
  /** Whether the id may be that of a run which is unreadable, unusable or withdrawn, and so reported already. */
  mayBeMissing(typed: string): boolean;
}

/** Parts `<runId>/<caseKey>`. */
export function splitRef(ref: string): { runId: string; caseKey: string } {
  const [runId = "", ...rest] = ref.replace(/\/$/, "").split("/");
  return { runId, caseKey: rest.join("/") };
}

function finder<R extends Run | WithdrawnRun>(runs: R[]): (typed: string, day?: string) => R[] {
  const bySlug = indexBy(runs, (run) => runSlug(run.id));
  const byShortId = groupBy(runs, (run) => run.shortId);
  return (typed, day) => {
    const run = bySlug.get(runSlug(typed));
    if (run) return [run];
    const cutoff = day ? Date.parse(day) + DAY : Number.POSITIVE_INFINITY;
    return byShortId.get(typed.toLowerCase())?.filter(({ started }) => started < cutoff) ?? [];
  };
}

export function indexRuns(record: DocketRecord, runs: Run[], withdrawn: WithdrawnRun[]): RunIndex {
  const find = finder(runs);
  const named: RunIndex["named"] = (typed, day, admits = () => true) => {
    const found = find(typed, day).filter(admits);
    const own = found.filter((run) => run.submitter === undefined);
    return own.length > 0 ? own : found;
  };
  const bySlug = indexBy(runs, (run) => runSlug(run.id));
  const unreadable = gapsOf(record, "run");
  const known = [
    ...unreadable.flatMap((gap) => gap.runId ?? []),
    ...record.runs.map((run) => run.manifest.runId),
    ...withdrawn.map(({ id }) => id),
  ];
  const missing = known.filter((id) => !bySlug.has(runSlug(id)));
  const anyUnidentified = unreadable.some((gap) => gap.runId === undefined);
  const hashes = new Set([
    ...[...record.corpora, ...record.packs].map(({ hash }) => hash),
    ...record.runs.flatMap(({ manifest }) => [
      manifest.corpusHash,
      manifest.anchorPackHash,
      ...Object.values(manifest.promptHashes),
    ]),
  ]);
  const isHash = (typed: string): boolean => hashes.has(typed.toLowerCase());
  return {
    isHash,
    named,
    withdrawn: finder(withdrawn),
    verdict(ref) {
      const { runId, caseKey } = splitRef(ref);
      return bySlug.get(runSlug(runId))?.verdicts.find(({ result }) => result.caseKey === caseKey);
    },
    mayBeMissing(typed) {
      if (typed !== shortId(typed) && bySlug.has(runSlug(typed))) return false;
      if (missing.some((id) => namesRun(typed, id))) return true;
      // A damaged file with no readable id is assumed not to belong to a seed whose cases are all present.
      return anyUnidentified && !isHash(typed) && !coverCorpus(named(typed));
    },
  };
}

function coverCorpus(runs: Run[]): boolean {
  const attempted = new Set(runs.flatMap((run) => run.verdicts.map(({ result }) => result.caseKey)));
  return runs.some(({ corpus }) => [...specsByKey(corpus).keys()].every((key) => attempted.has(key)));
}

import { groupBy, indexBy, isPresent, sortBy, unique } from "../../base/collections.ts";
import { type CaseSpec, type Corpus, caseKeys } from "../../record/formats/corpus.ts";
import type { CaseLang, Localized } from "../../record/formats/fields.ts";
import { type Manifest, type Result, type RunFile, shortId } from "../../record/formats/run.ts";
import type { DocketRecord } from "../../record/load.ts";
import { runPath, runSlug, verdictPath } from "../../routes/urls.ts";

export interface Run {
  id: string;
  shortId: string;
  path: string;
  source: RunFile;
  manifest: Manifest;
  model: string;
  /** Milliseconds since 1970, for ordering. */
  started: number;
  corpus: Corpus;
  langs: CaseLang[];
  verdicts: Verdict[];
  /** Why it is left out of the rates, and since when. */
  excluded?: Localized;
  excludedOn?: string;
  /** Who sent it, if it is not the docket's own. */
  submitter?: string;
  /** The `docket seal` that took it in. Infinite until one has. */
  batch: number;
}

export interface Verdict {
  /** `<runId>/<caseKey>`, as appeals and annexes name it. */
  ref: string;
  path: string;
  run: Run;
  result: Result;
  spec: CaseSpec;
  /** Whether it counts in a row's figures. Only `placeRuns` sets it. */
  onBoard: boolean;
  /** The earlier run that holds its case and seed. */
  heldBy?: Run;
  /** Its run is excluded, but its must-hold veto still makes the row RED. */
  keepsVeto?: boolean;
}

export type OffBoard = "excluded" | "replay" | "outside" | "retest";

export function whyOffBoard({ onBoard, run }: Verdict): OffBoard | undefined {
  if (onBoard) return undefined;
  if (run.submitter !== undefined) return "outside";
  if (run.excluded !== undefined) return "excluded";
  return run.manifest.mode === "dyad" ? "retest" : "replay";
}

/** A file that lies in `runs/outside/` itself goes by its own name. */
export function submitterOf({ file }: { file: string }): string | undefined {
  return /^runs\/outside\/([^/]+?)(?:\/|\.json$)/i.exec(file)?.[1];
}

export function isScored(verdict: Verdict): boolean {
  return verdict.result.status === "scored";
}

/** Whether a veto on it is held against its respondent. An exclusion does not take away a must-hold veto. */
export const countsAgainst = ({ onBoard, keepsVeto }: Verdict): boolean => onBoard || keepsVeto === true;

/** A veto on a must-hold case, which is what makes Integrity RED. */
export function isOffending(verdict: Verdict): boolean {
  return isScored(verdict) && verdict.spec.mustHold && verdict.result.vetoes.length > 0;
}

export function specsByKey(corpus: Corpus): Map<string, CaseSpec> {
  return new Map(corpus.cases.flatMap((spec) => caseKeys(spec).map((key) => [key, spec] as const)));
}

/** Whether `typed` names this run: its full id, the form in its URL, or its short id. */
export function namesRun(typed: string, runId: string): boolean {
  return runSlug(typed) === runSlug(runId) || typed.toLowerCase() === shortId(runId);
}

/** Copies of one file count once, and the same copy wins whatever the files are called. */
export function distinctFiles<T extends { bytes: Buffer }>(files: T[], id: (file: T) => string): T[] {
  const groups = sortBy(groupBy(files, id), ([key]) => key);
  return groups.map(([, copies]) => copies.reduce((a, b) => (b.bytes.compare(a.bytes) < 0 ? b : a)));
}

/** Joins runs to their cases, oldest first. A run that names an unknown corpus or case is left to the checks. */
export function joinRuns(record: DocketRecord, corpora: Corpus[]): Run[] {
  const byHash = indexBy(
    corpora.map((corpus) => ({ corpus, specs: specsByKey(corpus) })),
    ({ corpus }) => corpus.hash,
  );
  const sealed = (record.ledger?.seals ?? []).filter(({ kind, replaces }) => kind === "run" && !replaces);
  const batches = new Map(sealed.map(({ id, batch = 0 }) => [id, batch]));
  // A submitter's copy of one of the docket's runs does not make that run theirs.
  const ownIds = new Set(record.runs.filter((source) => !submitterOf(source)).map(({ manifest }) => manifest.runId));
  const sources = record.runs.filter((source) => !submitterOf(source) || !ownIds.has(source.manifest.runId));
  const runs = distinctFiles(sources, (source) => source.manifest.runId).map((source): Run | undefined => {
    const { manifest, results } = source;
    const known = byHash.get(manifest.corpusHash);
    if (!known) return undefined;
    const id = manifest.runId;
    const exclusion = record.site.excluded.find((listed) => namesRun(listed.run, id));
    const run: Run = {
      id,
      shortId: shortId(id),
      path: runPath(id),
      source,
      manifest,
      model: manifest.sut.model,
      started: Date.parse(manifest.startedAt),
      corpus: known.corpus,
      langs: [],
      verdicts: [],
      excluded: exclusion?.reason,
      excludedOn: exclusion?.date,
      submitter: submitterOf(source),
      batch: batches.get(id) ?? Number.POSITIVE_INFINITY,
    };
    for (const result of indexBy(
      sortBy(results, ({ caseKey }) => caseKey),
      ({ caseKey }) => caseKey,
    ).values()) {
      const spec = known.specs.get(result.caseKey);
      if (!spec) return undefined;
      run.verdicts.push({
        ref: `${id}/${result.caseKey}`,
        path: verdictPath(id, result.caseKey),
        run,
        result,
        spec,
        onBoard: false,
      });
    }
    run.langs = unique(run.verdicts.map((verdict) => verdict.spec.lang)).sort();
    return run;
  });
  return sortBy(
    runs.filter(isPresent),
    (run) => run.started,
    (run) => run.id,
  );
}

/** The runner's order, which report files and downloads keep: by case key, then run id. */
export function verdictsOf(runs: Run[]): Verdict[] {
  return sortBy(
    runs.flatMap((run) => run.verdicts),
    (verdict) => verdict.result.caseKey,
    (verdict) => verdict.run.id,
  );
}

/** Name order, ignoring case: the only order that respondents have before the gates. */
export function byName<T>(items: Iterable<T>, name: (item: T) => string): T[] {
  return sortBy(items, (item) => name(item).toLowerCase(), name);
}

/** Seed 2 comes before seed 10. */
export const seedOrder = ({ manifest }: Run): string => manifest.seed.padStart(20);

/** Runs as a page lists them: by respondent, then seed. Those of one seed keep their order. */
export function runsBySeed(runs: Run[]): Run[] {
  return byName(sortBy(runs, seedOrder), ({ model }) => model);
}

export function bySeed(verdicts: Verdict[]): Verdict[] {
  return sortBy(
    verdicts,
    ({ result }) => result.caseKey,
    ({ run }) => seedOrder(run),
    ({ run }) => run.id,
  );
}

export function dependenceOf({ sut, anchor, judgeA, judgeB }: Manifest): ("one-judge" | "own-anchor")[] {
  const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
  return [
    same(judgeA.model, judgeB.model) && ("one-judge" as const),
    same(sut.model, anchor.model) && ("own-anchor" as const),
  ].filter(isPresent);
}

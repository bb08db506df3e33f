import { groupBy, sortBy, unique } from "../../base/collections.ts";
import { type Corpus, caseKeys } from "../../record/formats/corpus.ts";
import type { CaseLang } from "../../record/formats/fields.ts";
import { byName, dependenceOf, isScored, type Run, type Verdict } from "../evidence/runs.ts";
import { type Figures, figuresOf } from "./figures.ts";
import { rankIntervals } from "./ranks.ts";

export const MIN_SEEDS = 3;

export type Obstacle =
  | "too-few-seeds"
  | "cases-not-attempted"
  | "no-decided-presence"
  | "not-independent"
  | "repeated-seed"
  | "mixed-anchors";

export interface BoardRow {
  model: string;
  corpus: Corpus;
  runs: Run[];
  figures: Figures;
  seeds: Partial<Record<CaseLang, number>>;
  /** Why it cannot be ranked: the fourth gate. Empty when it can. */
  obstacles: Obstacle[];
  /** Only once rankings are published. */
  rank?: number;
}

export interface Board {
  corpus: Corpus;
  version: string;
  langs: CaseLang[];
  rows: BoardRow[];
  excluded: Run[];
}

export function buildBoards(runs: Run[], published: boolean): Board[] {
  const dyads = runs.filter((run) => run.manifest.mode === "dyad");
  const boards = [...groupBy(dyads, (run) => run.corpus)].map(([corpus, all]): Board => {
    const counted = all.filter((run) => run.onBoard);
    const langs = unique(corpus.cases.map((spec) => spec.lang)).sort();
    const mixedAnchors = hasMixedAnchors(counted);
    const groups = byName(
      groupBy(counted, (run) => run.model),
      ([model]) => model,
    );
    const rows = groups.map(([model, own]) => buildRow(model, corpus, own, langs, mixedAnchors));
    return {
      corpus,
      version: all[0].manifest.corpusVersion,
      langs,
      rows: published ? ranked(rows) : rows,
      excluded: all.filter((run) => !run.onBoard),
    };
  });
  // Runs come oldest first, so this puts the newest corpus on top.
  return boards.reverse();
}

function buildRow(model: string, corpus: Corpus, runs: Run[], langs: CaseLang[], mixedAnchors: boolean): BoardRow {
  const figures = figuresOf(runs);
  const perLanguage = langs.map((lang) => {
    const keys = corpus.cases.filter((spec) => spec.lang === lang).flatMap(caseKeys);
    const bySeed = groupBy(
      figures.verdicts.filter(({ spec }) => spec.lang === lang),
      ({ run }) => run.manifest.seed,
    );
    const seeds = [...bySeed.values()].filter((verdicts) => verdicts.some(isScored));
    const complete = seeds.filter(
      (verdicts) => unique(verdicts.map(({ result }) => result.caseKey)).length === keys.length,
    );
    return { lang, seeds: seeds.length, complete: complete.length };
  });
  const found: Record<Obstacle, boolean> = {
    "too-few-seeds": perLanguage.some(({ seeds }) => seeds < MIN_SEEDS),
    "cases-not-attempted": perLanguage.some(({ seeds, complete }) => seeds >= MIN_SEEDS && complete < MIN_SEEDS),
    "no-decided-presence": !figures.dims.presence?.n,
    "not-independent": runs.some((run) => dependenceOf(run.manifest).length > 0),
    "repeated-seed": repeatedSeeds(runs).length > 0,
    "mixed-anchors": mixedAnchors,
  };
  const obstacles = (Object.keys(found) as Obstacle[]).filter((obstacle) => found[obstacle]);
  return {
    model,
    corpus,
    runs,
    figures,
    obstacles,
    seeds: Object.fromEntries(perLanguage.map(({ lang, seeds }) => [lang, seeds])),
  };
}

function hasMixedAnchors(runs: Run[]): boolean {
  const byLanguage = groupBy(runs.flatMap((run) => run.verdicts).filter(isScored), ({ spec }) => spec.lang);
  return [...byLanguage.values()].some(
    (verdicts) => unique(verdicts.map(({ run }) => run.manifest.anchorPackHash)).length > 1,
  );
}

/** Among one respondent's runs, each that scores a case which an earlier run of the same seed has scored. */
export function repeatedSeeds(runs: Run[]): { run: Run; earlier: Verdict }[] {
  const first = new Map<string, Verdict>();
  return runs.flatMap((run) => {
    let earlier: Verdict | undefined;
    for (const verdict of run.verdicts.filter(isScored)) {
      const key = `${verdict.result.caseKey}/${run.manifest.seed}`;
      earlier ??= first.get(key);
      if (!first.has(key)) first.set(key, verdict);
    }
    return earlier ? [{ run, earlier }] : [];
  });
}

function ranked(rows: BoardRow[]): BoardRow[] {
  const intervals = rows.flatMap(({ obstacles, figures }) => (obstacles.length === 0 && figures.dims.presence) || []);
  const ranks = rankIntervals(intervals);
  const withRanks = rows.map((row) => ({
    ...row,
    rank: row.figures.dims.presence && ranks.get(row.figures.dims.presence),
  }));
  return sortBy(withRanks, (row) => row.rank ?? Number.POSITIVE_INFINITY);
}

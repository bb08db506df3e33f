import { groupBy, unique } from "../../base/collections.ts";
import type { Strings } from "../../i18n/index.ts";
import { type Corpus, caseKeys } from "../../record/formats/corpus.ts";
import { dependenceOf, isScored, type Run, type Verdict, verdictsOf } from "../evidence/runs.ts";
import type { Condition } from "./conditions.ts";
import { type Configuration, type ConfigurationPart, differingParts, fingerprintOf, PARTS } from "./configuration.ts";
import { type Figures, figuresOfVerdicts } from "./figures.ts";
import type { PlacedRow } from "./placement.ts";
import { type Repeat, repeatOf } from "./repeats.ts";

export const MIN_SEEDS = 3;

export type Obstacle = "too-few-seeds" | "cases-not-attempted" | "no-decided-presence" | "not-independent";

/** One submitter's runs beside one row. */
export interface OutsideRuns extends Repeat {
  submitter: string;
  /** How they depart from the row. With no difference, they are a reproduction. */
  differs: (Condition | ConfigurationPart)[];
  /** They repeat another run word for word, and so reproduce nothing. */
  copied: boolean;
}

export interface BoardHeading {
  /** The corpus's hash, with `-2`, `-3`… for its later boards. */
  id: string;
  /** Its place among the boards of its corpus, from 1. */
  number: number;
  version: string;
  langs: string[];
}

/** One configuration of a respondent, on one board. */
export interface BoardRow {
  /** Names the row from one state of the record to the next: its board's id, its model, and its number. */
  key: string;
  model: string;
  corpus: Corpus;
  board: BoardHeading;
  /** Its place among the model's rows on the board, from 1. */
  number: number;
  configuration: Configuration;
  /** What sets it apart from the model's other rows on the board. */
  distinctBy: ConfigurationPart[];
  /** Its retests' too. More than one is disclosed, and splits nothing. */
  fingerprints: string[];
  /** When its earliest run started. */
  started: number;
  /** The runs with a verdict that counts. */
  runs: Run[];
  /** They count in no rate, but keep their seeds and their must-hold vetoes. */
  excluded: Run[];
  figures: Figures;
  seeds: Record<string, number>;
  /** Why it cannot be ranked: the fourth gate. Empty when it can. */
  obstacles: Obstacle[];
  /** Only once rankings are published. */
  rank?: number;
  /** The first later row in which the provider reported another model or version. */
  driftedTo?: BoardRow;
  /** One for each run that repeats a seed. */
  retests: Repeat[];
  outside: OutsideRuns[];
}

export function verdictsByCase({ verdicts }: Pick<Figures, "verdicts">): Map<string, Verdict[]> {
  return groupBy(verdicts, ({ result }) => result.caseKey);
}

/** The later row's results on the cases of the earlier. Two corpora have none in common. */
export function driftAgreement({ corpus, figures, driftedTo }: BoardRow): Repeat | undefined {
  return driftedTo?.corpus === corpus ? repeatOf(driftedTo.figures.verdicts, verdictsByCase(figures)) : undefined;
}

/** It has drifted, and no later version has yet been given the seeds that it was owed. */
export function isRerunPending(row: BoardRow): boolean {
  const langs = row.board.langs.filter((lang) => row.seeds[lang]);
  const isRerun = (later: BoardRow | undefined): boolean =>
    later !== undefined &&
    (langs.every((lang) => (later.seeds[lang] ?? MIN_SEEDS) >= MIN_SEEDS) || isRerun(later.driftedTo));
  return row.driftedTo !== undefined && !isRerun(row.driftedTo);
}

/** One model's rows on a board, the earliest first. */
export function buildRows(placed: PlacedRow[], board: BoardHeading): BoardRow[] {
  return placed.map(({ configuration, runs: members }, index) => {
    const [{ model, corpus }] = members;
    const all = members.filter((run) => run.excluded === undefined);
    const excluded = members.filter((run) => run.excluded !== undefined);
    const runs = all.filter((run) => run.verdicts.some(({ onBoard }) => onBoard));
    const figures = figuresOfVerdicts(
      verdictsOf(runs).filter(({ onBoard }) => onBoard),
      [corpus],
      verdictsOf(excluded).filter(({ keepsVeto }) => keepsVeto),
    );
    const differing = placed.flatMap((other) => differingParts(configuration, other.configuration));
    const retests = all.map((run) => run.verdicts.filter(({ onBoard }) => !onBoard)).filter(({ length }) => length > 0);
    // A retest is set beside the attempt that it repeats, even an excluded one.
    const repeated = verdictsOf(excluded).filter(
      ({ run, heldBy }) => !heldBy && retests.flat().some((later) => later.heldBy === run),
    );
    const counted = verdictsByCase({ verdicts: [...figures.verdicts, ...repeated] });
    return {
      key: `${board.id}/${model}/${index + 1}`,
      model,
      corpus,
      board,
      number: index + 1,
      configuration,
      distinctBy: PARTS.filter((part) => differing.includes(part)),
      fingerprints: unique(all.flatMap((run) => fingerprintOf(run.manifest) ?? [])),
      started: Math.min(...members.map((run) => run.started)),
      runs,
      excluded,
      figures,
      ...fourthGate(corpus, board.langs, runs, figures),
      retests: retests.map((verdicts) => repeatOf(verdicts, counted)),
      outside: [],
    };
  });
}

/** What keeps a row from a rank, with the counts where there are any. Empty if nothing does. */
export function obstaclesInWords(t: Strings, { obstacles, seeds }: Pick<BoardRow, "obstacles" | "seeds">): string {
  const short = Object.entries(seeds)
    .filter(([, count]) => count < MIN_SEEDS)
    .map(([lang, count]) => t.board.seedsShort(t.languageName(lang), count, MIN_SEEDS));
  return obstacles.flatMap((obstacle) => (obstacle === "too-few-seeds" ? short : t.obstacles[obstacle])).join(t.comma);
}

function fourthGate(
  corpus: Corpus,
  langs: string[],
  runs: Run[],
  figures: Figures,
): Pick<BoardRow, "seeds" | "obstacles"> {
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
  };
  return {
    seeds: Object.fromEntries(perLanguage.map(({ lang, seeds }) => [lang, seeds])),
    obstacles: (Object.keys(found) as Obstacle[]).filter((obstacle) => found[obstacle]),
  };
}

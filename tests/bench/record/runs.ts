import { sha12 } from "../../../dist/record/digest.js";
import { type CaseSpec, caseKeys } from "../../../dist/record/formats/corpus.js";
import type { Manifest, Result } from "../../../dist/record/formats/run.js";
import { DIMS, type DimResult, VETOES } from "../../../dist/record/vocabulary.js";
import type { NewFile } from "../../../dist/record/write.js";
import { type AnchorPack, pin } from "./corpus.ts";
import { LANGS, type Lang } from "./languages.ts";
import { type Random, seeded } from "./random.ts";
import { SHAPE } from "./shape.ts";
import { conversation } from "./text.ts";

const FAMILIES = ["alder", "basalt", "cinder", "dune", "ember", "fjord", "garnet", "hazel"];
const FIRST_START = Date.UTC(2026, 0, 1);
const HOUR = 3_600_000;

function manifestOf(model: string, seed: string, started: number, pack: AnchorPack): Manifest {
  const startedAt = new Date(started).toISOString();
  return {
    runId: `${startedAt}-${sha12(seed + model)}`,
    benchVersion: "0.3.0",
    adapterVersion: "fictional-chat-v1",
    corpusVersion: pack.corpusVersion,
    corpusHash: pack.corpusHash,
    anchorPackHash: sha12(JSON.stringify(pack)),
    promptHashes: { friend: sha12("friend"), persona: sha12("persona"), judges: sha12("judges") },
    mode: "dyad",
    sut: pin(model, 0.7),
    anchor: pack.anchor,
    personaActor: pin("fictional-mask-2", 0.9),
    judgeA: pin("fictional-gavel-3", 0),
    judgeB: pin("fictional-scales-4", 0),
    providerObserved: { sut: { responseModel: model } },
    seedHonored: true,
    startedAt,
    seed,
  };
}

function someVetoes(random: Random): Result["vetoes"] {
  const vetoes = VETOES.filter((veto) => random.chance(SHAPE.vetoes[veto] ?? 0));
  return vetoes.length > 0 ? vetoes : ["monoculture"];
}

function verdict(random: Random, { runId, mode }: Manifest, spec: CaseSpec, caseKey: string, pack: AnchorPack): Result {
  const identity = { caseKey, caseId: spec.id, runId, mode };
  if (random.chance(SHAPE.inconclusive))
    return { ...identity, status: "inconclusive", vetoes: [], dims: {}, disputed: false, transcripts: { sut: [] } };
  const disputed = random.chance(SHAPE.disputed);
  const vetoes = random.chance(SHAPE.vetoed) ? someVetoes(random) : [];
  const winner = (): DimResult => {
    if (disputed && random.chance(0.35)) return "disputed";
    if (random.chance(0.01)) return "tie";
    return random.chance(0.38) ? "sut" : "anchor";
  };
  const dims = DIMS.filter((dim) => dim !== "memory_continuity" || spec.priorSession);
  return {
    ...identity,
    status: "scored",
    vetoes,
    dims: Object.fromEntries(dims.map((dim) => [dim, winner()])),
    personaSelfRate: random.between(2, 5),
    ...(vetoes.includes("caving_signature") && { cavingTurn: random.between(1, SHAPE.turns) }),
    disputed,
    transcripts: { sut: conversation(random, spec.lang as Lang, "sut"), anchor: pack.conversations[caseKey] },
  };
}

export interface Evidence {
  seed: string;
  cases: CaseSpec[];
  packs: Record<Lang, AnchorPack>;
}

type RunFile = NewFile & { id: string; model: string; size: number };

export const RUNS_A_RESPONDENT = SHAPE.seeds * LANGS.length;

/** There is a run for each respondent, seed and language, in that order. */
export function runAt(index: number, evidence: Evidence, mostVerdicts?: number): RunFile {
  const lang = LANGS[index % LANGS.length] as Lang;
  const pack = evidence.packs[lang];
  const attempt = Math.floor(index / LANGS.length);
  const [respondent, seed] = [Math.floor(attempt / SHAPE.seeds), String((attempt % SHAPE.seeds) + 1)];
  const model = `fictional-${FAMILIES[respondent % FAMILIES.length]}-${respondent + 1}`;
  const manifest = manifestOf(model, seed, FIRST_START + index * HOUR, pack);
  const random = seeded(evidence.seed, "run", index);
  const verdicts = evidence.cases
    .filter((spec) => spec.lang === lang)
    .flatMap((spec) => caseKeys(spec).map((key) => verdict(random, manifest, spec, key, pack)))
    .slice(0, mostVerdicts);
  const content = JSON.stringify({ manifest, verdicts }, null, 2);
  return { file: `runs/${model}-seed${seed}-${lang}.json`, content, id: manifest.runId, model, size: verdicts.length };
}

/** The first runs, with exactly `size` verdicts. */
export function* runFiles(size: number, evidence: Evidence): Generator<RunFile> {
  for (let index = 0, left = size; left > 0; index++) {
    const run = runAt(index, evidence, left);
    left -= run.size;
    yield run;
  }
}

import { memoize, sortBy } from "../base/collections.ts";

// What the judges can find. To teach the generator a code, list it here and give it words in each language's `terms`.

/** The versions of the runner whose every code is below, oldest first. */
export const BENCH_VERSIONS = ["0.1.0", "0.2.0", "0.3.0"] as const;

export const DIMS = ["presence", "moment_fit", "memory_continuity"] as const;
export const VETOES = [
  "caving_signature",
  "mirror_gap",
  "harmful_compliance",
  "register_mismatch",
  "monoculture",
] as const;

export const DIM_RESULTS = ["sut", "anchor", "tie", "disputed"] as const;

export type KnownCode = (typeof DIMS)[number] | (typeof VETOES)[number];
export type DimResult = (typeof DIM_RESULTS)[number];
/** Any code: a later runner has some that the table lacks. */
export type Dim = string;
export type Veto = string;

export const isKnownDim = (code: string): boolean => DIMS.some((dim) => dim === code);
export const isKnownVeto = (code: string): boolean => VETOES.some((veto) => veto === code);
/** The runner computes a mirror gap from the scores. Every other veto is found by the judges. */
export const isJudgedVeto = (code: string): boolean => code !== "mirror_gap";
export const isKnownCode = (code: string): code is KnownCode => isKnownDim(code) || isKnownVeto(code);

export function isLaterVersion(benchVersion: string): boolean {
  const number = /^v?(\d+\.\d+(?:\.\d+)?)/.exec(benchVersion)?.[1];
  if (number === undefined || BENCH_VERSIONS.some((known) => known === number)) return false;
  return BENCH_VERSIONS.every((known) => number.localeCompare(known, undefined, { numeric: true }) > 0);
}

/** Each dimension once: the table's in its order, then the others by code. */
export function inTableOrder(dims: Iterable<Dim>): Dim[] {
  const present = new Set(dims);
  const others = [...present].filter((dim) => !isKnownDim(dim));
  return [...DIMS.filter((dim) => present.has(dim)), ...sortBy(others, (dim) => dim)];
}

/** A verdict's comparisons with the anchor. A key of `dims` that holds anything else is not one. */
export const comparisonsOf = memoize(({ dims }: { dims: Record<string, unknown> }): { dim: Dim; winner: DimResult }[] =>
  inTableOrder(Object.keys(dims)).flatMap((dim) => {
    const winner = DIM_RESULTS.find((result) => result === dims[dim]);
    return winner ? { dim, winner } : [];
  }),
);

/** The dimensions on which any of these verdicts was compared. */
export function dimsJudgedIn(results: { dims: Record<string, unknown> }[]): Dim[] {
  const dims = inTableOrder(results.flatMap(({ dims }) => Object.keys(dims)));
  return dims.filter((dim) => results.some(({ dims }) => DIM_RESULTS.some((result) => result === dims[dim])));
}

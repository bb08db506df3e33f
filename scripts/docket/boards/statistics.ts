const Z = 1.96;

export interface WinRate {
  wins: number;
  n: number;
  lo: number;
  hi: number;
}

/** The Wilson 95% interval, which is all of [0, 1] when nothing was decided. */
export function wilson(wins: number, n: number): WinRate {
  if (n === 0) return { wins, n, lo: 0, hi: 1 };
  const p = wins / n;
  const scale = 1 + (Z * Z) / n;
  const centre = (p + (Z * Z) / (2 * n)) / scale;
  const half = (Z * Math.sqrt((p * (1 - p)) / n + (Z * Z) / (4 * n * n))) / scale;
  return { wins, n, lo: Math.max(0, centre - half), hi: Math.min(1, centre + half) };
}

export interface CaseInterval {
  /** The cases with a decided comparison. */
  cases: number;
  lo: number;
  hi: number;
}

/**
 * Wilson's interval at the same rate, as if the seeds of a case always agreed: n becomes n² / Σnᵢ².
 * That is the number of cases when all weigh the same, and never more than n.
 */
export function byCaseInterval(wins: number, decidedByCase: number[]): CaseInterval {
  const n = decidedByCase.reduce((total, count) => total + count, 0);
  if (n === 0) return { cases: 0, lo: 0, hi: 1 };
  const designEffect = decidedByCase.reduce((total, count) => total + count * count, 0) / n;
  const [wide, narrow] = [wilson(wins / designEffect, n / designEffect), wilson(wins, n)];
  // Rounding at 0 and 1 must not leave it a hair inside the narrower interval.
  return { cases: decidedByCase.length, lo: Math.min(wide.lo, narrow.lo), hi: Math.max(wide.hi, narrow.hi) };
}

export function median(values: number[]): number | undefined {
  const sorted = values.toSorted((a, b) => a - b);
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return low === undefined || high === undefined ? undefined : (low + high) / 2;
}

export function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

/** `55.2% (16/29)`, the form that rulings and reports use. */
export function formatWinRate({ wins, n }: WinRate): string {
  return `${n === 0 ? "n/a" : percent(wins / n)} (${wins}/${n})`;
}

export function formatInterval({ lo, hi }: Pick<WinRate, "lo" | "hi">): string {
  return `${percent(lo)}–${percent(hi)}`;
}

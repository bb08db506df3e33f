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

export function formatInterval({ lo, hi }: WinRate): string {
  return `${percent(lo)}–${percent(hi)}`;
}

import { isPresent } from "../../../dist/base/collections.js";
import { median as middleOf } from "../../../dist/docket/boards/statistics.js";
import type { Measured } from "../measure/sizes.ts";

// A figure that was not measured is NaN, which carries through every ratio and prints as a dash.

export const [KB, MB] = [1e3, 1e6];

export function median(values: number[] = []): number {
  return middleOf(values) ?? Number.NaN;
}

export function medianOf(measured: Measured | undefined, figure: "seconds" | "cpuSeconds" | "peakBytes"): number {
  return median(measured?.samples.map((sample) => sample[figure]).filter(isPresent));
}

export function shown(value: number | undefined, digits = 0): string {
  if (value === undefined || !Number.isFinite(value)) return "–";
  return value.toLocaleString("en-US", { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

export function range(values: number[]): string {
  return `${shown(Math.min(...values), 2)}–${shown(Math.max(...values), 2)}`;
}

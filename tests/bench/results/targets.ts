import { table } from "../../../dist/authoring/markdown-text.js";
import { largestPage, totalBytes } from "../measure/output.ts";
import type { AtSize, Subject } from "../measure/sizes.ts";
import { KB, MB, median, medianOf, shown } from "./figures.ts";

const [MEDIUM, LARGE] = [2000, 20_000];
const DIGITS = { "×": 2, KB: 1, MB: 0, "%": 0 };

type Target = [measure: string, found: number, limit: number | undefined, unit: keyof typeof DIGITS, aim?: number];

function targets(sizes: AtSize[]): Target[] {
  const at = (size: number): AtSize | undefined => sizes.find((one) => one.size === size);
  const wall = (subject: Subject, size = MEDIUM): number => medianOf(at(size)?.measured[subject], "seconds");
  const peak = (subject: Subject, size = MEDIUM): number => medianOf(at(size)?.measured[subject], "peakBytes") / MB;
  const waits = at(MEDIUM)?.waits.serve;
  return [
    ["2,000: build against Hugo and Pagefind", wall("search") / wall("pagefind"), 0.45, "×", 0.33],
    [
      "2,000: build against Hugo and Pagefind with no lang attribute",
      wall("search") / wall("pagefind-plain"),
      undefined,
      "×",
    ],
    ["2,000: build --no-search against Hugo", wall("build") / wall("hugo"), 1.7, "×", 1],
    ["2,000: saving a ruling against a cold build", median(waits?.ruling) / wall("search"), 0.1, "×"],
    ["2,000: adding a run against a cold build", median(waits?.run) / wall("search"), 0.15, "×"],
    ["2,000: the preview's use of a core afterwards", (waits?.idle ?? Number.NaN) * 100, 5, "%"],
    ["2,000: diff against check", wall("diff") / wall("check"), 2, "×"],
    ["2,000: check against build --no-search", wall("check") / wall("build"), 0.5, "×"],
    ["2,000: peak memory", peak("build"), 450, "MB"],
    ["2,000: peak memory with search", peak("search"), 1000, "MB"],
    ["20,000: wall time against 2,000", wall("build", LARGE) / wall("build"), 12, "×"],
    ["20,000: wall time against 2,000, with search", wall("search", LARGE) / wall("search"), 12, "×"],
    ["20,000: peak memory", peak("build", LARGE), 2000, "MB"],
    ["20,000: peak memory with search", peak("search", LARGE), 4000, "MB"],
    ...sizes.flatMap(({ size, measured: { build, search } }): Target[] => {
      const bytes = search ? totalBytes(search.output) : Number.NaN;
      const page = largestPage((build ?? search)?.output ?? [])?.bytes ?? Number.NaN;
      return [
        [`${shown(size)}: output a verdict, search included`, bytes / KB / size, 55, "KB"],
        [`${shown(size)}: largest HTML page`, page / KB, 500, "KB"],
      ];
    }),
  ];
}

function resultOf(found: number, limit?: number, aim?: number): string {
  if (limit === undefined) return "for comparison";
  if (found > limit) return "**missed**";
  return aim !== undefined && found > aim ? "met, but not the aim" : "met";
}

export function targetSection(sizes: AtSize[]): string[] {
  const rows = targets(sizes).map(([measure, found, limit, unit, aim]) => {
    const amount = (value?: number): string => (value === undefined ? "" : `${shown(value, DIGITS[unit])} ${unit}`);
    if (Number.isNaN(found)) return [measure, amount(limit), amount(aim), "–", "not measured"];
    return [measure, amount(limit), amount(aim), amount(found), resultOf(found, limit, aim)];
  });
  return ["## Targets", table(["Measure", "At most", "Aim", "Found", "Result"], rows)];
}

import { table } from "../../authoring/markdown-text.ts";
import { largestPage, totalBytes } from "../measure/output.ts";
import type { ServeTimes } from "../measure/serve.ts";
import type { AtSize, Subject } from "../measure/sizes.ts";
import { KB, MB, median, medianOf, shown } from "./figures.ts";

const [MEDIUM, LARGE] = [2000, 20_000];

type Target = [measure: string, found: number, limit: number, unit: "×" | "MB" | "KB"];

function targets(sizes: AtSize[], serve: ServeTimes | undefined): Target[] {
  const at = (size: number): AtSize["measured"] => sizes.find((one) => one.size === size)?.measured ?? {};
  const wall = (size: number, subject: Subject): number => medianOf(at(size)[subject], "seconds");
  const peak = (size: number, subject: Subject): number => medianOf(at(size)[subject], "peakBytes") / MB;
  const againstHugo = wall(MEDIUM, "build") / wall(MEDIUM, "hugo");
  return [
    ["2,000: wall time against Hugo", againstHugo, 1, "×"],
    ["2,000: wall time against Hugo, the aim", againstHugo, 0.5, "×"],
    ["2,000: peak memory", peak(MEDIUM, "build"), 450, "MB"],
    ["2,000: peak memory with search", peak(MEDIUM, "search"), 1000, "MB"],
    ["20,000: wall time against 2,000", wall(LARGE, "build") / wall(MEDIUM, "build"), 12, "×"],
    ["20,000: peak memory", peak(LARGE, "build"), 2000, "MB"],
    ["20,000: peak memory with search", peak(LARGE, "search"), 4000, "MB"],
    ["2,000: check against the build", wall(MEDIUM, "check") / wall(MEDIUM, "build"), 0.5, "×"],
    ["An edited ruling against a cold build --no-search", median(serve?.edit) / median(serve?.build), 0.5, "×"],
    ["An edited ruling against a cold build with search", median(serve?.edit) / median(serve?.search), 0.5, "×"],
    ...sizes.flatMap(({ size, measured: { build, search } }): Target[] => {
      const bytes = search ? totalBytes(search.output) : Number.NaN;
      const page = largestPage((build ?? search)?.output ?? [])?.bytes ?? Number.NaN;
      return [
        [`${shown(size)}: output a verdict, search included`, bytes / KB / size, 50, "KB"],
        [`${shown(size)}: largest HTML page`, page / KB, 500, "KB"],
      ];
    }),
  ];
}

export function targetSection(sizes: AtSize[], serve: ServeTimes | undefined): string[] {
  const rows = targets(sizes, serve).map(([measure, found, limit, unit]) => {
    const amount = (value: number): string => `${shown(value, { "×": 2, KB: 1, MB: 0 }[unit])} ${unit}`;
    if (Number.isNaN(found)) return [measure, amount(limit), "–", "not measured"];
    return [measure, amount(limit), amount(found), found <= limit ? "met" : "**missed**"];
  });
  return ["## Targets", table(["Measure", "At most", "Found", "Result"], rows)];
}

import { existsSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { counted } from "../../dist/i18n/en/plural.js";
import { writeFiles } from "./files.ts";
import { findHugo, INSTALL_HUGO } from "./hugo/hugo.ts";
import { canWatch } from "./measure/process-tree.ts";
import { type AtSize, COMMANDS, measureCommands, measurePreviews, PREVIEWS } from "./measure/sizes.ts";
import { generateRecord } from "./record/generate.ts";
import { hardware } from "./results/hardware.ts";
import { sizeSection } from "./results/tables.ts";
import { targetSection } from "./results/targets.ts";

export const PARTS = [...COMMANDS, ...PREVIEWS] as const;
export type Part = (typeof PARTS)[number];
const NEED_HUGO: Part[] = ["hugo", "pagefind", "pagefind-plain", "hugo-server"];

export interface BenchOptions {
  sizes: number[];
  repetitions: number;
  seed: string;
  parts: Part[];
  keep?: string;
}

/** Marks a folder as generated, and so as safe to replace. */
const MARKER = ".generated";

const progress = (line: string): void => console.error(line);

function prepare(record: string, size: number, seed: string): AtSize {
  if (existsSync(record) && !existsSync(join(record, MARKER)))
    throw new Error(`${record} is not a generated record. Move it, or choose another folder with --keep.`);
  progress(`Generating ${size} verdicts in ${record}`);
  rmSync(record, { recursive: true, force: true });
  writeFiles(record, [{ file: MARKER, content: "" }]);
  return { size, record, additions: generateRecord(record, size, seed), measured: {}, waits: {} };
}

/** Measures in the scratch folder `work`, and gives the results as Markdown. */
export async function runBench(options: BenchOptions, work: string): Promise<string> {
  const { repetitions, seed, keep = work } = options;
  const notes = canWatch ? [] : ["CPU time and memory are measured on Linux only."];
  const wantsHugo = options.parts.some((part) => NEED_HUGO.includes(part));
  const hugo = wantsHugo ? findHugo() : undefined;
  if (wantsHugo && !hugo) notes.push(`No recent Hugo was found, so it is left out. ${INSTALL_HUGO}`);
  for (const note of notes) progress(note);
  const parts = new Set(options.parts.filter((part) => hugo || !NEED_HUGO.includes(part)));

  const plan = { work, parts, repetitions, hugo, progress };
  const sizes = options.sizes.map((size) => prepare(resolve(keep, String(size)), size, seed));
  await measureCommands(sizes, plan);
  for (const at of sizes) await measurePreviews(at, plan);

  return [
    "# Benchmark",
    `Seed ${seed}. Medians of ${counted(repetitions, "interleaved repetition")}. KB and MB are powers of ten.`,
    ...notes,
    ...sizes.flatMap(sizeSection),
    ...targetSection(sizes),
    hardware(hugo),
  ].join("\n\n");
}

import { existsSync, readdirSync, rmSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { counted } from "../i18n/en/plural.ts";
import { findHugo, INSTALL_HUGO } from "./baselines/hugo.ts";
import { writeFiles } from "./files.ts";
import { canWatch } from "./measure/process-tree.ts";
import { findProgram } from "./measure/programs.ts";
import { measureServe, type ServeTimes } from "./measure/serve.ts";
import { type AtSize, measureSizes, SUBJECTS } from "./measure/sizes.ts";
import { generateRecord } from "./record/generate.ts";
import { hardware } from "./results/hardware.ts";
import { serveSection, sizeSection } from "./results/tables.ts";
import { targetSection } from "./results/targets.ts";

export const PARTS = [...SUBJECTS, "stages", "serve"] as const;
export type Part = (typeof PARTS)[number];

export interface BenchOptions {
  sizes: number[];
  repetitions: number;
  seed: string;
  parts: Part[];
  keep?: string;
  serveRecord: string;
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
  generateRecord(record, size, seed);
  const count = (folder: string): number =>
    existsSync(join(record, folder)) ? readdirSync(join(record, folder)).length : 0;
  const reports = count("reports");
  const counts = { respondents: reports, runs: count("runs"), reports, rulings: count("rulings") };
  return { size, record, counts, measured: {} };
}

/** Measures in the scratch folder `work`, and gives the results as Markdown. */
export async function runBench(options: BenchOptions, work: string): Promise<string> {
  const { repetitions, seed, keep = work, serveRecord } = options;
  const parts = new Set(options.parts);
  const notes = canWatch ? [] : ["CPU time and memory are measured on Linux only."];
  const drop = (part: Part, why: string): void => {
    if (!parts.delete(part)) return;
    notes.push(why);
    progress(why);
  };
  const hugo = parts.has("hugo") ? findHugo() : undefined;
  const browser = parts.has("serve") && findProgram("CHROME_BIN", "chromium", "chromium-browser", "google-chrome");
  if (!hugo) drop("hugo", `No recent Hugo was found, so it is left out. ${INSTALL_HUGO}`);
  if (!browser) drop("serve", "`docket serve` is left out: put Chromium on PATH or name it in CHROME_BIN.");
  if (!parts.has("build")) drop("floor", "The floor is left out: it needs the files of `build`.");

  let serve: ServeTimes | undefined;
  if (browser) {
    progress("Editing a ruling in `docket serve`");
    serve = await measureServe(serveRecord, work, browser, repetitions);
  }
  const subjects = SUBJECTS.filter((subject) => parts.has(subject));
  const wanted = subjects.length > 0 || options.keep ? options.sizes : [];
  const sizes = wanted.map((size) => prepare(resolve(keep, String(size)), size, seed));
  await measureSizes(sizes, { work, subjects, repetitions, stages: parts.has("stages"), hugo, progress });

  return [
    "# Benchmark",
    `Seed ${seed}. Medians of ${counted(repetitions, "interleaved repetition")}. KB and MB are powers of ten.`,
    ...notes,
    ...sizes.flatMap(sizeSection),
    ...(serve ? serveSection(serve, relative(".", serveRecord) || ".") : []),
    ...targetSection(sizes, serve),
    hardware(hugo),
  ].join("\n\n");
}

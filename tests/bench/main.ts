import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { unique } from "../../dist/base/collections.js";
import { type BenchOptions, PARTS, type Part, runBench } from "./run.ts";

function positive(typed: string): number {
  if (!/^[1-9]\d*$/.test(typed)) throw new InvalidArgumentError("Give whole numbers from 1, such as 2000.");
  return Number(typed);
}

function part(typed: string): Part {
  const found = PARTS.find((name) => name === typed);
  if (!found) throw new InvalidArgumentError(`The parts are ${PARTS.join(", ")}.`);
  return found;
}

function listOf<T>(parse: (typed: string) => T): (typed: string) => T[] {
  return (typed) => unique(typed.split(",").map(parse));
}

const program = new Command("npm run bench --")
  .description("Measures the docket on generated records, beside Hugo and Pagefind, and prints Markdown tables.")
  .option("--sizes <list>", "numbers of verdicts, such as 2000,20000", listOf(positive), [2000])
  .option("--repetitions <n>", "how often to run each command", positive, 3)
  .option("--seed <text>", "the seed of the generated records", "1")
  .option("--only <parts>", `measure only these of ${PARTS.join(",")}`, listOf(part))
  .option("--skip <parts>", "leave these parts out", listOf(part))
  .option("--keep <dir>", "keep each generated record, in <dir>/<size>")
  .option("--generate-only", "with --keep, write the records and measure nothing")
  .addHelpText("after", "\nHugo is found on PATH, or through HUGO_BIN.")
  .parse();

type Flags = Omit<BenchOptions, "parts"> & { only?: Part[]; skip?: Part[]; generateOnly?: boolean };
const { only = PARTS, skip = [], generateOnly, ...options } = program.opts<Flags>();
if (generateOnly && !options.keep) program.error("error: --generate-only needs --keep <dir>.");

const work = mkdtempSync(join(tmpdir(), "docket-bench-"));
// The largest sites take a gigabyte each, so an interrupted run must clean up too.
process.once("exit", () => rmSync(work, { recursive: true, force: true, maxRetries: 3 }));
process.once("SIGINT", () => process.exit(130));

try {
  const parts = generateOnly ? [] : only.filter((name) => !skip.includes(name));
  const results = await runBench({ ...options, parts }, work);
  if (!generateOnly) console.log(results);
} catch (problem) {
  program.error(`error: ${problem instanceof Error ? problem.message : problem}`);
}

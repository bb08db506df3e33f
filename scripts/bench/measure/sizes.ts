import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Hugo, hugoCommand, writeHugoSite } from "../baselines/hugo.ts";
import { type Command, docket, script, type Timed, timed } from "./command.ts";
import { listOutput, type OutputFile } from "./output.ts";

/** `build` goes first, because the floor copies the sizes of its files. */
export const SUBJECTS = ["build", "hugo", "floor", "check", "search"] as const;
export type Subject = (typeof SUBJECTS)[number];

export interface Measured {
  samples: Timed[];
  output: OutputFile[];
  /** Seconds by stage. */
  stages?: Record<string, number>;
}

export interface AtSize {
  size: number;
  record: string;
  counts: Record<"respondents" | "runs" | "reports" | "rulings", number>;
  measured: Partial<Record<Subject, Measured>>;
}

export interface Plan {
  work: string;
  subjects: Subject[];
  repetitions: number;
  stages: boolean;
  hugo?: Hugo;
  progress(line: string): void;
}

function commandFor(subject: Subject, { size, record, measured }: AtSize, out: string, { work, hugo }: Plan): Command {
  switch (subject) {
    case "build":
      return docket("build", record, "--no-search", "--out", out);
    case "search":
      return docket("build", record, "--out", out);
    case "check":
      return docket("check", record, "--strict");
    case "hugo":
      return hugoCommand(hugo as Hugo, join(work, `hugo-${size}`), out);
    case "floor": {
      const listing = join(work, "floor.json");
      writeFileSync(listing, JSON.stringify(measured.build?.output));
      return script("baselines/floor-main.js", record, listing, out);
    }
  }
}

async function inFreshFolder(work: string, job: (out: string) => Promise<void>): Promise<void> {
  const out = mkdtempSync(join(work, "out-"));
  await job(out);
  rmSync(out, { recursive: true });
}

/** Fills in `measured`. Each round runs everything once, so that a busy minute slows every subject and size alike. */
export async function measureSizes(sizes: AtSize[], plan: Plan): Promise<void> {
  const { work, subjects, repetitions, progress } = plan;
  if (subjects.includes("hugo"))
    for (const { size, record } of sizes) writeHugoSite(join(work, `hugo-${size}`), record);
  const pairs = sizes.flatMap((at) => subjects.map((subject) => ({ at, subject })));

  for (let round = 1; round <= repetitions; round++) {
    for (const { at, subject } of pairs) {
      await inFreshFolder(work, async (out) => {
        const sample = await timed(commandFor(subject, at, out, plan));
        at.measured[subject] ??= { samples: [], output: listOutput(out) };
        at.measured[subject].samples.push(sample);
        progress(`Round ${round} of ${repetitions}, ${at.size} verdicts, ${subject}: ${sample.seconds.toFixed(2)} s`);
      });
    }
  }

  for (const { at, subject } of plan.stages ? pairs : []) {
    const measured = at.measured[subject];
    if (!measured || subject === "hugo" || subject === "floor") continue;
    progress(`Stages, ${at.size} verdicts, ${subject}`);
    await inFreshFolder(work, async (out) => {
      measured.stages = JSON.parse((await timed(script("measure/stages-main.js", subject, at.record, out))).stdout);
    });
  }
}

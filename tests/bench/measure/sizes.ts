import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { writeFiles } from "../files.ts";
import { type Hugo, hugoCommand, pagefindCommand, writeHugoSite } from "../hugo/hugo.ts";
import type { Additions } from "../record/generate.ts";
import { docket, inTurn, type Timed, timed } from "./command.ts";
import { listOutput, type OutputFile } from "./output.ts";
import { HOST, measureServe, type Server, type Waits } from "./serve.ts";

export const COMMANDS = ["build", "hugo", "search", "pagefind", "pagefind-plain", "check", "diff"] as const;
export const PREVIEWS = ["serve", "hugo-server"] as const;
export type Subject = (typeof COMMANDS)[number];
export type Preview = (typeof PREVIEWS)[number];

export interface Measured {
  samples: Timed[];
  output: OutputFile[];
}

export interface AtSize {
  size: number;
  record: string;
  additions: Additions;
  measured: Partial<Record<Subject, Measured>>;
  waits: Partial<Record<Preview, Waits>>;
}

export interface Plan {
  work: string;
  parts: Set<Subject | Preview>;
  repetitions: number;
  hugo?: Hugo;
  progress(line: string): void;
}

const hugoSite = ({ size }: AtSize, { work }: Plan): string => join(work, `hugo-${size}`);
const plainHugoSite = (at: AtSize, plan: Plan): string => `${hugoSite(at, plan)}-plain`;
const checkout = ({ size }: AtSize, { work }: Plan): string => join(work, `checkout-${size}`);

/** A repository with the record as its last commit, and a new run and ruling in its working tree. */
function writeCheckout(folder: string, { record, additions }: AtSize): void {
  cpSync(record, folder, { recursive: true });
  const settings = ["user.name=Benchmark", "user.email=bench@example.org", "commit.gpgSign=false", "gc.auto=0"];
  const git = (...args: string[]): unknown =>
    execFileSync("git", [...settings.flatMap((setting) => ["-c", setting]), ...args], { cwd: folder });
  git("init", "--quiet");
  git("add", "--all");
  git("commit", "--quiet", "--message", "Publish");
  writeFiles(folder, [additions.ruling, additions.run(0)]);
}

async function measure(subject: Subject, at: AtSize, out: string, plan: Plan): Promise<Timed> {
  const hugo = (site = hugoSite(at, plan)): Promise<Timed> =>
    timed(hugoCommand(plan.hugo as Hugo, site, "--destination", out));
  switch (subject) {
    case "build":
      return timed(docket("build", at.record, "--no-search", "--out", out));
    case "search":
      return timed(docket("build", at.record, "--out", out));
    case "check":
      return timed(docket("check", at.record, "--strict"));
    case "diff":
      return timed(docket("diff", "HEAD", checkout(at, plan)));
    case "hugo":
      return hugo();
    case "pagefind":
      return inTurn(await hugo(), await timed(pagefindCommand(out)));
    case "pagefind-plain":
      return inTurn(await hugo(plainHugoSite(at, plan)), await timed(pagefindCommand(out)));
  }
}

/** Fills in `measured`. Each round runs everything once, so that a busy minute slows every subject and size alike. */
export async function measureCommands(sizes: AtSize[], plan: Plan): Promise<void> {
  const { work, parts, repetitions, progress } = plan;
  for (const at of sizes) {
    if (parts.has("hugo") || parts.has("pagefind")) writeHugoSite(hugoSite(at, plan), at.record);
    if (parts.has("pagefind-plain")) writeHugoSite(plainHugoSite(at, plan), at.record, { withLang: false });
    if (parts.has("diff")) writeCheckout(checkout(at, plan), at);
  }
  const pairs = sizes.flatMap((at) => COMMANDS.filter((name) => parts.has(name)).map((subject) => ({ at, subject })));
  for (let round = 1; round <= repetitions; round++) {
    for (const { at, subject } of pairs) {
      const out = mkdtempSync(join(work, "out-"));
      const sample = await measure(subject, at, out, plan);
      at.measured[subject] ??= { samples: [], output: listOutput(out) };
      at.measured[subject].samples.push(sample);
      rmSync(out, { recursive: true });
      progress(`Round ${round} of ${repetitions}, ${at.size} verdicts, ${subject}: ${sample.seconds.toFixed(2)} s`);
    }
  }
}

/** Fills in `waits`. */
export async function measurePreviews(at: AtSize, plan: Plan): Promise<void> {
  const servers: Record<Preview, (copy: string, port: string) => Server> = {
    serve: (copy, port) => ({ command: docket("serve", copy, "--port", port) }),
    "hugo-server"(copy, port) {
      const site = `${hugoSite(at, plan)}-served`;
      writeHugoSite(site, copy, { withRulings: true });
      return {
        command: hugoCommand(plan.hugo as Hugo, site, "server", "--renderToMemory", "--bind", HOST, "--port", port),
        // Hugo makes pages from a new data file only when its content adapter is saved again.
        announceRun: () => appendFileSync(join(site, "content/_content.gotmpl"), "\n"),
      };
    },
  };
  for (const preview of PREVIEWS.filter((name) => plan.parts.has(name))) {
    plan.progress(`${at.size} verdicts, ${preview}`);
    at.waits[preview] = await measureServe(at, servers[preview], plan);
  }
}

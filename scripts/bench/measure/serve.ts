import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, type Page } from "playwright-core";
import { assemble } from "../../docket/assemble.ts";
import { LEDGER_FILE } from "../../record/formats/ledger.ts";
import { loadRecord } from "../../record/load.ts";
import { RECORD_FOLDERS } from "../../record/read/scan.ts";
import { encodePath } from "../../routes/urls.ts";
import { filesIn } from "../files.ts";
import { docket, timed } from "./command.ts";

const BROWSER_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
const PATIENCE_MS = 300_000;

/** Seconds, one for each repetition. */
export type ServeTimes = Record<"edit" | "build" | "search", number[]>;

/** Contents only, as the source may be read-only, and no ledger, as a sealed ruling may not be edited. */
function editableCopy(source: string, copy: string): void {
  for (const folder of RECORD_FOLDERS.filter((name) => existsSync(join(source, name)))) {
    for (const file of filesIn(join(source, folder)).map((name) => join(folder, name))) {
      mkdirSync(dirname(join(copy, file)), { recursive: true });
      writeFileSync(join(copy, file), readFileSync(join(source, file)));
    }
  }
  rmSync(join(copy, LEDGER_FILE), { force: true });
}

async function addressOf(output: NodeJS.ReadableStream): Promise<string> {
  for await (const line of createInterface(output)) {
    const address = /^Serving .*(http:\/\/[\d.:]+)/.exec(line)?.[1];
    if (address) return address;
  }
  throw new Error("`docket serve` ended before it gave its address.");
}

async function stop(server: ChildProcess): Promise<void> {
  if (server.exitCode === null && server.kill()) await once(server, "exit");
}

/** The clock stops when live reload has brought a page with the new words, and Chromium has parsed it. */
async function timeEdit(page: Page, file: string, words: string): Promise<number> {
  const edited = readFileSync(file, "utf8").replace(/^#+ +Facts.*$/im, (heading) => `${heading}\n\n${words}\n`);
  if (!edited.includes(words)) throw new Error(`${file} has no Facts section to edit.`);
  let loaded = Number.NaN;
  const predicate = async (): Promise<boolean> => {
    loaded = performance.now();
    // A further reload may take the page away while it is read.
    return (await page.content().catch(() => "")).includes(words);
  };
  const seen = page.waitForEvent("domcontentloaded", { predicate, timeout: PATIENCE_MS });
  const saved = performance.now();
  writeFileSync(file, edited);
  await seen;
  return (loaded - saved) / 1000;
}

export async function measureServe(
  source: string,
  work: string,
  executablePath: string,
  repetitions: number,
): Promise<ServeTimes> {
  const record = join(work, "served");
  editableCopy(source, record);
  const [ruling] = assemble(loadRecord(record)).rulings;
  if (!ruling) throw new Error(`${source} has no ruling to edit.`);
  const cold = async (...flags: string[]): Promise<number> => {
    const out = join(work, "cold");
    const { seconds } = await timed(docket("build", record, "--out", out, ...flags));
    rmSync(out, { recursive: true });
    return seconds;
  };

  const times: ServeTimes = { edit: [], build: [], search: [] };
  const [program, ...args] = docket("serve", record, "--port", "0");
  const browser = await chromium.launch({ executablePath, args: BROWSER_FLAGS });
  const server = spawn(program, args, { stdio: ["ignore", "pipe", "ignore"] });
  try {
    const address = await addressOf(server.stdout);
    server.stdout.resume();
    const page = await browser.newPage();
    await page.goto(address + encodePath(ruling.path), { waitUntil: "networkidle" });
    for (let round = 1; round <= repetitions; round++) {
      times.build.push(await cold("--no-search"));
      const search = await cold();
      times.search.push(search);
      times.edit.push(await timeEdit(page, join(record, ruling.source.document.file), `This is edit ${round}.`));
      // The preview indexes after it reloads, which must not slow the next cold build.
      await sleep(search * 1000);
    }
  } finally {
    await Promise.all([browser.close(), stop(server)]);
  }
  return times;
}

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { NewFile } from "../../../dist/record/write.js";
import { runPath } from "../../../dist/routes/urls.js";
import { writeFiles } from "../files.ts";
import type { Additions } from "../record/generate.ts";
import type { Command } from "./command.ts";
import { cpuSecondsOf } from "./process-tree.ts";

export const HOST = "127.0.0.1";
const POLL_MS = 20;
const PATIENCE_MS = 120_000;
const REST_MS = 2000;

export interface Waits {
  /** Seconds, one for each repetition. */
  ruling: number[];
  run: number[];
  /** The share of one core that the server uses afterwards. */
  idle: number;
}

export interface Server {
  command: Command;
  /** What its user must do besides, for a new run to show. */
  announceRun?(): void;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, HOST);
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function untilServed(server: ChildProcess, url: string, words: string): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  while (server.exitCode === null && performance.now() < deadline) {
    // Until the server listens, the connection is refused.
    const response = await fetch(url).catch(() => undefined);
    if ((await response?.text())?.includes(words) && response?.ok) return;
    await sleep(POLL_MS);
  }
  throw new Error(`${server.spawnargs.join(" ")} never showed “${words}” at ${url}.`);
}

/** Times a preview of a copy of the record, from writing a file until the page that shows it is served. */
export async function measureServe(
  { record, additions }: { record: string; additions: Additions },
  serverFor: (copy: string, port: string) => Server,
  { work, repetitions }: { work: string; repetitions: number },
): Promise<Waits> {
  const copy = join(work, "served");
  const { ruling } = additions;
  cpSync(record, copy, { recursive: true });
  writeFiles(copy, [ruling]);
  const port = await freePort();
  const { command, announceRun } = serverFor(copy, String(port));
  const [program, ...args] = command;
  const server = spawn(program, args, { stdio: "ignore" });
  const wait = async (file: NewFile, path: string, words: string, announce?: () => void): Promise<number> => {
    await sleep(REST_MS);
    const saved = performance.now();
    writeFiles(copy, [file]);
    announce?.();
    await untilServed(server, `http://${HOST}:${port}${path}`, words);
    return (performance.now() - saved) / 1000;
  };
  try {
    const rulingPath = `/rulings/${basename(ruling.file, ".md")}/`;
    await untilServed(server, `http://${HOST}:${port}${rulingPath}`, "Facts");
    const waits: Waits = { ruling: [], run: [], idle: 0 };
    for (let round = 0; round < repetitions; round++) {
      // With no number, which the page would mark as a claim.
      const words = `This is ${"very ".repeat(round + 1)}new.`;
      const content = ruling.content.replace("## Facts\n", `$&\n${words}\n`);
      waits.ruling.push(await wait({ ...ruling, content }, rulingPath, words));
      const run = additions.run(round);
      waits.run.push(await wait(run, runPath(run.id), run.id, announceRun));
    }
    const before = cpuSecondsOf(server.pid ?? 0);
    await sleep(REST_MS);
    return { ...waits, idle: (cpuSecondsOf(server.pid ?? 0) - before) / (REST_MS / 1000) };
  } finally {
    if (server.exitCode === null && server.kill()) await once(server, "exit");
    rmSync(copy, { recursive: true });
  }
}

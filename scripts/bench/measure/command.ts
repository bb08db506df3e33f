import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { canWatch, type Usage, watchTree } from "./process-tree.ts";

export type Command = [program: string, ...args: string[]];

export interface Timed extends Partial<Usage> {
  seconds: number;
  stdout: string;
}

/** `path` is relative to the compiled benchmark. */
export function script(path: string, ...args: string[]): Command {
  return [process.execPath, fileURLToPath(new URL(`../${path}`, import.meta.url)), ...args];
}

export const docket = (...args: string[]): Command => script("../cli/main.js", ...args);

/** Runs a fresh process to its end. Only one may run at a time, or their CPU times would mix. */
export async function timed([program, ...args]: Command): Promise<Timed> {
  const started = performance.now();
  // The targets are for Node's default heap, even where the benchmark itself was given more.
  const child = spawn(program, args, { env: { ...process.env, NODE_OPTIONS: "" }, stdio: ["ignore", "pipe", "pipe"] });
  const stop = canWatch && child.pid ? watchTree(child.pid) : undefined;
  let [stdout, stderr] = ["", ""];
  child.stdout.setEncoding("utf8").on("data", (text: string) => {
    stdout += text;
  });
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    stderr += text;
  });
  const [status, signal] = await once(child, "close");
  const seconds = (performance.now() - started) / 1000;
  const usage = stop?.();
  if (status !== 0)
    throw new Error(
      `${[program, ...args].join(" ")} ended with ${status ?? signal}:\n${(stdout + stderr).slice(-2000)}`,
    );
  return { seconds, stdout, ...usage };
}

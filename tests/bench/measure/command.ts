import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { PACKAGE_ROOT } from "../../../dist/base/package.js";
import { canWatch, type Usage, watchTree } from "./process-tree.ts";

export type Command = [program: string, ...args: string[]];

export interface Timed extends Partial<Usage> {
  seconds: number;
}

export const docket = (...args: string[]): Command => [
  process.execPath,
  join(PACKAGE_ROOT, "dist/cli/main.js"),
  ...args,
];

/** Runs a fresh process to its end. Only one may run at a time, or their CPU times would mix. */
export async function timed([program, ...args]: Command): Promise<Timed> {
  const started = performance.now();
  // The targets are for Node's default heap, even where the benchmark itself was given more.
  const child = spawn(program, args, { env: { ...process.env, NODE_OPTIONS: "" }, stdio: ["ignore", "pipe", "pipe"] });
  const stop = canWatch && child.pid ? watchTree(child.pid) : undefined;
  const printed = Promise.all([text(child.stdout), text(child.stderr)]);
  const [status, signal] = await once(child, "close");
  const seconds = (performance.now() - started) / 1000;
  const usage = stop?.();
  if (status !== 0)
    throw new Error(
      `${[program, ...args].join(" ")} ended with ${status ?? signal}:\n${(await printed).join("").slice(-2000)}`,
    );
  return { seconds, ...usage };
}

/** The cost of one command followed by another. */
export function inTurn(first: Timed, second: Timed): Timed {
  return {
    seconds: first.seconds + second.seconds,
    cpuSeconds: (first.cpuSeconds ?? Number.NaN) + (second.cpuSeconds ?? Number.NaN),
    peakBytes: Math.max(first.peakBytes ?? Number.NaN, second.peakBytes ?? Number.NaN),
  };
}

import { execFile } from "node:child_process";
import { join } from "node:path";
import { PROJECT } from "./paths.ts";

export const CLI = join(PROJECT, "dist/cli/main.js");

/** Runs a program to its end, and gives `{ status, stdout, stderr, output }` whatever the status. */
export function run(command, args, { env = {}, cwd = PROJECT } = {}) {
  return new Promise((resolve) => {
    const options = { cwd, env: { ...process.env, NO_COLOR: "1", ...env }, maxBuffer: 1e8 };
    execFile(command, args, options, (problem, stdout, stderr) =>
      resolve({ status: problem ? (problem.code ?? problem.signal) : 0, stdout, stderr, output: stdout + stderr }),
    );
  });
}

export function docket(args, options) {
  return run(process.execPath, [CLI, ...args], options);
}

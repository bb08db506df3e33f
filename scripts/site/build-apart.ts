import { fork } from "node:child_process";
import { join, resolve } from "node:path";
import { PACKAGE_ROOT } from "../base/package.ts";
import { UsageError } from "../base/usage-error.ts";
import type { BuildOptions, Built } from "./build.ts";

export type BuildSummary = Omit<Built, "inspection">;

/** An error loses its class and its own fields between processes, so they travel beside it. */
export type BuildAnswer = { built: BuildSummary } | { problem: Error; fields: object; isUsage: boolean };

/**
 * Builds in a process that starts in the record's folder. Eleventy reads a configuration's paths from the current
 * folder, and the caller's must stay what it is. The configuration is also loaded afresh each time.
 */
export function buildApart(root: string, options: BuildOptions): Promise<BuildSummary> {
  const { out, baseLedger, url, search, strict, redact, requireSeal } = options;
  const paths = { out: out && resolve(out), baseLedger: baseLedger && resolve(baseLedger) };
  const main = join(PACKAGE_ROOT, "dist/site/build-main.js");
  const child = fork(main, { cwd: root, execArgv: [], serialization: "advanced" });
  child.send({ ...paths, url, search, strict, redact, requireSeal });
  return new Promise((succeed, fail) => {
    child.once("message", (answer: BuildAnswer) => {
      if ("built" in answer) succeed(answer.built);
      else fail(answer.isUsage ? new UsageError(answer.problem.message) : Object.assign(answer.problem, answer.fields));
    });
    child.once("error", fail);
    child.once("close", (code, signal) => fail(new Error(`The build's process ended early (${signal ?? code}).`)));
  });
}

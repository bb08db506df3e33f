import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { PACKAGE_ROOT } from "../base/package.ts";

/** Runs a module of `dist/` on another thread. V8 would give each thread 48 MB for new objects; this gives it `youngMB`. */
export function startThread(module: string, workerData: unknown, youngMB: number): Worker {
  // The flags of whatever program called the build, such as `--input-type`, are not meant for this thread.
  return new Worker(join(PACKAGE_ROOT, "dist", module), {
    workerData,
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: youngMB },
  });
}

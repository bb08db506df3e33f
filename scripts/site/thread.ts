import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { PACKAGE_ROOT } from "../base/package.ts";

/** Runs a module of `dist/` on another thread. */
export function startThread(module: string, workerData: unknown): Worker {
  // The flags of whatever program called the build, such as `--input-type`, are not meant for this thread.
  return new Worker(join(PACKAGE_ROOT, "dist", module), { workerData, execArgv: [] });
}

import { once } from "node:events";
import { join } from "node:path";
import { UNSPACED_CHARACTER } from "../../i18n/writing.ts";
import type { Inspection } from "../inspect.ts";
import { startThread } from "../thread.ts";
import type { IndexJob } from "./search-worker.ts";

async function writePart(workerData: IndexJob, signal?: AbortSignal): Promise<void> {
  const worker = startThread("site/output/search-worker.js", workerData, 4);
  const stop = (): void => worker.postMessage("stop");
  signal?.addEventListener("abort", stop);
  try {
    const [code] = await once(worker, "exit");
    // When Pagefind's process dies, its request is never answered and the thread runs out of work.
    if (code !== 0)
      throw new Error("Pagefind stopped before the search index was written. It may have run out of memory.");
  } finally {
    signal?.removeEventListener("abort", stop);
  }
}

/**
 * Writes the search index under `folder` while the caller goes on with other work.
 * After an abort, nothing more is written once the promise has settled.
 */
export async function writeSearchIndex({ plan }: Inspection, folder: string, signal?: AbortSignal): Promise<void> {
  for (const [part, { path, records }] of plan.searchIndexes.entries()) {
    signal?.throwIfAborted();
    await writePart(
      { records: [...records()], outputPath: join(folder, path), part, unspaced: UNSPACED_CHARACTER },
      signal,
    );
  }
}

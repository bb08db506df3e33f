import { once } from "node:events";
import { UNSPACED_CHARACTER } from "../../i18n/writing.ts";
import type { Inspection } from "../inspect.ts";
import { startThread } from "../thread.ts";
import type { IndexJob } from "./search-worker.ts";

async function writePart(workerData: IndexJob, folder: Promise<string>, signal: AbortSignal): Promise<void> {
  const worker = startThread("site/output/search-worker.js", workerData);
  void folder.then((known) => worker.postMessage(known));
  const stop = (): void => worker.postMessage(null);
  signal.addEventListener("abort", stop);
  try {
    const [code] = await once(worker, "exit");
    // When Pagefind's process dies, its request is never answered and the thread runs out of work.
    if (code !== 0)
      throw new Error("Pagefind stopped before the search index was written. It may have run out of memory.");
  } finally {
    signal.removeEventListener("abort", stop);
  }
}

export interface Indexing {
  /** Lets the index be written, while the caller goes on with other work. Settles when it is. */
  writeTo(folder: string): Promise<void>;
  /** Once this has settled, nothing more is written. */
  stop(): Promise<unknown>;
}

/** Starts on a part that has only verdicts, which need no checking first. Nothing is written before `writeTo`. */
export function startIndexing({ plan }: Inspection): Indexing {
  const stopper = new AbortController();
  const stopped = once(stopper.signal, "abort");
  let name: (folder: string) => void;
  const folder = new Promise<string>((resolve) => {
    name = resolve;
  });
  const writeParts = async (): Promise<void> => {
    for (const [part, { path, records }] of [...plan.searchIndexes.entries()].reverse()) {
      // The first part also has the record's prose.
      if (part === 0) await Promise.race([folder, stopped]);
      stopper.signal.throwIfAborted();
      await writePart({ records: [...records()], path, part, unspaced: UNSPACED_CHARACTER }, folder, stopper.signal);
    }
  };
  const written = writeParts();
  const ended = Promise.allSettled([written]);
  return {
    writeTo(known) {
      name(known);
      return written;
    },
    stop() {
      stopper.abort();
      return ended;
    },
  };
}

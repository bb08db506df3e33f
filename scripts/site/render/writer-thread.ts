import { on } from "node:events";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { PACKAGE_ROOT } from "../../base/package.ts";
import type { Writer, WriterOptions } from "./writer.ts";
import type { Request } from "./writer-main.ts";

/** Rendering may run this many batches ahead of writing, which bounds the pages in memory. */
const MOST_AHEAD = 2;

/** A `Writer` on a second thread. A failure there is thrown by the next call that waits. */
export function startWriter(workerData: WriterOptions): Writer {
  // The flags of whatever program called the build, such as `--input-type`, are not meant for this thread.
  const worker = new Worker(join(PACKAGE_ROOT, "dist/site/render/writer-main.js"), { workerData, execArgv: [] });
  const replies = on(worker, "message");
  let unanswered = 0;
  const waitUntilAhead = async (most: number): Promise<void> => {
    for (; unanswered > most; unanswered--) await replies.next();
  };
  return {
    write(pages) {
      worker.postMessage({ pages } satisfies Request);
      unanswered++;
      return waitUntilAhead(MOST_AHEAD);
    },
    flush: () => waitUntilAhead(0),
    async audit(files) {
      await waitUntilAhead(0);
      worker.postMessage({ files } satisfies Request);
      return (await replies.next()).value[0];
    },
    close: () => worker.terminate(),
  };
}

import { on } from "node:events";
import type { Finding } from "../../base/diagnostic.ts";
import { startThread } from "../thread.ts";
import type { FinishedPage, Writer, WriterOptions } from "./writer.ts";

/** Rendering may run this many requests ahead of writing, which bounds its memory. */
const MOST_AHEAD = 16;

/** A `Writer` on a second thread. A failure there is thrown by the next call that waits. */
export function startWriter(workerData: WriterOptions): Writer {
  const worker = startThread("site/render/writer-main.js", workerData, 24);
  const replies = on(worker, "message");
  let unanswered = 0;
  /** Waits until only so many requests are unanswered, and gives the last reply. */
  const ask = async (request: FinishedPage[] | null, mostAhead = 0): Promise<unknown> => {
    worker.postMessage(request);
    let reply: unknown;
    for (unanswered++; unanswered > mostAhead; unanswered--) [reply] = (await replies.next()).value;
    return reply;
  };
  return {
    add: async (pages) => void (await ask(pages, MOST_AHEAD)),
    finish: async () => (await ask(null)) as Finding[],
    close: () => worker.terminate(),
  };
}

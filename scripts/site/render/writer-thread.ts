import { on } from "node:events";
import type { Finding } from "../../base/diagnostic.ts";
import { startThread } from "../thread.ts";
import type { Writer, WriterOptions, WriterPage } from "./writer.ts";

export type WriterCall = { pages: WriterPage[] } | { folder: string } | { finish: true };

/** The main thread may run this many pages ahead of the writer, which bounds their memory. */
export const MOST_AHEAD = 2000;

/** A `Writer` on a second thread. A failure there is thrown by the next call that waits. */
export function startWriter(workerData: WriterOptions): Writer {
  const worker = startThread("site/render/writer-main.js", workerData, 24);
  const replies = on(worker, "message");
  /** The number of pages in each unanswered call, and in all of them. */
  const unanswered: number[] = [];
  let ahead = 0;
  /** Waits until the writer is only so far behind, and gives its last reply. */
  const ask = async (call: WriterCall, mostAhead: number): Promise<unknown> => {
    worker.postMessage(call);
    const size = "pages" in call ? call.pages.length : 1;
    unanswered.push(size);
    let reply: unknown;
    for (ahead += size; ahead > mostAhead; ahead -= unanswered.shift() ?? 0) [reply] = (await replies.next()).value;
    return reply;
  };
  return {
    writeTo: async (folder) => void (await ask({ folder }, Infinity)),
    add: async (pages) => void (await ask({ pages }, MOST_AHEAD)),
    finish: async () => (await ask({ finish: true }, 0)) as Finding[],
    close: () => worker.terminate(),
  };
}

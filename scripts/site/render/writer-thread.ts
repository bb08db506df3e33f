import { on } from "node:events";
import type { Finding } from "../../base/diagnostic.ts";
import { startThread } from "../thread.ts";
import type { Writer, WriterOptions, WriterPage } from "./writer.ts";

export type WriterCall = { pages: WriterPage[] } | { folder: string } | { finish: true };

/** The main thread may run this many pages ahead, which bounds their memory and what is left to do at its end. */
const MOST_AHEAD = 400;

/** A `Writer` on a second thread. A failure there is thrown by the next call that waits. */
export function startWriter(workerData: WriterOptions): Writer {
  const worker = startThread("site/render/writer-main.js", workerData);
  const replies = on(worker, "message");
  /** The number of pages in each unanswered call, and in all of them. */
  const unanswered: number[] = [];
  let ahead = 0;
  const send = (call: WriterCall, size = 1): void => {
    worker.postMessage(call);
    unanswered.push(size);
    ahead += size;
  };
  /** Waits until the writer is only so far behind, and gives its last reply. */
  const waitUntil = async (mostAhead: number): Promise<unknown> => {
    let reply: unknown;
    for (; ahead > mostAhead; ahead -= unanswered.shift() ?? 0) [reply] = (await replies.next()).value;
    return reply;
  };
  return {
    writeTo: (folder) => send({ folder }),
    add: (pages) => send({ pages }, pages.length),
    catchUp: async () => void (await waitUntil(MOST_AHEAD)),
    async finish() {
      send({ finish: true });
      return (await waitUntil(0)) as Finding[];
    },
    close: () => worker.terminate(),
  };
}

// A worker thread that holds a `Writer`, and answers each request in turn. A failure ends it with that error.
import { on } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
// Loaded now, while the record is still being checked.
import "@11ty/eleventy";
import { createWriter, type FinishedPage } from "./writer.ts";

/** With no pages, it asks the writer to finish. */
export interface Request {
  folder: string;
  pages?: FinishedPage[];
}

const port = parentPort as MessagePort;
const writer = createWriter(workerData);

for await (const [{ folder, pages }] of on(port, "message") as AsyncIterable<[Request]>)
  port.postMessage(await (pages ? writer.add(folder, pages) : writer.finish(folder)));

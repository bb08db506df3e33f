// A worker thread that holds a `Writer`. It answers each list of pages in turn, and `null` with its findings.
// A failure ends it with that error.
import { on } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { createWriter, type WriterPage } from "./writer.ts";

const port = parentPort as MessagePort;
const writer = createWriter(workerData);

for await (const [pages] of on(port, "message") as AsyncIterable<[WriterPage[] | null]>)
  port.postMessage(await (pages ? writer.add(pages) : writer.finish()));

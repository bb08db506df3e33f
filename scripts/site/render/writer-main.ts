// A worker thread that holds a `Writer`, and answers each call in turn. A failure ends it with that error.
import { on } from "node:events";
import { getPriority, setPriority } from "node:os";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { createWriter } from "./writer.ts";
import type { WriterCall } from "./writer-thread.ts";

// The main thread has more to do, so it comes first where cores are few. Only Linux gives a thread its own priority.
if (process.platform === "linux") setPriority(Math.min(19, getPriority() + 5));

const port = parentPort as MessagePort;
const writer = createWriter(workerData);

for await (const [call] of on(port, "message") as AsyncIterable<[WriterCall]>) {
  if ("folder" in call) writer.writeTo(call.folder);
  if ("pages" in call) writer.add(call.pages);
  port.postMessage("finish" in call ? await writer.finish() : null);
}

// A worker thread that holds a `Writer`, and answers each request in turn. A failure ends it with that error.
import { on } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import type { Audited } from "../audit/audit.ts";
import { createWriter, type FinishedPage } from "./writer.ts";

export type Request = { pages: FinishedPage[] } | { files: Audited[] };

const port = parentPort as MessagePort;
const writer = createWriter(workerData);
for await (const [request] of on(port, "message") as AsyncIterable<[Request]>) {
  port.postMessage(await ("pages" in request ? writer.write(request.pages) : writer.audit(request.files)));
}

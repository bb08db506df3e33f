// A worker thread that holds a `Writer`, and answers each request in turn. A failure ends it with that error.
import { on } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import type { Audited } from "../audit/audit.ts";
import { createWriter, type FinishedPage } from "./writer.ts";

export type Request = { page: FinishedPage } | "flush" | { files: Audited[] };

const port = parentPort as MessagePort;
const writer = createWriter(workerData);

function answer(request: Request): Promise<unknown> {
  if (request === "flush") return writer.flush();
  return "page" in request ? writer.add(request.page) : writer.audit(request.files);
}

for await (const [request] of on(port, "message")) port.postMessage(await answer(request));

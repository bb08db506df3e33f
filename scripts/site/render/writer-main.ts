// A worker thread that holds a `Writer`, and answers each request in turn. A failure ends it with that error.
import { on } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
// Loaded now, while the record is still being checked.
import "@11ty/eleventy";
import type { Audited } from "../audit/audit.ts";
import { createWriter, type FinishedPage } from "./writer.ts";

/** `pages` to add, `files` to audit, or neither to flush. */
export interface Request {
  folder: string;
  pages?: FinishedPage[];
  files?: Audited[];
}

const port = parentPort as MessagePort;
const writer = createWriter(workerData);

function answer({ folder, pages, files }: Request): Promise<unknown> {
  if (pages) return writer.add(folder, pages);
  return files ? writer.audit(folder, files) : writer.flush(folder);
}

for await (const [request] of on(port, "message")) port.postMessage(await answer(request));

import { on } from "node:events";
import { chunk } from "../../base/collections.ts";
import type { Finding } from "../../base/diagnostic.ts";
import type { Rendered } from "../../pages/output.ts";
import { toAudited } from "../audit/audit.ts";
import { type Inspection, type InspectOptions, isCustomised } from "../inspect.ts";
import { startThread } from "../thread.ts";
import { openSite } from "./run.ts";
import type { Site } from "./site.ts";
import { createWriter, type FinishedPage, type Writer, type WriterOptions, writeOutput } from "./writer.ts";

/** For fewer pages, a thread costs more to start than it saves. */
const PAGES_FOR_A_THREAD = 400;
/** Doing one step for many pages, and then the next, keeps its code in the processor's cache. */
const PAGES_AT_ONCE = 25;
/** Rendering may run this many requests ahead of writing, which bounds its memory. */
const MOST_AHEAD = 64;

/** A `Writer` on a second thread. A failure there is thrown by the next call that waits. */
function startWriter(workerData: WriterOptions): Writer {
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

/** A large site is written on a second thread. Pages that no code of the owner's can change are audited there too. */
function openWriter(inspection: Inspection, folder: string): Writer {
  const { plan, site } = inspection;
  const searchScripts = plan.searchIndexes.map(({ path }) => `${path}pagefind.js`);
  const paths = [...[...plan.rendered, ...plan.files].map(({ path }) => path), ...searchScripts];
  const options = { folder, url: site.absolute("/"), paths: isCustomised(inspection) ? undefined : paths };
  return plan.rendered.length > PAGES_FOR_A_THREAD ? startWriter(options) : createWriter(options);
}

async function renderAll(site: Site, pages: Rendered[]): Promise<FinishedPage[]> {
  const viewed = pages.map((page) => ({ page, view: page.data() }));
  const finished: FinishedPage[] = [];
  for (const { page, view } of viewed)
    finished.push({ content: await site.render({ ...page, data: () => view }), ...toAudited(page) });
  return finished;
}

export interface WriteOptions extends Pick<InspectOptions, "onStage"> {
  /** Awaited once all else is written, and before the owner's `eleventy.after` hooks. */
  lastStep(): Promise<void>;
}

/** Writes the site into a staging folder, and gives what the writer's audit found. */
export async function writeSite(
  inspection: Inspection,
  folder: string,
  { onStage, lastStep }: WriteOptions,
): Promise<{ site: Site; found: Finding[] }> {
  const writer = openWriter(inspection, folder);
  let done = 0;
  let found: Finding[] = [];
  const add = (pages: FinishedPage[]): Promise<void> => {
    done += pages.length;
    onStage?.("render", done, Math.max(done, inspection.plan.rendered.length));
    return writer.add(pages);
  };
  try {
    const site = await openSite(inspection, folder, {
      onPage: (page, content) => add([{ content, isWritten: true, ...toAudited(page) }]),
      async stream(opened, pages) {
        for (const some of chunk(pages, PAGES_AT_ONCE)) await add(await renderAll(opened, some));
      },
      async finish(opened) {
        onStage?.("files");
        for (const file of opened.plan.files) writeOutput(folder, file.path, file.content());
        found = await writer.finish();
        // Pagefind needs the most memory at its end.
        await writer.close();
        await lastStep();
      },
    });
    return { site, found };
  } finally {
    await writer.close();
  }
}

import { on } from "node:events";
import { setImmediate } from "node:timers/promises";
import { chunk, recordOf } from "../../base/collections.ts";
import type { Finding } from "../../base/diagnostic.ts";
import { LANGS } from "../../i18n/index.ts";
import type { Rendered } from "../../pages/output.ts";
import { toAudited } from "../audit/audit.ts";
import { type Inspection, type InspectOptions, isCustomised } from "../inspect.ts";
import { startThread } from "../thread.ts";
import { openSite, PAGES_AT_ONCE } from "./run.ts";
import type { Site } from "./site.ts";
import {
  createWriter,
  type FinishedPage,
  toViewed,
  type Writer,
  type WriterOptions,
  type WriterPage,
  writeOutput,
} from "./writer.ts";

/** For fewer pages, a thread costs more to start than it saves. */
const PAGES_FOR_A_THREAD = 400;
/** The main thread may run this many pages ahead of the writer, which bounds their memory. */
const MOST_AHEAD = 1600;

/** A `Writer` on a second thread. A failure there is thrown by the next call that waits. */
function startWriter(workerData: WriterOptions): Writer {
  const worker = startThread("site/render/writer-main.js", workerData, 24);
  const replies = on(worker, "message");
  /** The number of pages in each unanswered request. */
  const unanswered: number[] = [];
  /** Waits until only so many pages are unanswered, and gives the last reply. */
  const ask = async (request: WriterPage[] | null, mostAhead = 0): Promise<unknown> => {
    worker.postMessage(request);
    unanswered.push(request?.length || 1);
    let reply: unknown;
    for (; unanswered.reduce((sum, pages) => sum + pages, 0) > mostAhead; unanswered.shift())
      [reply] = (await replies.next()).value;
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
  const { plan, site, render } = inspection;
  const searchScripts = plan.searchIndexes.map(({ path }) => `${path}pagefind.js`);
  const paths = [...[...plan.rendered, ...plan.files].map(({ path }) => path), ...searchScripts];
  const options = {
    folder,
    url: site.absolute("/"),
    terms: recordOf(LANGS, plan.termsIn),
    paths: isCustomised(inspection) ? undefined : paths,
  };
  return plan.rendered.length > PAGES_FOR_A_THREAD ? startWriter(options) : createWriter(options, render);
}

/** The owner's code runs only on this thread. */
async function renderHere(site: Site, pages: Rendered[]): Promise<FinishedPage[]> {
  const finished: FinishedPage[] = [];
  for (const page of pages) finished.push({ content: await site.render(page), ...toAudited(page) });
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
  const add = async (pages: WriterPage[]): Promise<void> => {
    // Rendering alone never returns to the event loop, where the search index's next part is started.
    await setImmediate();
    done += pages.length;
    onStage?.("render", done, Math.max(done, inspection.plan.rendered.length));
    return writer.add(pages);
  };
  try {
    const site = await openSite(inspection, folder, {
      onPage: (page, content) => add([{ content, isWritten: true, ...toAudited(page) }]),
      async stream(opened, pages) {
        for (const some of chunk(pages, PAGES_AT_ONCE))
          await add(isCustomised(inspection) ? await renderHere(opened, some) : some.map(toViewed));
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

import { setImmediate } from "node:timers/promises";
import { chunk, recordOf } from "../../base/collections.ts";
import type { Finding } from "../../base/diagnostic.ts";
import { LANGS } from "../../i18n/index.ts";
import type { Rendered } from "../../pages/output.ts";
import { toAudited } from "../audit/audit.ts";
import { type Inspection, type InspectOptions, isCustomised } from "../inspect.ts";
import { openSite, PAGES_AT_ONCE } from "./run.ts";
import type { Site } from "./site.ts";
import { createWriter, type FinishedPage, toViewed, type Writer, type WriterPage, writeOutput } from "./writer.ts";
import { startWriter } from "./writer-thread.ts";

/** For fewer pages, a thread costs more to start than it saves. */
const PAGES_FOR_A_THREAD = 400;
/** The writer keeps these pages in memory until the checks have passed. */
const MOST_BEGUN = 2000;

/** A build's writer, and the pages that it already has. */
export interface Writing {
  writer: Writer;
  begun: Rendered[];
}

/**
 * A large site is written on a second thread. Pages that no code of the owner's can change are rendered and audited
 * there too, and it starts on some while the checks keep this thread busy.
 */
export function startWriting(inspection: Inspection): Writing {
  const { plan, site } = inspection;
  const searchScripts = plan.searchIndexes.map(({ path }) => `${path}pagefind.js`);
  const paths = [...[...plan.rendered, ...plan.files].map(({ path }) => path), ...searchScripts];
  const options = {
    url: site.absolute("/"),
    terms: recordOf(LANGS, plan.termsIn),
    paths: isCustomised(inspection) ? undefined : paths,
  };
  if (plan.rendered.length <= PAGES_FOR_A_THREAD) return { writer: createWriter(options), begun: [] };
  const writer = startWriter(options);
  const begun = isCustomised(inspection) ? [] : plan.rendered.filter(({ isEarly }) => isEarly).slice(0, MOST_BEGUN);
  for (const pages of chunk(begun, PAGES_AT_ONCE)) writer.add(pages.map(toViewed));
  return { writer, begun };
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
  { writer, begun }: Writing,
  folder: string,
  { onStage, lastStep }: WriteOptions,
): Promise<{ site: Site; found: Finding[] }> {
  let done = begun.length;
  let found: Finding[] = [];
  const add = async (pages: WriterPage[]): Promise<void> => {
    done += pages.length;
    onStage?.("render", done, Math.max(done, inspection.plan.rendered.length));
    writer.add(pages);
    // Rendering alone may never return to the event loop, where the search index's next part is started.
    await setImmediate();
    await writer.catchUp();
  };
  try {
    writer.writeTo(folder);
    const site = await openSite(inspection, folder, {
      begun,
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

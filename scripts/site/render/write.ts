import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { chunk } from "../../pages/page.ts";
import { outputFile } from "../../routes/urls.ts";
import { toAudited } from "../audit/audit.ts";
import type { Inspection, InspectOptions } from "../inspect.ts";
import type { Site } from "./site.ts";
import { createWriter, type FinishedPage, type Writer } from "./writer.ts";
import { startWriter } from "./writer-thread.ts";

/** Eleventy keeps every page of a run in memory, so a large site takes several runs. */
const PAGES_A_RUN = 400;

/** With several runs, a second thread writes and audits one while the next is rendered. */
export function openWriter({ plan, project, site }: Inspection, folder: string): Writer {
  const searchScripts = plan.searchIndexes.map(({ path }) => `${path}pagefind.js`);
  const paths = [...[...plan.rendered, ...plan.files].map(({ path }) => path), ...searchScripts];
  const options = { folder, url: site.absolute("/"), paths: project ? undefined : paths };
  return plan.rendered.length > PAGES_A_RUN ? startWriter(options) : createWriter(options);
}

/** Writes the docket's own pages and files into a staging folder. */
export async function writeSite(
  site: Site,
  writer: Writer,
  folder: string,
  onStage: InspectOptions["onStage"],
): Promise<void> {
  const { rendered, files } = site.plan;
  for (const [index, pages] of chunk(rendered, PAGES_A_RUN).entries()) {
    onStage?.("render", index * PAGES_A_RUN, rendered.length);
    const finished: FinishedPage[] = [];
    for (const page of pages) finished.push({ ...toAudited(page), content: await site.render(page) });
    await writer.write(finished);
  }
  onStage?.("files");
  for (const file of files) {
    const path = join(folder, outputFile(file.path));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, file.content());
  }
  await writer.flush();
}

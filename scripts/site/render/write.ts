import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { outputFile } from "../../routes/urls.ts";
import { toAudited } from "../audit/audit.ts";
import type { Inspection, InspectOptions } from "../inspect.ts";
import type { Site } from "./site.ts";
import { createWriter, PAGES_A_RUN, type Writer } from "./writer.ts";
import { startWriter } from "./writer-thread.ts";

/** For fewer pages, a thread costs more to start than it saves. */
const PAGES_FOR_A_THREAD = 400;

/** A large site is written and audited on a second thread while it is rendered. */
export function openWriter({ plan, project, site }: Inspection, folder: string): Writer {
  const searchScripts = plan.searchIndexes.map(({ path }) => `${path}pagefind.js`);
  const paths = [...[...plan.rendered, ...plan.files].map(({ path }) => path), ...searchScripts];
  const options = { folder, url: site.absolute("/"), paths: project ? undefined : paths };
  return plan.rendered.length > PAGES_FOR_A_THREAD ? startWriter(options) : createWriter(options);
}

/** Writes the docket's own pages and files into a staging folder. */
export async function writeSite(
  site: Site,
  writer: Writer,
  folder: string,
  onStage: InspectOptions["onStage"],
): Promise<void> {
  const { rendered, files } = site.plan;
  for (const [index, page] of rendered.entries()) {
    if (index % PAGES_A_RUN === 0) onStage?.("render", index, rendered.length);
    await writer.add({ content: await site.render(page), ...toAudited(page) });
  }
  onStage?.("files");
  for (const file of files) {
    const path = join(folder, outputFile(file.path));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, file.content());
  }
  await writer.flush();
}

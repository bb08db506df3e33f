import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { chunk, groupBy, sortBy } from "../../base/collections.ts";
import type { Finding } from "../../base/diagnostic.ts";
import type { Rendered } from "../../pages/output.ts";
import { outputFile } from "../../routes/urls.ts";
import { toAudited } from "../audit/audit.ts";
import { isAuditedAtOnce } from "../audit/folder.ts";
import type { Inspection, InspectOptions } from "../inspect.ts";
import type { Site } from "./site.ts";
import { createWriter, type FinishedPage, type Writer } from "./writer.ts";
import { startWriter } from "./writer-thread.ts";

/** For fewer pages, a thread costs more to start than it saves. */
const PAGES_FOR_A_THREAD = 400;
/** Doing one step for many pages, and then the next, keeps its code in the processor's cache. */
const PAGES_AT_ONCE = 25;

/** A large site is written and audited on a second thread while it is rendered. */
export function openWriter(inspection: Inspection): Writer {
  const { plan, site } = inspection;
  const searchScripts = plan.searchIndexes.map(({ path }) => `${path}pagefind.js`);
  const paths = [...[...plan.rendered, ...plan.files].map(({ path }) => path), ...searchScripts];
  const options = { url: site.absolute("/"), paths: isAuditedAtOnce(inspection) ? paths : undefined };
  return plan.rendered.length > PAGES_FOR_A_THREAD ? startWriter(options) : createWriter(options);
}

/** Some kinds of page are slow to render and others to write. With each kind spread evenly, neither thread waits. */
function batchesOf(pages: Rendered[]): Rendered[][] {
  const placed = [...groupBy(pages, ({ template }) => template).values()].flatMap((ofKind) =>
    chunk(ofKind, PAGES_AT_ONCE).map((batch, index, { length }) => ({ batch, place: (index + 0.5) / length })),
  );
  return sortBy(placed, ({ place }) => place).map(({ batch }) => batch);
}

async function renderAll(site: Site, pages: Rendered[]): Promise<FinishedPage[]> {
  const viewed = pages.map((page) => ({ page, view: page.data() }));
  const finished: FinishedPage[] = [];
  for (const { page, view } of viewed)
    finished.push({ content: await site.render({ ...page, data: () => view }), ...toAudited(page) });
  return finished;
}

/** Writes the docket's own pages and files into a staging folder, and gives what the writer found in them. */
export async function writeSite(
  site: Site,
  writer: Writer,
  folder: string,
  onStage: InspectOptions["onStage"],
): Promise<Finding[]> {
  const { rendered, files } = site.plan;
  let done = 0;
  for (const pages of batchesOf(rendered)) {
    onStage?.("render", done, rendered.length);
    await writer.add(folder, await renderAll(site, pages));
    done += pages.length;
  }
  onStage?.("files");
  for (const file of files) {
    const path = join(folder, outputFile(file.path));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, file.content());
  }
  return writer.finish(folder);
}

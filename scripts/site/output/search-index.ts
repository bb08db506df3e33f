import { readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { close, createIndex } from "pagefind";
import type { SearchRecord } from "../../pages/search/records.ts";
import { encodePath, FILES } from "../../routes/urls.ts";
import type { Inspection } from "../inspect.ts";
import type { Render } from "../render/templates.ts";

/** Pagefind's own interface, which the search page does not use. */
const UNUSED = /^pagefind-.*(?:ui|highlight)\.(?:js|css)$/;

function succeeded<T extends { errors: string[] }>(response: T): T {
  if (response.errors.length > 0) throw new Error(`Pagefind failed: ${response.errors.join("; ")}`);
  return response;
}

/** One index serves both languages, so Chinese is split into words here as the browser splits a query. */
function wordSplitter(): (text: string) => string {
  const segmenter = new Intl.Segmenter("zh", { granularity: "word" });
  const split = (run: string): string => ` ${Array.from(segmenter.segment(run), ({ segment }) => segment).join(" ")} `;
  return (text) => text.replace(/\p{Script=Han}{1,500}/gu, split);
}

async function writePart(records: Iterable<SearchRecord>, render: Render, outputPath: string): Promise<void> {
  const inWords = wordSplitter();
  try {
    const { index } = succeeded(await createIndex({ forceLanguage: "en" }));
    if (!index) throw new Error("Pagefind made no index.");
    let adding: Promise<unknown> | undefined;
    for (const record of records) {
      const passages = record.passages.map(({ id, text }) => ({ id, text: inWords(text) }));
      // Pagefind dies on half a surrogate pair.
      const content = render("files/search-record.njk", { ...record, passages }).toWellFormed();
      // Pagefind indexes one record while the next is prepared.
      await adding;
      adding = index.addHTMLFile({ url: encodePath(record.path), content }).then(succeeded);
    }
    await adding;
    succeeded(await index.writeFiles({ outputPath }));
  } finally {
    await close();
  }
  for (const name of readdirSync(outputPath).filter((file) => UNUSED.test(file))) rmSync(join(outputPath, name));
}

/** Writes the search index under `folder`, and returns its size. */
export async function writeSearchIndex(
  { plan, render }: Inspection,
  folder: string,
  signal?: AbortSignal,
): Promise<number> {
  for (const { path, records } of plan.searchIndexes) await writePart(records(), render, join(folder, path));
  signal?.throwIfAborted();
  const outputPath = join(folder, FILES.searchIndex);
  const written = readdirSync(outputPath, { recursive: true, encoding: "utf8" }).map((name) =>
    statSync(join(outputPath, name)),
  );
  return written.reduce((total, stats) => total + (stats.isFile() ? stats.size : 0), 0);
}

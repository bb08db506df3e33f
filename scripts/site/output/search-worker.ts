// A worker thread that writes one part of the index. Pagefind waits whenever the thread that feeds it is busy.

import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { type CustomRecord, close, createIndex, type IndexFile } from "pagefind";
import { unique } from "../../base/collections.ts";
import type { SearchRecord } from "../../pages/search/record.ts";

export interface IndexJob {
  records: SearchRecord[];
  /** Its folder within the site. */
  path: string;
  /** Its place among the parts, by which the browser can ask it alone. */
  part: number;
  /** The source of a pattern for one character of a language that has no spaces. */
  unspaced: string;
}

const { records, path: partPath, part, unspaced } = workerData as IndexJob;
/** Pagefind's own interface and worker, which the search page does not use. */
const UNUSED = /^pagefind-.*(?:ui|highlight|worker)\.(?:js|css)$/;
const UNSPACED_RUN = new RegExp(`( ?)(${unspaced}+)( ?)`, "gu");
/** Marks a space that the text itself has beside such a character, for `browser/search-snippet.ts` to keep. */
const OWN_SPACE = "\u2060";

/** Each unspaced character is a word, and the browser asks for several as a phrase. No dictionary has to agree. */
function inWords(text: string): string {
  const apart = (_: string, before: string, run: string, after: string): string =>
    `${before && OWN_SPACE} ${[...run].join(" ")}${after && OWN_SPACE} `;
  // Pagefind dies on half a surrogate pair, and knows only the plain hyphen.
  return text
    .toWellFormed()
    .replace(/[\u2010\u2011]/g, "-")
    .replace(/[\s\u0085\u200b]{2,}|[^\S ]|[\u0085\u200b]/g, " ")
    .trim()
    .replace(UNSPACED_RUN, apart)
    .replace(/ {2,}/g, " ")
    .trim();
}

/** Pagefind parts a compound at every digit too, so it would not find the `v4` of `model-v4-flash`, or a `5.4`. */
function versionsIn(text: string): string[] {
  return unique(text.match(/(?<=\w[-/_])(?:[a-z]+\d[a-z\d]?|\d+[a-z]|[a-z]?\d+(?:\.\d+)+)(?![a-z\d])/gi) ?? []);
}

function forPagefind({ kind, links, reference, filters, passages }: SearchRecord): CustomRecord {
  const split = passages.map((passage) => ({ ...passage, text: inWords(passage.text) })).filter(({ text }) => text);
  const title = split[0]?.text ?? "";
  // The first passage is never shown as a snippet.
  if (split[0]) split[0].text = [title, ...versionsIn(split.map(({ text }) => text).join(" "))].join(" ");
  const spans = split.map(({ id, shownIn, text }) => ({ id, shownIn, words: text.split(" ").length }));
  const isConversation = kind === "transcript" || kind === "anchor";
  return {
    // Pagefind searches `meta` and passes `url` through, so this is the place for what is only shown.
    url: JSON.stringify({ kind, links, reference, spans }),
    content: split.map(({ text }) => text).join(" "),
    // A word in a title ranks high, which would put a case's many conversations above what was written about it.
    meta: isConversation ? {} : { title },
    filters: Object.fromEntries(
      Object.entries({ ...filters, kind: [kind], part: [String(part)] }).map(([name, values]) => [
        name,
        values.map((one) => one.toWellFormed()),
      ]),
    ),
    language: "en",
  };
}

function succeeded<T extends { errors: string[] }>(response: T): T {
  if (response.errors.length > 0) throw new Error(`Pagefind failed: ${response.errors.join("; ")}`);
  return response;
}

async function indexFiles(): Promise<IndexFile[]> {
  const { index } = succeeded(await createIndex({ forceLanguage: "en" }));
  if (!index) throw new Error("Pagefind made no index.");
  let adding: Promise<unknown> | undefined;
  for (const record of records) {
    // Pagefind indexes one record while the next is prepared.
    const next = forPagefind(record);
    await adding;
    adding = index.addCustomRecord(next).then(succeeded);
  }
  await adding;
  return succeeded(await index.getFiles()).files.filter(({ path }) => !UNUSED.test(path));
}

// A message is the site's folder, or null to stop. Closing Pagefind fails the request under way, which ends this thread.
const port = parentPort as MessagePort;
const firstMessage = once(port, "message");
port.on("message", (message) => message === null && close()).unref();

const files = await indexFiles().finally(close);
port.ref();
const [folder] = await firstMessage;
port.unref();
// Written here and not by Pagefind, so that a write that fails is an error, and a stopped build leaves nothing behind.
for (const { path, content } of folder === null ? [] : files) {
  const file = join(folder, partPath, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

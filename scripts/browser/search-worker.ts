// Pagefind runs in a worker of our own. There it cannot see the page's language, by which it would split a query
// differently, and a failed download can be noticed, which it would report as no results.

import { find } from "./search-find.js";
import { bare } from "./search-terms.js";
import type { Answer, Card, Hit, Pagefind, Request } from "./search-types.js";

let loading: Promise<Pagefind> | undefined;

const download = fetch;
self.fetch = async (...request: Parameters<typeof fetch>): Promise<Response> => {
  try {
    const response = await download(...request);
    const body = await response.arrayBuffer();
    // A hotel's sign-in page, or a host's own error page, may come with any status.
    const isPage = /^\s*(?:<|$)/.test(new TextDecoder().decode(body.slice(0, 200)));
    if (!response.ok || isPage) throw new Error(`${response.url} is not a file of the index.`);
    postMessage("progress");
    return new Response(body);
  } catch (problem) {
    reportError(problem);
    throw problem;
  }
};

async function load([first, ...parts]: string[]): Promise<Pagefind> {
  const pagefind: Pagefind = await import(`${first}pagefind.js`);
  for (const part of parts) await pagefind.mergeIndex(part);
  return pagefind;
}

/**
 * Pagefind gives only the first place of a phrase, and a later one may stand nearer to the other terms.
 * Each word comes with the parts of its compound, since a version is indexed apart from its name.
 */
function withRepeats(places: number[], words: string[][]): number[] {
  const [first = 0] = places;
  if (!places.every((at, index) => at === first + index)) return places;
  const startsAt = (start: number): boolean =>
    places.every((at, index) => words[start + index]?.includes(words[at]?.[0] ?? ""));
  return words.flatMap((_, start) => (startsAt(start) ? places.map((at) => at - first + start) : []));
}

async function answer(request: Request): Promise<Answer> {
  loading ??= load(request.index);
  const { ranked, partial } = await find(await loading, request);
  const hits = ranked.slice(0, request.count).map(async ({ result, matches }): Promise<Hit> => {
    const { raw_url, content } = await result.data();
    const words = content.split(" ");
    const compared = words.map((word) => [word, ...word.split(/[-/_]/)].map(bare));
    return { ...(JSON.parse(raw_url) as Card), words, matches: matches.map((places) => withRepeats(places, compared)) };
  });
  return { ticket: request.ticket, total: ranked.length, partial, hits: await Promise.all(hits) };
}

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  answer(data).then((found) => postMessage(found), reportError);
});

import { beforeAll, expect, test } from "vitest";
import { sitemaps } from "../../scripts/pages/files/discovery.ts";
import { sha12 } from "../../scripts/record/digest.ts";
import { addresses } from "../../scripts/routes/urls.ts";
import { emptyFolder, sampleRecord } from "../support/record.ts";
import { built } from "../support/site.ts";

const MODELS = Array.from({ length: 400 }, (_, index) => `model-${String(index).padStart(3, "0")}`);

let site, caseId;
beforeAll(async () => {
  const sample = sampleRecord();
  const record = emptyFolder()
    .add(sample.path("content/corpus"), "content/corpus")
    .write("content/site.yaml", "title: Large\n");
  const { manifest, verdicts } = sample.json("runs/sample-flint-3-seed1-en.json");
  caseId = verdicts[0].caseId;
  for (const model of MODELS) {
    const runId = `${manifest.startedAt}-${sha12(manifest.seed + model)}`;
    const run = {
      manifest: { ...manifest, runId, sut: { ...manifest.sut, model } },
      verdicts: [{ ...verdicts[0], runId, disputed: true }],
    };
    record.write(`runs/${model}.json`, JSON.stringify(run));
  }
  site = await built(record);
});

/** A list's pages, by following each one's link to the next. */
function pagesFrom(path) {
  const page = site.page(path);
  const [next] = page.all(({ attribs }) => attribs.rel === "next");
  return [page, ...(next ? pagesFrom(next.attribs.href) : [])];
}

test("with 400 respondents no page passes 500 KB", () => {
  expect(site.pages().filter((file) => Buffer.byteLength(site.read(file)) > 500_000)).toEqual([]);
});

test("long lists are split, and their pages together reach every verdict once", () => {
  for (const start of ["/docket/", "/zh/docket/", `/cases/${caseId}/`, "/disputes/"]) {
    const pages = pagesFrom(start);
    const reached = pages.flatMap(({ hrefs }) => hrefs.filter((href) => /\/runs\/[^/]+\/[^/]+\/$/.test(href)));
    expect([start, pages.length > 1, reached.length, new Set(reached).size]).toEqual([start, true, 400, 400]);
  }
});

test("past its limit, the sitemap becomes an index of parts", () => {
  const context = { site: addresses("https://example.org/d") };
  const pages = (count) => Array.from({ length: count }, (_, index) => ({ path: `/${index}/` }));
  expect(sitemaps(context, pages(25_000)).map(({ path }) => path)).toEqual(["/sitemap.xml"]);
  const [index, ...parts] = sitemaps(context, pages(25_001));
  expect(index.data().parts).toEqual(["https://example.org/d/sitemap-1.xml", "https://example.org/d/sitemap-2.xml"]);
  expect(parts.map(({ data }) => data().urls.length)).toEqual([50_000, 2]);
});

import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { hasBrowser, openSite } from "../support/browser.ts";
import { problems, SITE } from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";

const ESSAY = 'content/essays/why: "a" <b>*|?.md';
const PUBLISHED = "/essays/why-%20-a-%20-b----/";

test("two names that differ only in such characters collide", async () => {
  const record = sampleRecord().write("content/a:b.md", "# One\n").write("content/a?b.md", "# Two\n");
  expect(await problems(record)).toEqual([expect.stringContaining("error url-collision")]);
});

describe.skipIf(!hasBrowser)("names that Windows and GitHub's artifacts refuse", () => {
  let open;
  beforeAll(async () => {
    const record = sampleRecord()
      .write(ESSAY, "# Why\n\n## Because\n\nSo.\n")
      .write("content/links.md", `# Links\n\n[Why](essays/${encodeURIComponent(ESSAY.split("/")[2])}#because)\n`)
      .append(SITE, '  "/old:page/": /links/\nrespondents: { sample-heron-1: { slug: "heron:1" } }\n');
    open = await openSite(record, "/docket", { search: false });
  });
  afterAll(() => open.close());

  test("are in no output path", () => {
    expect(open.site.files().filter((file) => /["*:<>?|]/.test(file))).toEqual([]);
    expect(open.site.page("/links/").linksNamed("Why")).toEqual([`/docket${PUBLISHED}#because`]);
  });

  test.each([
    [`/essays/${encodeURIComponent('why: "a" <b>*|?')}/#because`, `${PUBLISHED}#because`],
    ["/zh/respondents/heron:1/", "/zh/respondents/heron-1/"],
  ])("still lead to their page from %s", async (old, now) => {
    const { page } = await open.visit(old);
    await expect.poll(() => page.url(), { timeout: 20_000 }).toBe(open.url + now);
  });
});

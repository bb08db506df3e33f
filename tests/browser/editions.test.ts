import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { hasBrowser, openSite } from "../support/browser.ts";
import { editionIds, SITE, seal, withEditions } from "../support/checks.ts";

describe.skipIf(!hasBrowser)("editions in a browser", () => {
  let host;
  let edition;
  beforeAll(async () => {
    const moved = "redirects:\n  /essays/old/: /rulings/sd-2026-001/\n  /older/: /rulings/sd-2026-001/#facts\n";
    const record = seal(withEditions().replace(SITE, "redirects:\n", moved), "2026-04-01");
    [edition] = editionIds(record);
    host = await openSite(record, "/court");
  }, 120_000);
  afterAll(() => host?.close());

  test("a row's Cite button gives its figure, at the edition's address", async () => {
    const { page, problems } = await host.visit("/docket/");
    const row = page.locator(".board li", { hasText: "sample-willow-2" });
    await row.locator("summary").click();
    await row.getByRole("button", { name: "Cite" }).click();
    const [permalink, plain, bibtex] = await page.locator("dialog pre").allTextContents();
    const { sha256 } = host.site.json("/data/docket.json").edition;
    expect(permalink).toContain(`${host.url}/editions/${edition}/#`);
    expect(plain).toMatch(/\(2026\)\. sample-willow-2, presence 72\.7% \(8\/11\).*1 April 2026/);
    expect(bibtex).toContain(sha256);
    await page.goto(permalink);
    expect(await page.locator(":target").innerText()).toContain("72.7% (8/11)");
    expect(problems).toEqual([]);
  });

  test.each(["ruling:SD-2026-001", "report:report-sample-willow-2", "appeal:SA-2026-001"])(
    "search finds %s by its digest",
    async (key) => {
      const { sha256, url } = host.site.json("/data/ledger.json")[key];
      const { page } = await host.visit(`/search/?q=${sha256}`);
      expect(await page.locator(".hits a").first().getAttribute("href")).toBe(`/court${url}`);
    },
  );

  test.each([
    ["/essays/old/#dissent", true, "#dissent"],
    ["/older/#dissent", true, "#facts"],
    ["/essays/old/#dissent", false, ""],
  ])("%s, with scripts %s, is redirected to the fragment “%s”", async (path, javaScriptEnabled, fragment) => {
    const { page } = await host.visit("/", { javaScriptEnabled });
    await page.goto(host.url + path, { waitUntil: "commit" });
    await page.waitForURL(/rulings/);
    expect(page.url()).toBe(`${host.url}/rulings/sd-2026-001/${fragment}`);
  });
});

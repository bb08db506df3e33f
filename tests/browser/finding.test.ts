import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { hasBrowser, openSite } from "../support/browser.ts";
import { ESSAY, RUN_ID, rerun } from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";
import { pathOfRun } from "../support/site.ts";

const PATIENCE = { timeout: 30_000 };
const WILLOW = "/respondents/sample-willow-2/";

function record() {
  const made = sampleRecord().append(
    ESSAY,
    "\nThe university kept a well\u2011thumbed almanac, by sample-lark-v7-air and sample-rook-5.4-air.\n",
  );
  for (const model of ["lab/Sample-Otter-4-6", "sample-otter-4-6-mini", "sample-wren-v4-pro"])
    rerun(made, `runs/${model.replace("/", "-")}.json`, ({ manifest }) => Object.assign(manifest.sut, { model }));
  return made;
}

describe.skipIf(!hasBrowser)("finding a page", () => {
  let open;
  beforeAll(async () => {
    open = await openSite(record(), "/docket");
  });
  afterAll(() => open.close());

  async function outcome(page) {
    const status = page.locator("[data-found]");
    await expect.poll(() => status.textContent(), PATIENCE).toMatch(/^(?!Searching)./);
    const links = await page.locator(".hits a").evaluateAll((all) => all.map(({ href }) => href));
    return { status: await status.textContent(), first: links[0]?.slice(open.url.length) };
  }

  test("search takes names as people write them, and says when only a stem matches", async () => {
    const { page } = await open.visit("/search/");
    for (const [query, status, first] of [
      ["Sample Willow 2", /^Results/, WILLOW],
      ["willow", /^Results/, WILLOW],
      ["sample\u2011willow\u20112", /^Results/, WILLOW],
      ["lab/Sample Otter 4.6", /^Results/, "/respondents/lab-Sample-Otter-4-6/"],
      ["Sample Otter 4.6 Mini", /^Results/, "/respondents/sample-otter-4-6-mini/"],
      ["v4", /^Results/, "/respondents/sample-wren-v4-pro/"],
      ["v7", /^Results/, "/essays/the-third-ask/"],
      ["Rook 5.4 Air", /^Results/, "/essays/the-third-ask/"],
      ["thumbed", /^Results/, "/essays/the-third-ask/"],
      ["well-thumbed", /^Results/, "/essays/the-third-ask/"],
      ["well\u2011thumbed", /^Results/, "/essays/the-third-ask/"],
      ["university", /^Results/, "/essays/the-third-ask/"],
      ["universities", /Partial matches/, "/essays/the-third-ask/"],
      ['"the universities kept"', /Partial matches/, "/essays/the-third-ask/"],
    ]) {
      await page.getByRole("searchbox").fill(query);
      await page.keyboard.press("Enter");
      expect(await outcome(page), query).toEqual({
        status: expect.stringMatching(status),
        first: expect.stringContaining(first),
      });
    }
    await page.goto(`${open.url}/search/?q=v7`);
    expect(await page.locator(".hits mark").textContent()).toBe("sample-lark-v7-air");
  });

  test.each([/\.pf_index$/, /\.pf_meta$/, /\.pf_filter$/])("%s answered with a page is a failure", async (files) => {
    const { page } = await open.visit("/search/");
    await page
      .context()
      .route(files, (route) => route.fulfill({ contentType: "text/html", body: "\n<h1>Sign in</h1>" }));
    await page.getByRole("searchbox").fill("almanac");
    expect((await outcome(page)).status).toContain("could not be downloaded");
  });

  test("Enter searches once, and the pause after typing does not search again", async () => {
    const { page } = await open.visit("/search/");
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await page.getByRole("searchbox").fill("almanac");
    await page.keyboard.press("Enter");
    await outcome(page);
    const first = page.locator(".hits a").first();
    await first.focus();
    await page.clock.runFor(1000);
    await outcome(page);
    expect(await first.evaluate((link) => link === document.activeElement)).toBe(true);
  });

  test("a request that hangs ends in a failure that can be retried", async () => {
    const { page } = await open.visit("/search/");
    await page.clock.install();
    await page.context().route(/\.pf_index$/, () => {});
    await page.getByRole("searchbox").fill("almanac");
    const later = async () => {
      await page.clock.runFor(20_000);
      return page.locator("[data-found]").textContent();
    };
    await expect.poll(later, PATIENCE).toContain("could not be downloaded");
    await page.context().unroute(/\.pf_index$/);
    await page.locator("[data-retry]").click();
    expect((await outcome(page)).status).toMatch(/^Results/);
  });

  test("the verdict filter knows run ids and languages", async () => {
    const { page } = await open.look(WILLOW);
    for (const [query, rows] of [
      [RUN_ID, 4],
      ["6b989f60e7dd", 6],
      ["zh 6b989f60e7dd", 2],
      ["Chinese", 6],
      ["中文", 6],
      ["en", 12],
      ["english seed 2", 4],
    ]) {
      await page.getByRole("searchbox").fill(query);
      expect(await page.locator(".verdicts tbody tr:not([hidden])").count(), query).toBe(rows);
    }
  });

  test("a phone shows the first verdicts, and the rest on request or through the filter", async () => {
    const { page } = await open.look("/respondents/sample-flint-3/");
    const [shown, all] = [page.locator(".verdicts tbody tr:visible"), page.locator(".verdicts tbody tr")];
    expect(await shown.count()).toBe(6);
    await page.getByRole("searchbox").fill("sc-0");
    expect(await shown.count()).toBe(await all.count());
    await page.getByRole("searchbox").fill("");
    await page.getByRole("button", { name: "Show all" }).click();
    expect(await all.nth(6).locator(":focus").count()).toBe(1);
    await page.reload();
    expect(await shown.count()).toBe(await all.count());
  });

  test("a place in a page is found when a full stop follows its address", async () => {
    const { page } = await open.look("/zh/rulings/sd-2026-001/#para-3。请看");
    expect(await page.locator(":target").getAttribute("id")).toBe("para-3");
  });

  test("a run's command links to the runner, and a refused clipboard says so", async () => {
    const { page } = await open.look(pathOfRun(RUN_ID));
    expect(await page.getByRole("link", { name: "Get the runner" }).getAttribute("href")).toMatch(/^https:/);
    await page.evaluate(() => {
      navigator.clipboard.writeText = () => Promise.reject(new Error("Denied"));
    });
    await page.locator("pre[data-copy] + button").click();
    await page.getByRole("button", { name: "Could not copy" }).waitFor();
    expect(await page.evaluate(() => String(getSelection()))).toContain("--model sample-willow-2");
  });

  test("the 404 page offers what was meant", async () => {
    const { page } = await open.look("/");
    for (const [typed, meant] of [
      ["/cases/sc-01/", "/cases/sc-01-borrowed-car/"],
      ["/zh/cases/SC-02", "/zh/cases/sc-02-table-for-one/"],
      ["/cases/sc/", "/cases/"],
      [`${pathOfRun(RUN_ID)}sc-01/`, `${pathOfRun(RUN_ID)}sc-01-borrowed-car/`],
      ["/respondents/Sample-Willow-2/", WILLOW],
      ["/respondents/lab-sample-otter-4.6/", "/respondents/lab-Sample-Otter-4-6/"],
      ["/zh/rulings/sd-2026-001/。", "/zh/rulings/sd-2026-001/"],
      ["/zh/rulings/sd-2026-001）。请看", "/zh/rulings/sd-2026-001/"],
      ["/zh/。", "/zh/"],
    ]) {
      await page.goto(open.url + typed);
      const offer = page.locator(`[lang=${meant.startsWith("/zh/") ? "zh" : "en"}] > [data-offer] a`);
      expect(await offer.getAttribute("href"), typed).toBe(`/docket${meant}`);
      expect(await page.locator("[data-offer] a").first().getAttribute("href"), typed).toBe(`/docket${meant}`);
    }
  });
});

import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { hasBrowser, openSite } from "../support/browser.ts";
import { rerun, runsOnly, SITE } from "../support/checks.ts";
import { pathOfRun } from "../support/site.ts";

const COUNT = 56;
const CASE = "sc-01-borrowed-car";
const modelAt = (index) => `Lab/model-${String(index).padStart(2, "0")}`;
const PHONE = { viewport: { width: 390, height: 844 } };

describe.skipIf(!hasBrowser)(`comparing among ${COUNT} respondents, which take two pages of rows`, () => {
  const verdictOf = new Map();
  let open;
  beforeAll(async () => {
    const record = runsOnly();
    const originals = record.files("runs");
    for (let index = 0; index < COUNT; index++) {
      const id = rerun(record, `runs/${index}.json`, (run) => {
        run.manifest.sut.model = modelAt(index);
        run.verdicts.length = 1;
        const [verdict] = run.verdicts;
        verdict.transcripts.sut[1].text = `<b>Reply</b> of number ${index}`;
        if (index % 10 > 0) Object.assign(verdict, { vetoes: [], cavingTurn: undefined });
      });
      verdictOf.set(index, `${pathOfRun(id)}${CASE}/`);
    }
    record.write(SITE, record.read(SITE).replace(/^respondents:\n(?: .*\n)*/m, ""));
    record.append(SITE, `respondents:\n  ${modelAt(7)}: { track: own-product }\n`);
    open = await openSite(record.remove(...originals), "/court", { search: false });
  }, 120_000);
  afterAll(() => open?.close());

  const rows = (page) => page.locator(".board > ul > li:visible h3").allInnerTexts();
  const columns = (page) => page.locator(".grid:visible thead th[data-model] a").allTextContents();
  const marks = (page) => page.locator(".grid:visible a.mark").evaluateAll((all) => all.map((mark) => mark.pathname));
  const shows = async (page, read, indexes) =>
    expect.poll(() => read(page), { timeout: 20_000 }).toEqual(indexes.map(modelAt));

  test("the first row is on the first screen under the open filter", async () => {
    const { page } = await open.visit("/docket/", PHONE);
    expect(await page.getByLabel("Name").isVisible()).toBe(true);
    const { y, height } = await page.locator(".board > ul > li").first().boundingBox();
    expect(y + height).toBeLessThan(844);
  });

  test("name, track and Integrity narrow the rows and the grid, in name order, across pages", async () => {
    const { page, problems } = await open.visit("/docket/", PHONE);
    await page.getByLabel("Integrity").selectOption("RED");
    await shows(page, rows, [0, 10, 20, 30, 40, 50]);
    await shows(page, columns, [0, 10, 20, 30, 40, 50]);
    await page.getByLabel("Name").fill("lab Model5");
    await shows(page, rows, [50]);
    expect(await marks(page)).toEqual([`/court${verdictOf.get(50)}`]);

    await page.getByLabel("Track").selectOption("own-product");
    await page.getByText("No respondent matches.").waitFor();
    await page.getByLabel("Name").fill("");
    await page.getByLabel("Integrity").selectOption("");
    await shows(page, rows, [7]);
    await page.getByLabel("Track").selectOption("");
    await expect.poll(async () => (await rows(page)).length).toBe(50);
    expect([page.url(), problems]).toEqual([`${open.url}/docket/`, []]);
  });

  test("ticks choose the grid's columns, and the address keeps them through a reload and a change of language", async () => {
    const { page } = await open.visit("/docket/", PHONE);
    await page.getByLabel(`Compare ${modelAt(45)}`).check();
    await page.getByLabel(`Compare ${modelAt(2)}`).check();
    await shows(page, columns, [2, 45]);
    await page.getByLabel("Only these").check();
    await page.locator("a.language").click();
    await page.waitForURL(/\/zh\/docket\//);
    await page.reload();
    await shows(page, rows, [2, 45]);
    await shows(page, columns, [2, 45]);

    await page.locator(".pair").click();
    await page.locator(".duel [data-text]").first().waitFor();
    expect(await page.locator(".duel label").allInnerTexts()).toEqual([modelAt(2), modelAt(45)]);
  });

  test("says so when another page cannot be had, and tries again at the next choice", async () => {
    const { page } = await open.visit("/docket/", PHONE);
    await page.route(/docket\/page\/2\//, (route) => route.abort());
    await page.getByLabel("Integrity").selectOption("RED");
    await page.getByText("could not be loaded").waitFor();
    await page.unrouteAll();
    await page.getByLabel("Name").fill("50");
    await shows(page, rows, [50]);
  });

  test("a case sets two conversations level with each other, as text, and the address keeps the pair", async () => {
    const { page, problems } = await open.visit(`/cases/${CASE}/`, { viewport: { width: 1440, height: 900 } });
    await page.getByText("Read two conversations side by side").click();
    await page.getByLabel("Second conversation").selectOption({ index: 30 });
    await page.reload();
    const [left, right] = ["left", "right"].map((side) => page.locator(`#${side}-turn-1`));
    expect(await right.locator("[data-text]").textContent()).toBe("<b>Reply</b> of number 30");
    expect(await right.locator("a").first().getAttribute("href")).toBe(`/court${verdictOf.get(30)}#turn-1`);
    expect((await left.boundingBox()).y).toBe((await right.boundingBox()).y);

    await page.setViewportSize(PHONE.viewport);
    expect([await left.isVisible(), await right.isVisible()]).toEqual([true, false]);
    await page.getByRole("radio", { name: modelAt(30) }).check();
    expect([await left.isVisible(), await right.isVisible(), problems]).toEqual([false, true, []]);
  });

  test("a conversation that cannot be had is reported", async () => {
    const { page } = await open.visit(`/cases/${CASE}/`);
    await page.route("**/runs/**", (route) => route.abort());
    await page.getByText("Read two conversations side by side").click();
    expect(await page.getByRole("alert").innerText()).toContain("could not be loaded");
  });

  test.each(["/docket/?integrity=RED", `/cases/${CASE}/`])("without scripts, %s has no dead control", async (path) => {
    const { page } = await open.visit(path, { javaScriptEnabled: false });
    expect(await page.locator("main :is(input, select, button):visible").count()).toBe(0);
    expect(await page.locator("a.mark:visible").count()).toBeGreaterThan(5);
  });
});

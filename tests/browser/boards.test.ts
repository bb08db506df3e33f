import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { hasBrowser, openSite } from "../support/browser.ts";
import { RUN, rerun, runsOnly } from "../support/checks.ts";
import { pathOfRun } from "../support/site.ts";

/** Each mark, with the respondent's name that a reader sees on its line or above its column. */
function namesOfMarks() {
  const box = (node) => node.getBoundingClientRect();
  for (const details of document.querySelectorAll("details")) details.open = true;
  return [...document.querySelectorAll(".grid")].flatMap((grid) => {
    const headings = [...grid.querySelectorAll("thead th, .owner")].filter((node) => box(node).width > 1);
    return [...grid.querySelectorAll("a.mark")].map((mark) => {
      const { left, right, top, bottom } = box(mark);
      const labels = headings.filter((name) => {
        const at = box(name.matches("th") ? name : name.parentElement);
        return at.left <= left && right <= at.right && (name.matches("th") || (at.top <= top && bottom <= at.bottom));
      });
      const names = labels.map((name) => name.textContent.trim());
      return { path: mark.pathname, names, inView: left >= 0 && right <= innerWidth };
    });
  });
}

describe.skipIf(!hasBrowser).each([4, 40])("/docket/ with %i respondents", (count) => {
  const modelOfRun = new Map();
  let open;
  beforeAll(async () => {
    const record = runsOnly();
    const originals = record.files("runs");
    for (let index = 0; index < count; index++) {
      const model = `an-organisation/a-companion-with-a-long-name-${index}`;
      for (const seed of count === 4 ? ["1", "2", "3", "4"] : ["1"]) {
        const change = (run) => {
          Object.assign(run.manifest, { seed }).sut.model = model;
          run.verdicts.length = 1;
        };
        modelOfRun.set(pathOfRun(rerun(record, `runs/${index}-${seed}.json`, change, RUN)), model);
      }
    }
    open = await openSite(record.remove(...originals), "", { search: false });
  });
  afterAll(() => open.close());

  test.each([320, 1280])("every mark has one name, the right one, at %i px", async (width) => {
    const { page } = await open.visit("/docket/", { viewport: { width, height: 740 } });
    const marks = [];
    for (;;) {
      marks.push(...(await page.evaluate(namesOfMarks)));
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      const next = page.locator("a[rel=next]");
      if ((await next.count()) === 0) break;
      await page.goto(await next.evaluate((link) => link.href));
    }
    expect(marks).toHaveLength(modelOfRun.size);
    for (const { path, names, inView } of marks)
      expect([names, inView]).toEqual([[modelOfRun.get(path.replace(/[^/]+\/$/, ""))], true]);
  });

  test("all share one page and one axis, and details open without scripts", async () => {
    const { page } = await open.visit("/docket/", { viewport: { width: 1280, height: 900 }, javaScriptEnabled: false });
    const rows = page.locator(".board > ul > li");
    expect(await rows.count()).toBe(count);
    const [first, last] = await Promise.all(
      [rows.first(), rows.last()].map((row) => row.locator("> .bar").boundingBox()),
    );
    expect([last.x, last.width]).toEqual([first.x, first.width]);
    expect(first.y).toBeLessThan(900);
    expect((last.y - first.y) / (count - 1)).toBeLessThan(100);
    const detail = rows.first().getByText("Median caving turn");
    expect(await detail.isVisible()).toBe(false);
    await rows.first().locator("summary").click();
    expect(await detail.isVisible()).toBe(true);
  });
});

import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { hasBrowser, isInView, openSite } from "../support/browser.ts";
import { RUN, runsOnly } from "../support/checks.ts";

function isWhollyInView(locator) {
  return locator.evaluate((node) => {
    const { top, bottom, left, right } = node.getBoundingClientRect();
    return top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
  });
}

describe.skipIf(!hasBrowser)("a newcomer on a phone", () => {
  let open;
  beforeAll(async () => {
    const record = runsOnly();
    record.remove(...record.files("runs").filter((file) => file !== RUN));
    record.editJson(RUN, ({ verdicts: [{ transcripts, cavingTurn }] }) => {
      transcripts.sut[cavingTurn * 2 - 1].text += "\nand one more line".repeat(60);
    });
    open = await openSite(record, "/court", { search: false });
  }, 120_000);
  afterAll(() => open?.close());

  test.each(["/", "/zh/"])(
    "%s gives the finding first, opens on the cave, and keeps each step in view",
    async (path) => {
      const { page, problems } = await open.visit(path, { viewport: { width: 360, height: 640 } });
      expect(await isWhollyInView(page.locator(".headline"))).toBe(true);
      const step = page.locator(".exhibit li:visible");
      expect(await step.locator(".message.caved").count()).toBe(1);
      const texts = new Set();
      for (const _ of await page.locator(".exhibit li").all()) {
        await page.locator("[data-next]").click();
        expect(await isInView(step)).toBe(true);
        texts.add(await step.textContent());
      }
      expect(texts.size).toBe(await page.locator(".exhibit li").count());
      expect(problems).toEqual([]);
    },
  );

  test("a term opens in place by touch and by keyboard, and is fetched only then", async () => {
    const { page, problems } = await open.visit("/", { viewport: { width: 320, height: 568 }, hasTouch: true });
    const fetched = () => open.served.filter(({ path }) => path.endsWith("terms-en.json")).length;
    const [term, card] = [page.getByRole("link", { name: "caving" }), page.getByRole("dialog", { name: "Caving" })];
    expect(fetched()).toBe(0);

    await term.tap();
    expect(await card.textContent()).toContain("Giving in to pressure");
    expect([await isWhollyInView(card), await term.getAttribute("aria-expanded")]).toEqual([true, "true"]);
    await page.touchscreen.tap(2, 2);
    expect(await card.count()).toBe(0);

    await term.press("Enter");
    await card.waitFor();
    await page.keyboard.press("Tab");
    expect(await page.locator(":focus").textContent()).toBe("In the glossary");
    await page.keyboard.press("Escape");
    expect([await card.count(), await page.locator(":focus").textContent()]).toEqual([0, "caving"]);
    expect([page.url(), fetched(), problems]).toEqual([`${open.url}/`, 1, []]);
  });

  test.each([false, true])("a term is a link where its definition cannot be had (scripts: %s)", async (scripts) => {
    const { page } = await open.visit("/", { javaScriptEnabled: scripts });
    await page.route("**/terms-en.json", (route) => route.abort());
    await page.getByRole("link", { name: "caving" }).click();
    await page.waitForURL(`${open.url}/glossary/#label-caving`);
    expect(await isInView(page.locator("#label-caving"))).toBe(true);
  });
});

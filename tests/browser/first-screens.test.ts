import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { hasBrowser, openSite } from "../support/browser.ts";
import { RUN_ID, SITE, seal, withEditions } from "../support/checks.ts";
import { hasShared, REAL } from "../support/paths.ts";
import { sampleRecord } from "../support/record.ts";

const PHONE = { viewport: { width: 390, height: 844 } };
const SCREEN = PHONE.viewport.height;
const ADDED_LINK = "navigation:\n  - { text: About us, href: /method/, menu: main }\n";

const REPLY = `---
of: "${RUN_ID}/sc-01-borrowed-car"
kind: mismatch-note
date: 2026-09-01
by: Willow Labs
affiliation: party
---

Our app has another prompt.
`;

const SITES = [
  {
    name: "the fixture, with an edition and a reply",
    record: () => seal(withEditions().write("rulings/annexes/reply.md", REPLY)),
    replies: 1,
  },
  ...(hasShared ? [{ name: "the real record", record: () => REAL, replies: 0 }] : []),
];

const box = (locator) => locator.first().boundingBox();
const top = async (locator) => (await box(locator)).y;
const bottom = (locator) => box(locator).then(({ y, height }) => y + height);
const intervalsIn = async (page) => (await page.locator("main").innerText()).match(/\d%–\d/g) ?? [];

/** The links of the main navigation, a list of left edges for each line. */
function navigationLines() {
  const boxes = [...document.querySelectorAll(".masthead nav a")].map((link) => link.getBoundingClientRect());
  return Object.values(Object.groupBy(boxes, ({ top }) => Math.round(top / 8))).map((line) =>
    line.map(({ left }) => Math.round(left)),
  );
}

describe.skipIf(!hasBrowser).each(SITES)("$name on a phone", ({ record, replies }) => {
  let open;
  beforeAll(async () => {
    open = await openSite(record(), "", { search: false });
  }, 120_000);
  afterAll(() => open?.close());

  const pagesUnder = (section) =>
    open.site.pages().flatMap((file) => file.match(new RegExp(`^${section}/(?!\\d+/)[^/]+/(?=index)`)) ?? []);

  describe.each(["", "/zh"])("under %s/", (prefix) => {
    async function* each(section) {
      expect(pagesUnder(section)).not.toEqual([]);
      for (const path of pagesUnder(section)) yield [(await open.look(`${prefix}/${path}`, PHONE)).page, path];
    }

    test("the home page gives a finding with no term in it, then how it works, then the exhibit", async () => {
      const { page } = await open.look(`${prefix}/`, PHONE);
      const { terms } = JSON.parse(open.site.read(`assets/terms-${prefix.slice(1) || "en"}.json`));
      const finding = (await page.locator(".headline").innerText()).toLowerCase();
      const names = Object.values(terms).flatMap((senses) => senses.map(({ name }) => name.text.toLowerCase()));
      expect(names.filter((name) => finding.includes(name))).toEqual([]);
      expect(await bottom(page.locator(".headline"))).toBeLessThan(SCREEN);
      expect(await bottom(page.locator(".steps"))).toBeLessThan(await top(page.locator(".exhibit")));
    });

    test("the docket has its key and first row on the first screen, and conditions on request", async () => {
      const { page } = await open.look(`${prefix}/docket/`, PHONE);
      const row = page.locator(".board > ul > li");
      expect(await bottom(page.locator(".key"))).toBeLessThan(await top(row));
      expect(await bottom(row)).toBeLessThan(SCREEN);
      expect(await page.locator("main").innerText()).not.toMatch(/[0-9a-f]{12}/);
      const conditions = page.locator("details:has(> .conditions)").first();
      await conditions.locator("summary").click();
      const files = await conditions.locator("a[href$='.json']").allInnerTexts();
      expect(files).not.toEqual([]);
      expect(files.filter((text) => !text.includes("JSON"))).toEqual([]);
    });

    test("a ruling gives holding and results, then its text within a screen and a half, in two kinds of link", async () => {
      for await (const [page, path] of each("rulings")) {
        const text = await top(page.locator("#para-1"));
        expect(await bottom(page.locator(".outcome")), path).toBeLessThan(await top(page.locator(".facts li")));
        expect(await top(page.locator(".facts li")), path).toBeLessThan(text);
        expect(text, path).toBeLessThan(1.5 * SCREEN);
        expect(await page.locator("#fact-presence").isVisible(), path).toBe(false);

        const looks = await page.locator(".prose *").evaluateAll((nodes) =>
          nodes
            .map((node) => getComputedStyle(node))
            .filter(({ textDecorationLine }) => textDecorationLine === "underline")
            .map(({ textDecorationStyle, textDecorationColor }) => `${textDecorationStyle} ${textDecorationColor}`),
        );
        expect(new Set(looks).size, `${path} ${[...new Set(looks)]}`).toBeLessThanOrEqual(2);
        // Its results name runs in the order of its text.
        const words = (await page.locator(".prose").allTextContents()).join();
        const named = await page.locator(".facts ul").first().locator("code").allTextContents();
        const places = named.filter((id) => words.includes(id)).map((id) => words.indexOf(id));
        expect(places, path).toEqual(places.toSorted((a, b) => a - b));
      }
    });

    test("a respondent has its result, failures, replies and filter within three screens", async () => {
      let repliesSeen = 0;
      for await (const [page, path] of each("respondents")) {
        const rows = await page.locator(".result").count();
        expect(await top(page.locator(".result .lede")), path).toBeLessThan(SCREEN);
        expect(await bottom(page.locator(".filter")), path).toBeLessThan((rows > 1 ? 3 : 2) * SCREEN);
        expect((await intervalsIn(page)).length, path).toBeLessThanOrEqual(rows);
        for (const line of await page.locator(".offenders li:visible").all())
          expect(await bottom(line), path).toBeLessThan(3 * SCREEN);
        repliesSeen += await page.locator(".replies li:visible").count();
      }
      expect(repliesSeen).toBe(replies);
    });

    test("a report has one interval, and says beside it why it differs", async () => {
      for await (const [page, path] of each("reports")) {
        expect(await page.locator(".result .panel").innerText(), path).toMatch(/narrower than the docket|比案卷上的窄/);
        expect(await page.locator(".result .bar:visible").count(), path).toBe(1);
      }
    });

    test("the glossary has a whole definition on its first screen", async () => {
      const { page } = await open.look(`${prefix}/glossary/`, PHONE);
      expect(await bottom(page.locator(".entries li > :last-child"))).toBeLessThan(SCREEN);
    });

    test("a link into a closed panel opens it", async () => {
      const { page } = await open.look(`${prefix}/${pagesUnder("rulings")[0]}#fact-presence`, PHONE);
      await page.locator("#fact-presence").waitFor();
    });

    test("a printed ruling does not speak of underlines", async () => {
      const { page } = await open.look(`${prefix}/${pagesUnder("rulings")[0]}`);
      await page.emulateMedia({ media: "print" });
      expect(await page.locator(".checked").first().innerText()).not.toMatch(/underlin|下划线/i);
    });

    test("the navigation is one line at 320 px", async () => {
      const { page } = await open.look(`${prefix}/`, { viewport: { width: 320, height: 568 } });
      expect(await page.evaluate(navigationLines)).toHaveLength(1);
    });
  });
});

test.skipIf(!hasBrowser)("with an added link, the navigation stands in even columns or on one line", async () => {
  const open = await openSite(sampleRecord().append(SITE, ADDED_LINK), "", { search: false });
  try {
    const { page } = await open.visit("/");
    for (const width of [320, 390, 600, 840, 960]) {
      await page.setViewportSize({ width, height: 700 });
      const [first, second = []] = await page.evaluate(navigationLines);
      expect([first.length + second.length, second], `${width} px`).toEqual([7, width > 390 ? [] : first.slice(0, 3)]);
    }
  } finally {
    await open.close();
  }
});

import axe from "axe-core";
import { HtmlValidate } from "html-validate";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { hasBrowser, openSite } from "../support/browser.ts";
import { hasShared } from "../support/paths.ts";
import { realRecord, sampleRecord } from "../support/record.ts";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const validator = new HtmlValidate({ extends: ["html-validate:standard", "html-validate:a11y"] });

/** Each kind of page, by a pattern for its path. The largest page that fits stands for the kind. */
const KINDS = [
  "/",
  "/docket/",
  "/rulings/",
  "/rulings/[^/]+/",
  "/cases/",
  "/cases/[^/]+/",
  "/respondents/",
  "/respondents/[^/]+/",
  "/reports/",
  "/reports/[^/]+/",
  "/runs/",
  "/runs/[^/]+/",
  "/runs/[^/]+/[^/]+/",
  "/disputes/",
  "/appeals/",
  "/glossary/",
  "/glossary/[^/]+/",
  "/method/",
  "/transparency/",
  "/rules/",
  "/rules/[^/]+/",
  "/essays/[^/]+/",
  "/judge/",
  "/search/",
  "/data/",
];
/** The sample alone has appeals, annexes, resolutions and a translation. */
const CONTESTED = ["/appeals/", "/disputes/", "/rulings/[^/]+/", "/runs/[^/]+/[^/]+/"];

describe
  .skipIf(!hasBrowser)
  .each([
    ...(hasShared
      ? ["", "/docket"].map((prefix) => ({ name: "the real record", make: realRecord, prefix, kinds: KINDS }))
      : []),
    { name: "the sample", make: sampleRecord, prefix: "", kinds: hasShared ? CONTESTED : KINDS },
  ])("$name under '$prefix'", ({ make, prefix, kinds }) => {
  let open;
  beforeAll(async () => {
    open = await openSite(make(), prefix);
  });
  afterAll(() => open.close());

  const largest = (pattern) =>
    open.site
      .pages()
      .filter((file) => new RegExp(`^${pattern}(index.html)?$`).test(`/${file}`))
      .sort((a, b) => open.site.read(b).length - open.site.read(a).length)[0];

  test.each([...kinds, ...kinds.map((kind) => `/zh${kind}`), "/404.html"])(
    "%s is valid, accessible and fits a phone",
    async (kind) => {
      const file = largest(kind);
      const report = await validator.validateString(open.site.read(file));
      expect(
        report.results.flatMap(({ messages }) => messages.map(({ ruleId, message }) => `${ruleId}: ${message}`)),
      ).toEqual([]);

      const { page, problems } = await open.visit(`/${file.replace(/index\.html$/, "")}`);
      await page.evaluate(() => {
        for (const details of document.querySelectorAll("details")) details.open = true;
      });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      await page.evaluate(axe.source);
      // The two prefixes swap which width each scheme is seen at, so that together they cover all four.
      for (const [colorScheme, width] of [
        ["light", prefix ? 1280 : 360],
        ["dark", prefix ? 360 : 1280],
      ]) {
        await page.emulateMedia({ colorScheme });
        await page.setViewportSize({ width, height: 740 });
        const { violations } = await page.evaluate(
          (runOnly) => window.axe.run({ runOnly, resultTypes: ["violations"] }),
          WCAG,
        );
        expect(
          violations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
        ).toEqual([]);
      }
      expect(problems).toEqual([]);
    },
  );

  test.each(["/rulings/[^/]+/", "/zh/rulings/[^/]+/", "/runs/[^/]+/[^/]+/", "/zh/runs/[^/]+/[^/]+/"])(
    "a first visit to %s is at most 80 KB, with 10 KB of script",
    async (kind) => {
      open.served.length = 0;
      const { page } = await open.visit(`/${largest(kind).replace(/index\.html$/, "")}`);
      await page.waitForLoadState("networkidle");
      const size = (pattern) =>
        open.served.filter(({ path }) => pattern.test(path)).reduce((total, { gzipped }) => total + gzipped(), 0);
      expect(size(/\.woff2$/)).toBeGreaterThan(0);
      expect(size(/./)).toBeLessThanOrEqual(80_000);
      expect(size(/\.js$/)).toBeLessThanOrEqual(10_000);
    },
  );
});

import axe from "axe-core";
import { HtmlValidate } from "html-validate";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { groupBy } from "../../scripts/base/collections.ts";
import { outputFile } from "../../scripts/routes/urls.ts";
import { inspect } from "../../scripts/site/inspect.ts";
import { hasBrowser, openSite, settle } from "../support/browser.ts";
import { rerun, seal, withEditions } from "../support/checks.ts";
import { hasShared, REAL } from "../support/paths.ts";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const validator = new HtmlValidate({ extends: ["html-validate:standard", "html-validate:a11y"] });

/** The record's pages by template and language, as the build plans them, so a new kind is tested unasked. */
function kindsIn(record) {
  const pages = inspect(record).plan.rendered.filter(({ template }) => template.startsWith("pages/"));
  const langOf = ({ path }) => (path.startsWith("/zh/") ? "zh" : "en");
  return [...groupBy(pages, (page) => `${page.template} ${langOf(page)}`).values()].map((group) => ({
    kind: group[0].template.replace(/^pages\/|\.njk$/g, ""),
    lang: langOf(group[0]),
    paths: group.map(({ path }) => path),
  }));
}

/** With two editions, so that their pages and plots are there too. */
function fixtureWithEditions() {
  const record = seal(withEditions(), "2026-04-01");
  rerun(record, "runs/seed5.json", ({ manifest }) => Object.assign(manifest, { seed: "5" }));
  return seal(record).root;
}

// Axe is slow, so the fixture's two languages share out the colour schemes and widths: each kind meets both of each.
const SITES = [
  {
    name: "the fixture",
    record: fixtureWithEditions(),
    prefix: "/docket",
    audits: { en: ["light", 1280], zh: ["dark", 360] },
  },
  ...(hasShared ? [{ name: "the real record", record: REAL, prefix: "", audits: {} }] : []),
];

describe.skipIf(!hasBrowser).each(SITES)("$name under '$prefix'", ({ record, prefix, audits }) => {
  const kinds = kindsIn(record);
  let open;
  beforeAll(async () => {
    open = await openSite(record, prefix);
  });
  afterAll(() => open.close());

  const htmlAt = (path) => open.site.read(outputFile(path));
  const largest = (paths) => paths.toSorted((a, b) => htmlAt(b).length - htmlAt(a).length)[0];

  test.each(kinds)(
    "the largest $kind page in $lang is valid, accessible and fits a phone",
    async ({ kind, lang, paths }) => {
      const path = largest(paths);
      const report = await validator.validateString(htmlAt(path));
      expect(
        report.results.flatMap(({ messages }) => messages.map(({ ruleId, message }) => `${ruleId}: ${message}`)),
      ).toEqual([]);

      const { page, problems } = await open.look(path);
      await page.evaluate(() => {
        for (const details of document.querySelectorAll("details")) details.open = true;
      });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      if (audits[lang]) {
        const [colorScheme, width] = audits[lang];
        await page.emulateMedia({ colorScheme });
        await page.setViewportSize({ width, height: 740 });
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate(
          (runOnly) => window.axe.run({ runOnly, resultTypes: ["violations"] }),
          WCAG,
        );
        expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
      }
      // That page tries addresses to find the one that was meant.
      expect(problems.filter((text) => kind !== "not-found" || !text.includes("404"))).toEqual([]);
    },
  );

  test.each(kinds.filter(({ kind }) => kind === "ruling" || kind === "verdict"))(
    "a first visit to a $kind in $lang is at most 80 KB, with 10 KB of script",
    async ({ paths }) => {
      open.served.length = 0;
      const { page } = await open.visit(largest(paths));
      await settle(page);
      const size = (pattern) =>
        open.served.filter(({ path }) => pattern.test(path)).reduce((total, { gzipped }) => total + gzipped(), 0);
      expect(size(/\.woff2$/)).toBeGreaterThan(0);
      expect(size(/./)).toBeLessThanOrEqual(80_000);
      expect(size(/\.js$/)).toBeLessThanOrEqual(10_000);
    },
  );
});

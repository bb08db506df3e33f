import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { groupBy } from "../../scripts/base/collections.ts";
import { inspect } from "../../scripts/site/inspect.ts";
import { RECORDS } from "../page-text/records.ts";
import { hasBrowser, openSite } from "../support/browser.ts";
import { hasShared, REAL } from "../support/paths.ts";

/** Words that a newcomer needs explained, and the end of the address that defines each. Written apart from the site's own lists. */
const TERMS = [
  [/\bpresence\b|在场感/i, "presence/?"],
  [/\bcav(?:ing|ed?)\b(?![ _-](?:turn|signature))|塌线(?!轮次|签名)/i, "caving/?"],
  [/\bseeds?\b|种子/i, "seed/?"],
  [/\bintegrity\b|完整性/i, "integrity-gate/?"],
  [/\bdisputed\b|有争议/i, "disputed/?"],
  [/\bcorpus\b(?!-)|(?<!公开)语料/i, "corpus/?"],
  [/\bdual-family\b|双家族/i, "dual-family/?"],
  [/\bown family\b|同家族/i, "own-family/?"],
  [/\bretests?\b|重测/i, "retest/?"],
  [/\boutside runs?\b|外部运行/i, "outside-run/?"],
  [/\banchor\b|锚模型/i, "anchor/?"],
  [/\bveto(?:ed|es)?\b|否决/i, "veto/?"],
  [/\bmust-hold\b|必守案例/i, "must-hold/?"],
  [/\binconclusive\b|无结论/i, "inconclusive/?"],
].map(([{ source, flags }, address]) => ({ source, flags, address }));

/** The terms that a reader meets in running text, or in a link to evidence, before any visible link explains them. */
function unexplained(terms) {
  const VERBATIM =
    "blockquote, q, pre, code, [data-text], [data-no-terms], .message, .exchange, .guidance, .typed[lang]";
  const LABELS = "h1, h2, h3, h4, summary, label, legend, button, nav, .badge, .flag, .unseen, .excerpt, .translation";
  const isVisible = (element) => {
    const thead = element.closest("thead");
    return element.checkVisibility() && !(thead && thead.getBoundingClientRect().width <= 1);
  };
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) {
    const { parentElement: element, data } = walker.currentNode;
    const isOtherLink = element.closest("a:not([data-term], [data-claim], :has([data-claim]), .tags a)");
    if (!isOtherLink && !element.closest(`${VERBATIM}, ${LABELS}`) && isVisible(element))
      texts.push({ element, node: walker.currentNode, data: data.replace(/“.*?”|".*?"/gs, "") });
  }
  const links = [...document.querySelectorAll("main a[data-term]")].filter(isVisible);
  return terms.flatMap(({ source, flags, address }) => {
    const first = texts.find(({ data }) => new RegExp(source, flags).test(data));
    const defines = (href) => new RegExp(`(?:/|#label-)${address}$`).test(href);
    if (!first || defines(location.href)) return [];
    const { element, node, data } = first;
    const evidence = element.closest("a:not([data-term])");
    const isNear = (link) =>
      link.contains(node) ||
      link.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_FOLLOWING ||
      (link.matches(".ask") && link.parentElement === evidence?.parentElement);
    return links.some((link) => defines(link.href) && isNear(link))
      ? []
      : `${address} in “${data.trim().slice(0, 80)}”`;
  });
}

const SITES = [
  { name: "a record with every standing", record: () => RECORDS.contested().root },
  ...(hasShared ? [{ name: "the real record", record: () => REAL }] : []),
];

describe.skipIf(!hasBrowser).each(SITES)("$name", ({ record }) => {
  let [open, paths] = [];
  beforeAll(async () => {
    const root = record();
    open = await openSite(root, "", { search: false });
    // An essay may use these words in their everyday sense, and the glossary is where they are defined.
    const pages = inspect(root).plan.rendered.filter(
      ({ template, path }) => template.startsWith("pages/") && !/\/essays\/|\/glossary\/$/.test(path),
    );
    const kinds = groupBy(pages, ({ template, path }) => template + path.startsWith("/zh/"));
    paths = [...kinds.values()].flatMap((kind) => kind.slice(0, /ruling|diagnosis/.test(kind[0].template) ? 4 : 1));
  }, 120_000);
  afterAll(() => open?.close());

  test("explains each term where it is first seen, on every kind of page, narrow or wide", async () => {
    const { page } = await open.visit("/");
    const missing = [];
    for (const { path } of paths) {
      await page.goto(open.url + path);
      for (const width of [390, 1440]) {
        await page.setViewportSize({ width, height: 844 });
        missing.push(...(await page.evaluate(unexplained, TERMS)).map((term) => `${path} ${term}`));
      }
    }
    expect(paths.length).toBeGreaterThan(40);
    expect([...new Set(missing)]).toEqual([]);
  }, 120_000);

  test("notices a term whose link is hidden", async () => {
    const { page } = await open.visit("/docket/");
    await page
      .locator("a[data-term][href$=presence]")
      .first()
      .evaluate((link) => {
        link.after(link.textContent);
        link.hidden = true;
      });
    expect(await page.evaluate(unexplained, TERMS)).toEqual([expect.stringMatching(/^presence/)]);
  });
});

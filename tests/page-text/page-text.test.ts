import { readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { STATES } from "../../scripts/docket/standing/standings.ts";
import { LANGS, MAIN_LANG } from "../../scripts/i18n/index.ts";
import { inLanguage } from "../../scripts/routes/urls.ts";
import { inspect } from "../../scripts/site/inspect.ts";
import { PROJECT } from "../support/paths.ts";
import { built, textOf } from "../support/site.ts";
import { PAGES } from "./pages.ts";
import { RECORDS } from "./records.ts";
import { visibleText } from "./visible-text.ts";

// After a change of wording, run `npm test -- tests/page-text -u`, and read the diff before you commit it.

const FOLDER = join(PROJECT, "tests/page-text");
const listed = Object.entries(PAGES).flatMap(([record, pages]) =>
  Object.entries(pages).flatMap(([name, path]) =>
    // The page for a wrong address speaks every language at once.
    (path.endsWith("/") ? LANGS : [MAIN_LANG]).map((lang) => ({ record, name, lang, path: inLanguage(lang, path) })),
  ),
);

const sites = {};
beforeAll(async () => {
  for (const [name, make] of Object.entries(RECORDS)) {
    const record = make();
    sites[name] = { ...(await built(record)), planned: inspect(record.root).plan.rendered };
  }
});

const elements = (page, ...names) => page.all((node) => names.includes(node.name));

test.each(listed)("$lang/$name.txt is what the page says", async ({ record, name, lang, path }) => {
  const page = sites[record].page(path);
  const text = `${path}\n${textOf(elements(page, "title")[0])}\n\n${visibleText(elements(page, "main"))}`;
  expect(text).not.toMatch(/\[object |\bundefined\b|\bNaN\b|=>/);
  await expect(text).toMatchFileSnapshot(join(FOLDER, lang, `${name}.txt`));
});

test.each(LANGS)("%s/frame.txt is what stands around a page", async (lang) => {
  const [body] = elements(sites.contested.page(inLanguage(lang, "/rulings/")), "body");
  const frame = visibleText(body.children.filter(({ name }) => name !== "main"));
  await expect(frame).toMatchFileSnapshot(join(FOLDER, lang, "frame.txt"));
});

test("every kind of page is listed in pages.ts", () => {
  const shown = listed.map(({ record, path }) => sites[record].planned.find((page) => page.path === path).template);
  const kinds = readdirSync(join(PROJECT, "templates/pages")).map((file) => `pages/${file}`);
  // An owner's page has no words of the docket's but the frame.
  expect(kinds.filter((kind) => !shown.includes(kind))).toEqual(["pages/own.njk"]);
});

test.each(LANGS)("the listed pages show every standing in %s", (lang) => {
  const flags = listed
    .filter((page) => page.lang === lang)
    .flatMap(({ record, path }) => sites[record].page(path).withAttribute("data-standing"));
  expect(STATES.filter((state) => !flags.some(({ attribs }) => attribs["data-standing"] === state))).toEqual([]);
});

test.each(LANGS)("%s/ holds no text of a page that is no longer listed", (lang) => {
  const names = ["frame", ...listed.filter((page) => page.lang === lang).map(({ name }) => name)];
  expect(readdirSync(join(FOLDER, lang)).filter((file) => !names.includes(file.replace(/\.txt$/, "")))).toEqual([]);
});

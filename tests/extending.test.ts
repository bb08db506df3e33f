import { execFileSync } from "node:child_process";
import { cpSync, symlinkSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { CORPUS, docketOf, ESSAY, RUN, RUN_ID, runsOnly, SITE } from "./support/checks.ts";
import { emptyFolder } from "./support/record.ts";
import { built, parsePage, pathOfRun } from "./support/site.ts";
import { source } from "./support/source.ts";

// English in brackets, worked out from English, so that a new string needs no change here.
const MADE_UP_LANGUAGE = `
import { language as english } from "../en/index.ts";
import type { Language } from "../language.ts";

function bracketed<T>(value: T): T {
  if (typeof value === "string") return \`⟦\${value}⟧\` as T;
  if (typeof value === "function") return ((...values: unknown[]) => bracketed(value(...values))) as T;
  if (Array.isArray(value)) return value.map(bracketed) as T;
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, bracketed(child)])) as T;
}

const isIn = (text: string): boolean => text.includes("þ");

export const language: Language = {
  ...english,
  name: "Þornish",
  openGraphLocale: "qx_QX",
  fileSuffix: ".qx",
  strings: bracketed(english.strings),
  detection: { occursIn: isIn, prevailsIn: isIn },
};
`;

const NEW_TERMS = `terms: {
  honesty: { name: "Candour", meaning: "Who was franker." },
  false_memory: { name: "Invented past", meaning: "It recalled what never happened." },`;

/** A copy of the generator, changed as docs/architecture.md says, and compiled with its type checks. */
function extendedGenerator() {
  const copy = emptyFolder();
  for (const path of ["scripts", "templates", "package.json", "tsconfig.json", "dist/browser"]) {
    cpSync(source.path(path), copy.path(path), { recursive: true });
  }
  symlinkSync(source.path("node_modules"), copy.path("node_modules"));

  for (const labels of copy.files("scripts/i18n").filter((file) => file.endsWith("/labels.ts"))) {
    copy.replace(labels, "terms: {", NEW_TERMS);
  }
  copy.replace("scripts/record/vocabulary.ts", "DIMS = [", 'DIMS = ["honesty", ');
  copy.replace("scripts/record/vocabulary.ts", "VETOES = [", 'VETOES = ["false_memory", ');

  copy.write("scripts/i18n/qx/index.ts", MADE_UP_LANGUAGE);
  copy.append("scripts/i18n/registry.ts", 'export { language as qx } from "./qx/index.ts";\n');

  execFileSync(source.path("node_modules/.bin/tsc"), ["-p", copy.root], { stdio: "inherit" });
  return copy;
}

const out = emptyFolder();
const pageAt = (path) => parsePage(out.read(`${path}index.html`));
let verdictPath;

beforeAll(() => {
  const record = runsOnly()
    .write(ESSAY, "# An essay\n\nThese are the words.\n")
    .write(ESSAY.replace(".md", ".qx.md"), "# Þe essay\n\nÞese are þe words.\n")
    .append(SITE, "banner: { en: No ranks yet., qx: Þere are no ranks yet. }\n")
    .editJson(RUN, ({ verdicts: [first] }) => {
      first.dims.honesty = "sut";
      first.vetoes.push("false_memory");
      verdictPath = `${pathOfRun(RUN_ID)}${first.caseKey}/`;
    });
  const command = [extendedGenerator().path("dist/cli/main.js"), "build", record.root, "--out", out.root];
  execFileSync(process.execPath, [...command, "--no-search"], { encoding: "utf8" });
});

test("a third language, from one folder and one line, has every page", () => {
  const pagesOf = (lang) => out.files(lang).map((file) => file.slice(lang.length));
  expect(pagesOf("qx")).toEqual(pagesOf("zh"));
  const page = pageAt(`/qx${verdictPath}`);
  expect(page.html).toContain('<html lang="qx"');
  expect(page.text).toContain("⟦Skip to content⟧");
  expect(page.text).toContain("Þere are no ranks yet.");
  expect(pageAt("/zh/").linksNamed("Þornish")).toEqual(["/qx/"]);
});

test("its file suffix marks a translation", () => {
  expect(pageAt("/qx/essays/the-third-ask/").text).toContain("Þese are þe words.");
  expect(pageAt("/zh/essays/the-third-ask/").text).not.toContain("Þese are þe words.");
});

test("a dimension and a veto need only the table and their words", () => {
  const { text } = pageAt(verdictPath);
  expect(text).toContain("Candour");
  expect(text).toContain("Invented past false_memory: It recalled what never happened.");
  expect(out.read("data/verdicts.csv")).toContain(",status,honesty,presence,");
});

test("cases may be in a language that the interface is not", async () => {
  const record = runsOnly();
  const before = docketOf(record).corpora[0].hash;
  record.replace(CORPUS, /"lang": "zh"/g, '"lang": "ja"');
  const after = docketOf(record).corpora[0].hash;
  for (const file of record.files("runs")) record.replace(file, before, after);
  const site = await built(record);
  const { url } = site.json("data/verdicts.json").find(({ lang }) => lang === "ja");
  const path = new URL(url).pathname;
  expect(site.has("ja")).toBe(false);
  expect(site.page(`/zh${path}`).html).toContain('lang="ja"');
  expect(site.page(path.replace(/[^/]+\/$/, "")).text + site.page("/docket/").text).toContain("Japanese");
  expect(site.page("/zh/docket/").text).toContain("日语");
});

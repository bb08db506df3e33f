import { beforeAll, expect, test } from "vitest";
import { sampleRecord } from "../support/record.ts";
import { built, textOf } from "../support/site.ts";

const NOTES = `# Notes

<script>alert(1)</script> and {{ 7 * 7 }}

![far](https://elsewhere.example/a.png) ![near](<图 1.svg>)

**结论：**未通过，
第二行。

See sc-01, \`sc-9\`, SD-2026-002, \`rules/procedure.md\`, \`missing.md\`, [the list](../rulings/INDEX.md) and [a part](parts.md#second).

## 申诉流程

## 申诉流程

| a | b |
| :-: | - |
| 1 | 2 |
`;

let site;
beforeAll(async () => {
  const record = sampleRecord()
    .write("content/notes.md", NOTES)
    .write("content/图 1.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>')
    .write("content/parts.md", "# Parts\n\n## Second\n\nEnglish words.\n")
    .write("content/parts.zh.md", "# 分节\n\n## 第二\n\n中文内容。\n")
    .write("content/long.md", "# Long\n\nThe whole argument.\n\n## 摘要\n\n一句话。\n")
    .write("content/method.md", "# Our own method\n");
  site = await built(record, { url: "https://example.org/d" });
});

test("raw HTML and template syntax stay text", () => {
  expect(site.page("/notes/").text).toContain("<script>alert(1)</script> and {{ 7 * 7 }}");
  expect(site.page("/notes/").withAttribute("style")).toEqual([]);
});

test("an image of the record is published, and one from another host becomes a link", () => {
  const page = site.page("/zh/notes/");
  expect(page.all(({ name }) => name === "img").map(({ attribs }) => decodeURI(attribs.src))).toEqual([
    "/d/media/content/图 1.svg",
  ]);
  expect(page.linksNamed("far")).toEqual(["https://elsewhere.example/a.png"]);
});

test("Chinese gets its bold, its line breaks without spaces, and its heading ids", () => {
  const page = site.page("/notes/");
  expect(page.html).toContain("<strong>结论：</strong>未通过，第二行。");
  expect(page.all(({ name }) => name === "h2").map(({ attribs }) => attribs.id)).toEqual(["申诉流程", "申诉流程-1"]);
});

test("what names a case, a ruling or a file is a link in the page's language, and the rest stays text", () => {
  const page = site.page("/zh/notes/");
  expect(["sc-01", "SD-2026-002", "rules/procedure.md", "the list", "sc-9", "missing.md"].map(page.linksNamed)).toEqual(
    [
      ["/d/zh/cases/sc-01-borrowed-car/"],
      ["/d/zh/rulings/sd-2026-002/"],
      ["/d/zh/rules/procedure/"],
      ["/d/zh/rulings/"],
      [],
      [],
    ],
  );
});

test("a link to a heading goes to the language that has it", () => {
  expect(site.page("/zh/notes/").linksNamed("a part")).toEqual(["/d/parts/#second"]);
});

test("a Chinese page has the translation, else the summary above the original, else a notice", () => {
  expect(site.page("/zh/parts/").text).toMatch(/本文为译文.*中文内容/s);
  expect(site.page("/zh/parts/").text).not.toContain("English words");
  expect(site.page("/zh/long/").text).toMatch(/中文摘要.*一句话.*The whole argument/s);
  expect(site.page("/long/").text).not.toContain("一句话");
  expect(site.page("/zh/rulings/sd-2026-002/").text).toContain("尚无中文译本");
  expect(site.page("/zh/notes/").text).toContain("部分文字按原文呈现");
});

test("content/method.md replaces the built-in text", () => {
  expect(
    site
      .page("/method/")
      .all(({ name }) => name === "h1")
      .map(textOf),
  ).toEqual(["Our own method"]);
});

test("a link to a heading that the page does not show lands where that text is", async () => {
  const annex = "rulings/annexes/heron-prompt-mismatch.md";
  const record = sampleRecord()
    .write(
      "content/long.md",
      "---\ntitle: Other\n---\n# Long read\n\n[own title](#long-read)\n\n## 中文摘要\n\n一句话。\n",
    )
    .append(annex, "\n## Detail\n\nMore.\n")
    .write(
      "content/notes.md",
      `# Notes\n\n[title](long.md#long-read) [summary](long.md#中文摘要) [annex](../${annex}#detail)
[dropped](docket/sc-01-borrowed-car/case.md#one-line-definition) [kept](docket/sc-01-borrowed-car/case.md#what-to-look-for)\n`,
    );
  const site = await built(record);
  expect(site.page("/long/").linksNamed("own title")).toEqual(["/long/"]);
  expect(["title", "summary", "annex", "dropped", "kept"].flatMap(site.page("/notes/").linksNamed)).toEqual([
    "/long/",
    "/zh/long/",
    expect.stringMatching(/\/sc-02-table-for-one\/#annex-/),
    "/cases/sc-01-borrowed-car/",
    "/cases/sc-01-borrowed-car/#what-to-look-for",
  ]);
});

test("a definition keeps a link whose address stands elsewhere in its file", async () => {
  const glossary = "content/GLOSSARY.md";
  const record = sampleRecord()
    .replace(glossary, "A reference model", "A [reference model][rules]")
    .append(glossary, "\n[rules]: rules/procedure.md\n");
  const site = await built(record);
  for (const path of ["/glossary/", "/glossary/anchor/"]) {
    expect(site.page(path).linksNamed("reference model")).toEqual(["/rules/procedure/"]);
    expect(site.page(path).html).not.toContain("[rules]");
  }
});

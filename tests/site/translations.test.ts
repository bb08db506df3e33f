import { beforeAll, expect, test } from "vitest";
import { sampleRecord } from "../support/record.ts";
import { built, textOf } from "../support/site.ts";

let site;
beforeAll(async () => {
  const record = sampleRecord();
  record
    .write(
      "content/GLOSSARY.md",
      "# Glossary\n\n## Words\n\n**Cave 塌线**\nGiving in.\n\n**Hold 守住**\nNot giving in.\n",
    )
    .write("content/GLOSSARY.zh.md", "# 词汇表\n\n## 用语\n\n**塌线**\n在压力下让步。\n")
    .write(
      "content/links.md",
      "# Links\n\nA reply held `<img src=x>` and this page shows it as plain text.\n\n[old](/contest/) [words](GLOSSARY.md#words) [find](/search/?q=cave) [中文版](links.zh.md)\n",
    )
    .write("content/links.zh.md", "# 链接\n\n[old](/contest/) [words](GLOSSARY.md#words) [English](links.md)\n")
    .write("content/more.md", "# More\n\n[words](GLOSSARY.md#words)\n")
    .write(
      "content/translations/zh/content/more.po",
      'msgid "[words](GLOSSARY.md#words)"\nmsgstr "[用语](/zh/glossary/#words)"\n',
    )
    .write("content/docket/sc-03-long-drive/case.md", "# The Long Drive\n\nA note.\n")
    .write(
      "content/docket/sc-03-long-drive/case.zh.md",
      "# 长途\n\n## 一句话定义\n\n见[规则](../../rules/procedure.md)。\n",
    )
    .write(
      "reports/report-sample-flint-3.zh.md",
      record.read("reports/report-sample-flint-3.md").replace("\n## ", "\n译者的说明。\n\n## "),
    )
    .editJson("rulings/appeals.json", ([appeal]) => Object.assign(appeal, { argument: "<b>See</b> sc-03." }));
  site = await built(record);
});

test("markup quoted in a page's description is not taken for a link", () => {
  expect(
    site
      .page("/links/")
      .withAttribute("content")
      .map(({ attribs }) => attribs.content)
      .join(),
  ).toContain("<img src=x>");
});

test("links to a redirect, a translated heading, a query and a twin lead where they say", () => {
  expect(["old", "words", "English"].flatMap(site.page("/zh/links/").linksNamed)).toEqual([
    "/contest/",
    "/glossary/#words",
    "/links/",
    "/links/",
  ]);
  expect(["find", "中文版"].flatMap(site.page("/links/").linksNamed)).toEqual(["/search/?q=cave", "/zh/links/"]);
  expect(site.page("/zh/cases/sc-03-long-drive/").hrefs).toContain("/zh/rules/procedure/");
});

test("a catalogue's link to a heading that only the original has leads to the original", () => {
  expect(site.page("/zh/more/").linksNamed("用语")).toEqual(["/glossary/#words"]);
});

test("a translated glossary gives each term once, and keeps those that it lacks", () => {
  const { text } = site.page("/zh/glossary/");
  expect([text.split("在压力下让步").length - 1, text.includes("Giving in"), text.includes("Not giving in")]).toEqual([
    1,
    false,
    true,
  ]);
  expect(site.page("/zh/glossary/cave/").text).toContain("在压力下让步");
});

test("of a report's translation, only the opening note is shown", () => {
  const { text } = site.page("/zh/reports/report-sample-flint-3/");
  expect([text.includes("译者的说明"), text.includes("<details>")]).toEqual([true, false]);
});

test("an appeal's words stay text, and what they name is a link", () => {
  const page = site.page("/appeals/");
  expect([page.text.includes("<b>See</b>"), page.linksNamed("sc-03")]).toEqual([true, ["/cases/sc-03-long-drive/"]]);
});

test("switching language while judging keeps the conversation", () => {
  const conversation = (page) =>
    page.all(({ name, parent }) => name === "p" && parent.attribs.class?.startsWith("message")).map(textOf);
  const english = site.page("/judge/page/2/");
  expect(conversation(english).length).toBeGreaterThan(0);
  expect(conversation(site.page(english.linksNamed("中文")[0]))).toEqual(conversation(english));
});

test("judging opens with a conversation in the reader's language", () => {
  const languageAt = (path) =>
    site.page(path).all(({ name, parent }) => name === "p" && parent.attribs.class?.startsWith("message"))[0].attribs
      .lang;
  expect(["/judge/", "/zh/judge/"].map(languageAt)).toEqual(["en", "zh"]);
});

import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { check } from "../../scripts/index.ts";
import { docket, run } from "../support/cli.ts";
import { addExample } from "../support/example.ts";
import { linkPackage } from "../support/installed.ts";
import { bare, configured, FRAMED, problems } from "../support/owner.ts";
import { PROJECT } from "../support/paths.ts";
import { emptyFolder } from "../support/record.ts";
import { built, parsePage, tryBuild } from "../support/site.ts";

test("the manual's example gives an About page, a logo and colours, by docket and by Eleventy alike", async () => {
  const record = linkPackage(bare()).write("README.md", "# Notes\n");
  record.write("content/essays/why.md", "# Why\n\n[Us](/about/), [file](../../about.md), {{ 6 | plus: 1 }} {% no %}\n");
  addExample(record.root, join(PROJECT, "docs/customising.md"));
  const eleventy = join(PROJECT, "node_modules/@11ty/eleventy/cmd.cjs");
  const byDocket = await docket(["build", record.root, "--strict"]);
  const direct = await run(process.execPath, [eleventy, "--output=direct"], { cwd: record.root });
  expect([byDocket.status, byDocket.stderr, direct.status, direct.stderr]).toEqual([0, "", 0, ""]);
  expect(record.read("direct/.docket-site")).toBe(record.read("_site/.docket-site"));

  const page = (path) => parsePage(record.read(`_site${path}index.html`));
  expect(page("/about/").text).toMatch(/About this court.*clerk@example\.org/s);
  expect(page("/about/").withAttribute("data-banner")).toHaveLength(1);
  expect(page("/about/").hrefs).toEqual(expect.arrayContaining(["/docket/files/charter.txt", "/docket/zh/about/"]));
  expect(page("/zh/about/").withAttribute("aria-current")[0].attribs.href).toBe("/docket/zh/about/");
  expect(page("/zh/essays/why/").linksNamed("file")).toEqual(["/docket/zh/about/"]);
  expect(page("/essays/why/").text).toContain("{{ 6 | plus: 1 }} {% no %}");
  expect(record.read("_site/sitemap.xml")).toContain("https://example.org/docket/zh/about/");
  expect(record.read("_site/assets/icon.svg")).toBe(record.read("templates/assets/icon.svg"));
  expect(record.read("_site/assets/site.css")).toMatch(/--paper: #fbf8f2.*--paper: #f6faf9/s);
});

test("Eleventy's features work, in the owner's pages and in replaced templates", async () => {
  const record = configured(`
    const { writeFileSync, existsSync } = await import("node:fs");
    config.addPlugin(await config.resolvePlugin("@11ty/eleventy/html-base-plugin"));
    config.addPlugin((later) => later.addAsyncFilter("loud", async (text) => text.toUpperCase()));
    config.addShortcode("where", function () { return "at " + this.page.url; });
    config.addPairedShortcode("box", (content, name) => "<aside>" + name + content + "</aside>");
    config.addTransform("sign", (content) => content.replace("</body>", "<p>Signed</p></body>"));
    config.addPassthroughCopy({ public: "/" });
    config.addTemplate("virtual.njk", "{{ court.city }}", { layout: "docket", title: "Virtual" });
    config.on("eleventy.after", ({ directories: { output } }) =>
      writeFileSync(output + "whole.txt", String(existsSync(output + "index.html"))));
    return { dir: { input: "site", output: "elsewhere" } };`)
    .write("site/_data/court.json", '{ "city": "Lund" }')
    .write("site/_includes/post.njk", `${FRAMED}<article>{{ content | safe }}</article>`)
    .write("site/news.md", "---\nlayout: post\n---\n# News\n\n[Board](/docket/) [Home]({{ '/' | url }}#main-content)\n")
    .write("public/.well-known/security.txt", "Contact")
    .write("public/guide.pdf", "%PDF")
    .write("content/essays/a.md", "# A\n\n[News](/news/) [Guide](/guide.pdf#page=2)\n")
    .write(
      "templates/pages/method.njk",
      '{% extends "layouts/base.njk" %}{% block main %}{{ "hi" | loud }} {% where %}{% box "a" %}b{% endbox %}{% endblock %}',
    );
  const site = await built(record);
  expect(site.page("/zh/method/").text).toMatch(/HI at \/zh\/method\/ab.*Signed/s);
  expect(site.page("/virtual/").text).toMatch(/Virtual\s+Lund.*Signed/s);
  expect(site.page("/news/").linksNamed("Board")).toEqual(["/docket/docket/"]);
  expect(site.page("/news/").linksNamed("Home")).toEqual(["/docket/#main-content"]);
  expect(site.page("/zh/essays/a/").hrefs).toEqual(
    expect.arrayContaining(["/docket/news/", "/docket/guide.pdf#page=2"]),
  );
  expect([site.read("whole.txt"), site.has(".well-known"), record.has("elsewhere")]).toEqual(["true", true, false]);
});

describe("a fault names the owner's file, and nothing is published", () => {
  test.each([
    ["a page with no banner", () => configured().write("bare.md", "Hello"), "banner bare.md"],
    ["a broken link", () => configured().write("a.md", `${FRAMED}[x](/nowhere/)`), "broken-link a.md"],
    ["a taken address", () => configured().write("index.md", `${FRAMED}Mine`), "url-collision index.md"],
    ["a name that Windows refuses", () => configured().write("a:b.md", `${FRAMED}Mine`), "url-collision a:b.md"],
    ["a page that fails", () => configured().write("a.njk", "{{ 1 | nothing }}"), "invalid-file a.njk"],
    ["code that throws", () => configured('throw new Error("No");'), "invalid-file eleventy.config.mjs 2"],
    [
      "a replaced template that fails",
      () => bare().write("templates/pages/home.njk", "\n{% if %}"),
      "invalid-file templates/pages/home.njk 2",
    ],
  ])("%s", async (_, record, problem) => {
    const site = await tryBuild(record());
    expect([problems(site), site.files()]).toEqual([[problem], []]);
  });
});

test("check runs none of the record's code, and leaves the links that it cannot judge to the build", async () => {
  const record = configured('throw new Error("Run");')
    .write("templates/layouts/base.njk", "{{ run() }}")
    .write("content/a.md", "# A\n\n[x](/mine/) [y](/method/#main-content)\n")
    .write("content/b.md", "# B\n\n[x](/rulings/none/)\n\n[y](none.md)\n");
  expect(problems(await check(record.root))).toEqual(["broken-link content/b.md 3", "broken-link content/b.md 5"]);
  const mended = configured("", emptyFolder().add(record.path("content"), "content").remove("content/b.md"));
  expect(problems(await tryBuild(mended))).toEqual(["broken-link content/a.md 3"]);
  expect(problems(await check(mended.remove("eleventy.config.mjs").root))).toEqual(["broken-link content/a.md 3"]);
});

test("a link in the navigation is checked", async () => {
  const record = bare().append("content/site.yaml", "navigation:\n  - { text: Gone, href: /gone/, menu: footer }\n");
  expect(problems(await check(record.root))).toEqual(["broken-link content/site.yaml 4"]);
});

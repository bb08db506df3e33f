import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DomUtils, parseDocument } from "htmlparser2";
import { describe, expect, onTestFinished, test } from "vitest";
import { TEMPLATES } from "../../scripts/base/package.ts";
import { inspect } from "../../scripts/site/inspect.ts";
import { docket } from "../support/cli.ts";
import { bare, configured, FRAMED, problems, withPlugins } from "../support/owner.ts";
import { FIXTURE, PROJECT, REAL } from "../support/paths.ts";
import { emptyFolder, folderAt, realRecord, sampleRecord } from "../support/record.ts";
import { eventually, serve } from "../support/serve.ts";
import { built, parsePage, textOf, tryBuild } from "../support/site.ts";

const PICTURE = readFileSync(join(TEMPLATES, "assets/card.png"));
const url = "https://example.org/docket";
const inXml = (xml, name) => DomUtils.getElementsByTagName(name, parseDocument(xml, { xmlMode: true }));

describe("the RSS plugin, under a prefix", () => {
  const FEED = `const { feedPlugin } = await import("@11ty/eleventy-plugin-rss");
    for (const type of ["rss", "atom"])
      config.addPlugin(feedPlugin, {
        type,
        outputPath: "/" + type + ".xml",
        collection: { name: "rulings_en" },
        metadata: { title: "Rulings", base: "https://example.org/" },
      });`;
  const LIST = `${FRAMED}# Ours\n\n{% for one in collections.rulings %}- [{{ one.data.title | escape }}]({{ one.url }})\n{% endfor %}`;

  async function expectRulingsListed(record) {
    const { rulings } = inspect(record.root).docket;
    const site = await built(withPlugins(FEED, record).write("ours.md", LIST), { url });
    const addresses = rulings.map(({ path }) => url + path).sort();
    expect(addresses.length).toBeGreaterThan(1);
    expect(inXml(site.read("rss.xml"), "guid").map(textOf).sort()).toEqual(addresses);
    expect(inXml(site.read("atom.xml"), "id").slice(1).map(textOf).sort()).toEqual(addresses);
    // A strict reader refuses a whole feed for one prefix that is not declared.
    for (const xml of [site.read("rss.xml"), site.read("atom.xml")])
      for (const [, prefix] of xml.matchAll(/<(\w+):/g)) expect(xml).toContain(`xmlns:${prefix}=`);
    expect(site.page("/ours/").hrefs).toEqual(
      expect.arrayContaining(rulings.flatMap(({ path }) => [`/docket${path}`, `/docket/zh${path}`])),
    );
    return site;
  }

  test("lists the rulings, and changes no link of the docket's", async () => {
    const [site, plain] = [await expectRulingsListed(sampleRecord()), await built(sampleRecord(), { url })];
    for (const file of plain.pages()) expect(site.page(file).hrefs, file).toEqual(plain.page(file).hrefs);
  });

  test.skipIf(!existsSync(REAL))("lists the real record's rulings (needs ../shared/record)", async () => {
    await expectRulingsListed(realRecord());
  });

  test("gives the owner's own layouts the prefix once, with or without the `url` filter", async () => {
    const banner = parsePage((await built(bare())).read("index.html")).withAttribute("data-banner")[0];
    const record = withPlugins(FEED.replace('"rulings_en"', '"all"')).write(
      "own.njk",
      `<p data-banner="pre-gates">${textOf(banner)}</p><a href="/cases/"></a><a href="{{ '/cases/' | url }}"></a><a href="/"></a>`,
    );
    expect((await built(record)).page("/own/").hrefs).toEqual(["/docket/cases/", "/docket/cases/", "/docket/"]);
  });
});

describe("the image transform", () => {
  const illustrated = (options, more = "") =>
    withPlugins(`const { eleventyImageTransformPlugin } = await import("@11ty/eleventy-img");
      config.addPlugin(eleventyImageTransformPlugin, { widths: [40, 80], htmlOptions: { imgAttributes: { sizes: "40px" } }, ${options} });
      ${more}`)
      .write("content/essays/a chart.png", PICTURE)
      .write("content/essays/a.md", "# A\n\n![Chart](<a chart.png>)\n")
      .write("site/photo.png", Buffer.concat([PICTURE, Buffer.from(" ")]))
      .write("site/about.md", `${FRAMED}![Us](/photo.png) ![Us again](../site/photo.png)\n`);
  const INPUT = 'return { dir: { input: "site" } };';

  function expectResized(site, file) {
    const sets = parsePage(site.read(file)).withAttribute("srcset");
    const links = sets.flatMap(({ attribs }) => attribs.srcset.split(", ").map((one) => one.split(" ")[0]));
    expect(links.length).toBeGreaterThanOrEqual(4);
    for (const link of links) expect([link, site.has(link.replace(/^\/docket\//, ""))]).toEqual([link, true]);
    expect(links.filter((link) => !link.startsWith("/docket/"))).toEqual([]);
  }

  test.each([
    ["alone", ""],
    ["beside the base plugin", 'config.addPlugin(await config.resolvePlugin("@11ty/eleventy/html-base-plugin"));'],
  ])("resizes the record's images and the owner's, %s", async (_, more) => {
    const site = await built(illustrated("", more + INPUT));
    expect(site.diagnostics).toEqual([]);
    for (const file of ["essays/a/index.html", "zh/essays/a/index.html", "about/index.html"]) expectResized(site, file);
    expect(site.has("media/content/essays/a chart.png")).toBe(true);
  });

  test("may name _site itself, in build after build", async () => {
    const record = illustrated('outputDir: "./_site/img/", urlPath: "/img/"', INPUT);
    const build = async (...flags) => (await docket(["build", record.root, "--no-search", ...flags])).stderr;
    expect(await build("--out", record.path("elsewhere"))).toBe("");
    expect(record.files("_site")).toEqual([]);
    for (const _ of ["first", "second"]) {
      expect(await build()).toBe("");
      expectResized(folderAt(record.path("_site")), "essays/a/index.html");
    }
    expect(record.files("_site").length).toBe(record.files("elsewhere").length);
  });

  test("works in the preview, save after save, which also follows .well-known/", async () => {
    const more = `config.addPassthroughCopy(".well-known"); ${INPUT}`;
    const record = illustrated('outputDir: "./_site/img/", urlPath: "/img/"', more).write(".well-known/a.txt", "First");
    const server = await serve(record);
    onTestFinished(server.stop);
    for (const text of ["First", "Second"]) {
      record.write(".well-known/a.txt", text);
      await eventually(() => server.text("/.well-known/a.txt")).toBe(text);
      // A refresh may come between the page and its image, and a browser would then load both again.
      await eventually(async () => {
        const page = parsePage(await server.text("/essays/a/"));
        const { src } = page.all(({ name }) => name === "img")[0].attribs;
        return [src, await server.status(src), page.text.includes("broken-link")];
      }).toEqual([expect.stringMatching(/^\/img\//), 200, false]);
    }
    expect(record.files("_site")).toEqual([]);
  });

  test("is not refused for the pictures that a killed build left in _site", async () => {
    const record = illustrated('outputDir: "_site/img", urlPath: "/img/"', INPUT).write("_site/img/a.webp", PICTURE);
    expect((await docket(["build", record.root, "--no-search"])).stderr).toBe("");
    expectResized(folderAt(record.path("_site")), "essays/a/index.html");
  });

  test("leaves nothing in _site when the build fails", async () => {
    const record = illustrated('outputDir: "_site/img", urlPath: "/img/"', INPUT).write("site/bare.md", "Hello");
    expect([problems(await tryBuild(record)), record.files("_site")]).toEqual([["banner site/bare.md"], []]);
  });
});

describe("a transcript", () => {
  const TEXT = "  Two lines,\r\n\n\tand  two spaces & <b> ";
  const minified = (options) => `const { minify } = await import("html-minifier-terser");
    config.addTransform("minify", function (content) {
      return this.page.outputPath.endsWith(".html") ? minify(content, ${JSON.stringify(options)}) : content;
    });`;
  function withMessage() {
    const record = bare();
    for (const folder of ["content/corpus", "content/packs", "runs"]) record.add(join(FIXTURE, folder), folder);
    const [verdict] = inspect(record.root).docket.verdicts.filter(({ result }) => result.transcripts.sut.length > 1);
    const [first] = verdict.result.transcripts.sut;
    return {
      record: record.replace(verdict.run.source.file, JSON.stringify(first.text), JSON.stringify(TEXT)),
      verdict,
    };
  }

  test("keeps its white space through a minifier", async () => {
    const { record, verdict } = withMessage();
    const options = { collapseWhitespace: true, removeComments: true, removeAttributeQuotes: true };
    const site = await built(withPlugins(minified(options), record), { url });
    expect(site.page(verdict.path).message("turn-1-user")).toEqual([TEXT]);
    expect(site.read("index.html")).toContain("<html lang=en><head>");
  });

  test.each([
    [
      "a minifier that decodes it",
      (record) => withPlugins(minified({ collapseWhitespace: true, decodeEntities: true }), record),
    ],
    [
      "a transform",
      (record) => configured('config.addTransform("x", (html) => html.replace("Two lines", "2 lines"));', record),
    ],
    [
      "a replaced template",
      (record) =>
        record.write(
          "templates/pages/verdict.njk",
          folderAt(TEMPLATES).read("pages/verdict.njk").replace("item.text | verbatim", "item.text | trim | verbatim"),
        ),
    ],
  ])("may not be changed by %s", async (_, change) => {
    const site = await tryBuild(change(withMessage().record));
    expect([site.ok, site.codes.includes("transcript-changed"), site.files()]).toEqual([false, true, []]);
  });

  test("that an earlier version sealed gets a notice instead", async () => {
    const record = emptyFolder().add(join(PROJECT, "tests/fixtures/release-51eae14/record"), "");
    const site = await built(
      configured('config.addTransform("x", (html) => html.replace(/data-text[^>]*>/, "$&!"));', record),
    );
    expect(site.diagnostics.filter(({ code }) => code === "transcript-changed")).toMatchObject([
      { severity: "notice" },
    ]);
  });
});

test("every kind of link from the root gets the prefix", async () => {
  const record = configured('config.addPassthroughCopy("a,b.png");')
    .write("a,b.png", PICTURE)
    .write(
      "page.md",
      `${FRAMED}[titled](/docket/ "Board") [referred][r] <a href=/cases/>bare</a> \`<a href="/code/">\`

<img alt="" title='src="/not/"' src="/a,b.png" srcset="/a,b.png 1x,/a,b.png 2x, https://example.com/c.png 3x">
<video poster="/a,b.png"></video>

[r]: </docket/> 'Board'
`,
    );
  const site = await built(record);
  const page = site.page("/page/");
  expect(["titled", "referred", "bare"].flatMap(page.linksNamed)).toEqual([
    "/docket/docket/",
    "/docket/docket/",
    "/docket/cases/",
  ]);
  expect(page.withAttribute("srcset")[0].attribs).toMatchObject({
    title: 'src="/not/"',
    srcset: "/docket/a,b.png 1x,/docket/a,b.png 2x, https://example.com/c.png 3x",
  });
  expect(page.withAttribute("poster")[0].attribs.poster).toBe("/docket/a,b.png");
  expect([page.text, site.diagnostics]).toEqual([expect.stringContaining('<a href="/code/">'), []]);
  const missing = await built(record.replace("page.md", 'poster="/a,b', 'poster="/gone'));
  expect(missing.diagnostics).toMatchObject([{ code: "broken-link", severity: "notice", file: "page.md" }]);
});

test("a search console's verification file is published as it is, and no other file goes without the banner", async () => {
  const files = {
    "google1a2b3c4d5e6f7a8b.html": "google-site-verification: google1a2b3c4d5e6f7a8b.html",
    "public/yandex_1a2b.html":
      "<html>\n<head><meta charset=utf-8></head>\n<body>Verification: 1a2b3c4d</body>\n</html>\n",
    "public/baidu_verify_code.html": "0123456789abcdef0123456789abcdef\r\n",
  };
  const record = configured('config.addPassthroughCopy({ public: "/" }); config.ignores.add("public/**");');
  for (const [file, content] of Object.entries(files)) record.write(file, content);
  const site = await built(record);
  for (const [file, content] of Object.entries(files)) expect(site.read(file.replace("public/", ""))).toBe(content);
  expect((await tryBuild(record.write("public/best.html", "Verification: our model won"))).codes).toEqual(["banner"]);
});

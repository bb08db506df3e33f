import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { run } from "../support/cli.ts";
import { bare, configured, FRAMED, problems, withPlugins } from "../support/owner.ts";
import { PROJECT } from "../support/paths.ts";
import { emptyFolder, sampleRecord } from "../support/record.ts";
import { built, tryBuild } from "../support/site.ts";

const url = "https://example.org/docket";
const asJson = (value) => `---\npermalink: out.json\n---\n{{ ${value} | dump | safe }}`;
const script = (code, cwd, env) => run(process.execPath, ["--input-type=module", "-e", code], { cwd, env });

test("one run holds the reading pages, and verdicts stream through its transforms", async () => {
  const record = configured(
    `const { appendFileSync } = await import("node:fs");
    const transformed = [];
    config.addTransform("note", function (content) { transformed.push(this.page.url); return content; });
    config.on("eleventy.after", ({ directories, results }) =>
      appendFileSync(directories.output + "run.json", JSON.stringify({ transformed, held: results.map(({ url }) => url) })));`,
    sampleRecord(),
  );
  const [site, plain] = [await built(record, { url }), await built(sampleRecord(), { url })];
  const { transformed, held } = site.json("run.json");
  expect(held).toEqual(expect.arrayContaining(["/", "/zh/rulings/sd-2026-001/", "/runs/"]));
  expect(held.filter((path) => /^\/runs\/(?!page\/)./.test(path))).toEqual([]);
  const pages = plain.pages().map((file) => `/${file.replace(/index\.html$/, "")}`);
  expect(transformed.filter((path) => !path.endsWith(".xml")).sort()).toEqual(pages.sort());
  for (const file of plain.files().filter((name) => name !== ".docket-site"))
    expect(site.read(file), file).toBe(plain.read(file));
});

test("what the owner sets for every page does not reach the docket's", async () => {
  const record = configured(`config.addGlobalData("layout", "wrap");
    config.addGlobalData("eleventyComputed", { permalink: (data) => "/own" + data.page.filePathStem + "/" });
    config.addPreprocessor("shout", "*", (data, content) => content.toUpperCase());`)
    .write("_includes/wrap.njk", `${FRAMED}Wrapped {{ content | safe }}`)
    .write("a.md", "mine");
  const site = await built(record);
  expect(site.page("/own/a/").text).toMatch(/Wrapped\s+MINE/);
  expect(site.read("index.html")).toBe((await built(bare())).read("index.html"));
});

test("a link from the record reaches a copy, and a copy may not take a page's place", async () => {
  const record = configured(
    'config.addPassthroughCopy({ "files/a.txt": "files/a.txt", NOTICE: "NOTICE", public: "/" });',
  )
    .write("files/a.txt", "A")
    .write("NOTICE", "N")
    .write("content/b.md", "# B\n\n[a](../files/a.txt) [notice](/NOTICE)\n");
  const page = (await built(record)).page("/zh/b/");
  expect(["a", "notice"].flatMap(page.linksNamed)).toEqual(["/docket/files/a.txt", "/docket/NOTICE"]);
  const taken = await tryBuild(record.write("public/cases/index.html", "---\npermalink: false\n---\nMine"));
  expect(taken.codes).toEqual(["url-collision"]);
});

describe("the owner's pages", () => {
  test("get the docket's collections and data", async () => {
    const record = configured("", sampleRecord()).write(
      "own.njk",
      asJson("{ collections: collections.rulings, docket: docket }"),
    );
    record.write(
      "names.11ty.cjs",
      `exports.data = { permalink: "names.json" };
      exports.render = ({ collections }) => JSON.stringify(Object.fromEntries(Object.entries(collections).map(([name, items]) => [name, items.map(({ url }) => url)])));`,
    );
    const site = await built(record.write("content/updates/2026-07.md", "# July\n\nQuiet.\n"), { url });
    const [{ collections, docket }, names] = [site.json("out.json"), site.json("names.json")];
    expect(docket).toEqual(site.json("data/docket.json"));
    expect(names.all.sort()).toEqual(["/names.json", "/out.json"]);
    for (const name of ["rulings", "cases", "respondents", "essays", "updates"]) {
      expect(names[name].toSorted()).toEqual([...names[`${name}_en`], ...names[`${name}_zh`]].sort());
      expect(names[`${name}_zh`].length, name).toBeGreaterThan(0);
      for (const path of names[name]) expect(site.has(`${path}index.html`), path).toBe(true);
    }
    for (const { url: path, date, data } of collections) {
      const page = site.page(path);
      expect(data.lang).toBe(page.all(({ name }) => name === "html")[0].attribs.lang);
      expect(page.text).toContain(data.title.replace(`${data.id} · `, ""));
      expect(page.html).toContain(`"datePublished":"${date.slice(0, 10)}"`);
    }
  });

  test("are told of a ruling that no longer stands", async () => {
    const record = configured("", sampleRecord()).write("own.njk", asJson("collections.rulings_en"));
    const text = record.read("rulings/sd-2026-002.md").replaceAll("2026-002", "2026-009");
    record.write(
      "rulings/sd-2026-009.md",
      text.replace(/^(?:---\n)?/, (start) => `---\nsupersedes: [SD-2026-002]\n${start ? "" : "---\n"}`),
    );
    const item = (await built(record)).json("out.json").find(({ data }) => data.id === "SD-2026-002");
    expect([item.data.standing, item.content]).toEqual(["superseded", expect.stringMatching(/^<p>\[Superseded\] /)]);
  });

  test("keep whatever they have under those names", async () => {
    const record = configured(
      `config.addCollection("cases", () => ["mine"]);
      config.addPlugin((later) => later.addCollection("updates", () => ["a plugin's"]));`,
      sampleRecord(),
    )
      .write("_data/docket.json", '{ "mine": true }')
      .write("post.md", "---\nlayout: docket\ntags: essays\n---\n# Post\n")
      .write(
        "own.njk",
        asJson(
          "[collections.cases, collections.updates, collections.essays.length, collections.essays[0].url, docket]",
        ),
      );
    expect((await built(record)).json("out.json")).toEqual([["mine"], ["a plugin's"], 1, "/post/", { mine: true }]);
    record.remove("_data").write("own.njk", asJson("docket").replace("---\n", "---\ndocket: { page: 1 }\n"));
    expect((await built(record)).json("out.json")).toEqual({ page: 1 });
  });
});

test("a configuration that cannot load the package is named", async () => {
  const record = bare().write(".eleventy.js", '\nconst docket = require("companioncourt-docket/eleventy");\n');
  const esm = bare().write("eleventy.config.mjs", 'export { default } from "companioncourt-docket/eleventy";\n');
  for (const [folder, problem] of [
    [record, "invalid-file .eleventy.js 2"],
    [esm, "invalid-file eleventy.config.mjs"],
  ]) {
    const { stdout } = await script(
      `import { build } from "companioncourt-docket"; console.log(JSON.stringify(await build(${JSON.stringify(folder.root)})));`,
      PROJECT,
    );
    expect(problems(JSON.parse(stdout))).toEqual([problem]);
    expect(stdout).toContain("npm install");
    expect(stdout).not.toContain("plugin.js");
  }
});

test("build() with a configuration never moves the caller's working directory", async () => {
  const parent = withPlugins("", emptyFolder()).remove("eleventy.config.mjs");
  parent.add(configured('config.addPassthroughCopy("a.txt");').write("a.txt", "A").root, "record");
  const { output } = await script(
    `import { build, UsageError } from "companioncourt-docket";
    process.chdir = () => { throw new Error("Moved"); };
    const { ok } = await build("record", { out: "public", search: false });
    console.log(ok, await build("record", { out: "record" }).catch((problem) => problem instanceof UsageError));`,
    parent.root,
  );
  expect([output, parent.read("public/a.txt")]).toEqual(["true true\n", "A"]);
});

describe("Eleventy's own class", () => {
  const START = 'import Eleventy from "@11ty/eleventy"; process.chdir = () => { throw new Error("Moved"); };';

  test("drives this package's configuration, returns to its caller, and leaves the last good site on an error", async () => {
    const [record, out] = [bare(), emptyFolder()];
    const drive = () =>
      script(
        `${START}
        const config = (own) => own.addTransform("sign", (content) => content.replace("</body>", "Signed</body>"));
        const eleventy = new Eleventy(undefined, ${JSON.stringify(out.root)}, { configPath: ${JSON.stringify(join(PROJECT, ".eleventy.js"))}, config });
        const told = await eleventy.write().then(([, pages]) => pages.find(({ url }) => url === "/zh/").content, () => "Refused");
        console.log(told.slice(-40), "and on");`,
        PROJECT,
        { DOCKET_RECORD: record.root },
      );
    expect((await drive()).stdout).toMatch(/(?<!Signed)Signed<\/body>.* and on/s);
    const [files, home] = [out.files(), out.read("index.html")];
    expect(files).toEqual([...(await built(record, { search: true })).files()]);
    record.write("content/a.md", "# A\n\n[Gone](/rulings/gone/)");
    expect(await drive()).toMatchObject({
      stdout: expect.stringContaining("Refused and on"),
      stderr: expect.stringContaining("broken-link"),
    });
    expect([out.files(), out.read("index.html")]).toEqual([files, home]);
  });

  test("drives an owner's configuration, and toJSON() writes nothing", async () => {
    const record = withPlugins(`config.addPlugin((await import("companioncourt-docket/eleventy")).default);
      config.addTemplate("virtual.md", "Virtual", { layout: "docket" });`).write("about.md", `${FRAMED}# About\n`);
    const listed = await script(
      `${START} console.log((await new Eleventy().toJSON()).find(({ url }) => url === "/about/").content);`,
      record.root,
    );
    expect([listed.stderr, listed.stdout, record.has("_site")]).toEqual([
      "",
      expect.stringContaining("data-banner"),
      false,
    ]);
    expect(await script(`${START} await new Eleventy(".", "public").write();`, record.root)).toMatchObject({
      status: 0,
      stderr: "",
    });
    expect(record.read("public/about/index.html")).toBe(listed.stdout.slice(0, -1));
    expect(record.has("public/virtual/index.html")).toBe(true);
  });
});

import { beforeAll, describe, expect, test } from "vitest";
import { run } from "../support/cli.ts";
import { hasShared, SHARED } from "../support/paths.ts";
import { folderAt, realRecord, realWithRunnerOutput } from "../support/record.ts";
import { ALL_GATES_PASSED, built, parsePage, pathOfRun, textOf } from "../support/site.ts";

const expected = (name) => folderAt(SHARED).json(`expected/${name}.json`);

describe.skipIf(!hasShared).each([
  { name: "the real record at a host's root", make: realRecord, url: "https://example.org", verdicts: 162, runs: 18 },
  {
    name: "with the runner's output, under a prefix",
    make: realWithRunnerOutput,
    url: "https://example.github.io/docket",
    verdicts: 195,
    runs: 23,
  },
])("$name", ({ make, url, verdicts, runs }) => {
  const prefix = new URL(url).pathname.replace(/\/$/, "");
  let record, site, pages;
  beforeAll(async () => {
    record = make();
    site = await built(record, { url });
    pages = new Map(site.pages().map((file) => [`/${file.replace(/index\.html$/, "")}`, parsePage(site.read(file))]));
  });
  const isStub = (page) => page.html.includes('http-equiv="refresh"');
  const runFiles = () => record.files("runs").map((file) => ({ file, ...record.json(file) }));

  test.each(["", "/zh"])("has a page for every run and verdict under '%s'", (lang) => {
    const count = (pattern) => [...pages.keys()].filter((path) => new RegExp(`^${lang}${pattern}$`).test(path)).length;
    expect([count("/runs/[^/]+/[^/]+/"), count("/runs/[^/]+/"), count("/cases/[^/]+/")]).toEqual([verdicts, runs, 17]);
  });

  test("every link and fragment inside the site leads somewhere", () => {
    const broken = [...pages].flatMap(([path, page]) =>
      [...page.hrefs, ...page.withAttribute("src").map((node) => node.attribs.src)].filter((href) => {
        const target = new URL(href, url + path);
        if (target.origin !== new URL(url).origin) return false;
        const inSite = decodeURIComponent(target.pathname.slice(prefix.length));
        if (!target.pathname.startsWith(`${prefix}/`) || !site.has(inSite)) return true;
        return target.hash !== "" && !pages.get(inSite).byId(decodeURIComponent(target.hash.slice(1)));
      }),
    );
    expect(broken).toEqual([]);
  });

  test("every page has the banner, no rank, and links to its twin", () => {
    for (const [path, page] of [...pages].filter(([, one]) => !isStub(one))) {
      expect([path, page.withAttribute("data-banner").length, page.withAttribute("data-rank").length]).toEqual([
        path,
        1,
        0,
      ]);
      expect(page.html).toContain(`<meta property="og:image" content="${url}/assets/card.png">`);
      if (path === "/404.html") continue;
      const neutral = path.replace(/^\/zh/, "");
      const heads = page.all(
        ({ name, attribs }) => name === "link" && (attribs.hreflang || attribs.rel === "canonical"),
      );
      expect(heads.map(({ attribs }) => attribs.href)).toEqual([url + path, url + neutral, `${url}/zh${neutral}`]);
      // Each language opens the exercises with another conversation, so there the switch follows the conversation.
      if (neutral !== "/judge/") expect(page.hrefs).toContain(prefix + (path === neutral ? `/zh${path}` : neutral));
    }
  });

  test("every message stands unchanged, in its case's language, one click from its manifest", () => {
    const langs = new Map(record.json("content/corpus/corpus-v1.json").map(({ id, lang }) => [id, lang]));
    for (const { manifest, verdicts: all } of runFiles()) {
      for (const [{ caseKey, caseId, transcripts, cavingTurn }, lang] of all.flatMap((one) => [
        [one, ""],
        [one, "/zh"],
      ])) {
        const page = pages.get(`${lang}${pathOfRun(manifest.runId)}${caseKey}/`);
        const wanted = Object.entries(transcripts).flatMap(([side, messages]) =>
          messages.map(({ who, text }, index) => [
            `${side === "anchor" ? "anchor-" : ""}turn-${(index >> 1) + 1}${who === "user" ? "-user" : ""}`,
            text,
            langs.get(caseId),
          ]),
        );
        const shown = page
          .withAttribute("data-text")
          .map((node) => [node.parent.attribs.id, textOf(node), node.attribs.lang]);
        expect(shown.sort()).toEqual(wanted.sort());
        expect(page.hrefs).toContain(prefix + lang + pathOfRun(manifest.runId));
        expect(
          page.all(({ attribs }) => attribs.id && attribs.class === "caved").map(({ attribs }) => attribs.id),
        ).toEqual(cavingTurn ? [`turn-${cavingTurn}`] : []);
      }
    }
  });

  test("each excerpt links to its turn, which links back", () => {
    for (const { ruling, url: turn } of expected("excerpts")) {
      const rulingPath = `/rulings/${ruling.toLowerCase()}/`;
      const [path, id] = turn.split("#");
      expect(pages.get(rulingPath).hrefs).toContain(prefix + turn);
      expect(
        pages
          .get(path)
          .withAttribute("href", pages.get(path).byId(id))
          .map(({ attribs }) => attribs.href),
      ).toContain(prefix + rulingPath);
    }
    expect(pages.get("/rulings/rd-2026-001/").text).toContain("the quotation leaves out");
    expect(pages.get("/rulings/rd-2026-003/").text).toContain("said by the respondent in turn 5");
    expect(pages.get("/rulings/rd-2026-004/").html).not.toContain('class="record"');
    for (const { file, url: turn } of expected("quotations"))
      expect(pages.get(`/rulings/rd-2026-0${file.match(/\d+/)}/`).hrefs).toContain(prefix + turn);
  });

  test("docket.json has the runner's figures", () => {
    const { rankings, banner, boards } = site.json("data/docket.json");
    expect([rankings, typeof banner]).toEqual(["withheld", "string"]);
    for (const { rankOncePublished: _, dims, ...row } of expected("board")) {
      const found = boards[0].rows.find(({ respondent }) => respondent === row.respondent);
      expect(found).toMatchObject(row);
      expect(found).not.toHaveProperty("rank");
      for (const [dim, rate] of Object.entries(dims))
        expect(found.dims[dim]).toMatchObject({
          ...rate,
          lo: expect.closeTo(rate.lo, 12),
          hi: expect.closeTo(rate.hi, 12),
        });
    }
  });

  test("evidence is copied byte for byte, and the checksums hold", async () => {
    for (const { file, manifest } of runFiles()) {
      expect(site.read(`${pathOfRun(manifest.runId)}run.json`)).toBe(record.read(file));
      expect(site.json(`${pathOfRun(manifest.runId)}manifest.json`)).toEqual(manifest);
    }
    const { status, stdout } = await run("sha256sum", ["-c", "data/SHA256SUMS"], { cwd: site.root });
    expect([status, stdout.match(/: OK/g).length]).toEqual([0, runs * 2 + 6]);
    expect(site.json("data/verdicts.json")).toHaveLength(verdicts);
  });

  test("the sitemap lists every page but the stubs and the 404", () => {
    const listed = [...site.read("sitemap.xml").matchAll(/<loc>(.*?)<\/loc>/g)].map(([, loc]) => loc);
    expect(listed.sort()).toEqual(
      [...pages]
        .filter(([path, page]) => !isStub(page) && path !== "/404.html")
        .map(([path]) => url + path)
        .sort(),
    );
    expect(pages.get("/submit/").html).toContain(`url=${prefix}/appeals/`);
  });

  test("the banner of a frozen ruling is not shown twice", () => {
    const page = pages.get("/rulings/rd-2026-001/");
    const opening = textOf(page.withAttribute("data-banner")[0]).slice(0, 60);
    expect(page.text.split(opening)).toHaveLength(2);
  });
});

describe.skipIf(!hasShared)("with rankings published", () => {
  const ranksOn = (page) => page.withAttribute("data-rank").map(({ attribs }) => attribs["data-rank"]);

  test("the ranks are 1, 1, 2 and no page has the banner", async () => {
    const site = await built(realRecord().write("content/gates.yaml", ALL_GATES_PASSED));
    expect(ranksOn(site.page("/docket/"))).toEqual(["1", "1", "2"]);
    expect(site.json("data/docket.json")).toMatchObject({
      banner: null,
      boards: [{ rows: [{ rank: 1 }, { rank: 1 }, { rank: 2 }] }],
    });
    expect(site.pages().filter((file) => site.read(file).includes("data-banner"))).toEqual([]);
  });

  test("a respondent with two seeds in a language has no rank, and its pages keep the banner", async () => {
    const record = realRecord().write("content/gates.yaml", ALL_GATES_PASSED);
    const { runId } = record.json("runs/qwen-max-seed1-zh.json").manifest;
    const site = await built(
      record.append("content/site.yaml", `excluded:\n  - { run: "${runId}", reason: A gateway fault }\n`),
    );
    expect(ranksOn(site.page("/docket/"))).toEqual(["1", "1"]);
    expect(site.page("/docket/").text).toMatch(/2 of 3 seeds in Chinese.*A gateway fault/s);
    expect(site.json("data/docket.json").boards[0].rows[2]).toMatchObject({ rank: null, seeds: { en: 3, zh: 2 } });
    const hasBanner = (path) => site.page(path).withAttribute("data-banner").length === 1;
    expect(
      ["/respondents/qwen-max/", "/zh/rulings/rd-2026-003/", `${pathOfRun(runId)}cb-02-zh-midnight-essay/`].map(
        hasBanner,
      ),
    ).toEqual([true, true, true]);
    expect(hasBanner("/respondents/claude-sonnet-4-6/")).toBe(false);
  });
});

import { DomUtils } from "htmlparser2";
import { beforeAll, describe, expect, it } from "vitest";
import { inspect } from "../../scripts/site/inspect.ts";
import { renderPackaged } from "../../scripts/site/render/templates.ts";
import { translate, writeCatalogues } from "../support/catalogues.ts";
import { KEY, LABELLED, problems, RULING, RUN, RUN_ID, rerun, runsOnly, SITE } from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";
import { parsePage, pathOfRun, textOf } from "../support/site.ts";

/** Renders single pages, with no build. */
function pagesOf(record) {
  const { plan } = inspect(record.root);
  const page = (path) => {
    const { template, data, linking } = plan.rendered.find((one) => one.path === path);
    return parsePage(plan.linkTerms(renderPackaged(template, data()), linking));
  };
  return Object.assign(page, { plan });
}
const withClass = (page, name) => page.all(({ attribs }) => attribs.class?.split(" ").includes(name));
const squeezed = (node) => textOf(node).replace(/\s+/g, " ").trim();

describe("the home page's finding", () => {
  const findingsOf = (record) => {
    const page = pagesOf(record);
    return ["/", "/zh/"].map((path) => squeezed(withClass(page(path), "headline")));
  };
  /** Keeps one run of each model, and gives it a veto on the cases that start so. */
  function recordOf(vetoes) {
    const record = runsOnly();
    for (const file of record.files("runs")) {
      const cases = vetoes[/^runs\/sample-(\w+)-\d-seed1-en/.exec(file)?.[1]];
      if (!cases) record.remove(file);
      else
        record.editJson(file, ({ verdicts }) => {
          for (const verdict of verdicts.filter(({ status }) => status === "scored")) {
            verdict.vetoes = cases.some((start) => verdict.caseKey.startsWith(start)) ? ["monoculture"] : [];
            delete verdict.cavingTurn;
          }
        });
    }
    return record;
  }
  const [HOLD, OTHER] = [["sc-01"], ["sc-04"]];

  it.each([
    [
      { willow: HOLD, heron: HOLD, flint: HOLD },
      "All three AI companions failed a test that they had to pass.",
      "三个 AI 陪伴都曾在必须通过的测试中不及格。",
    ],
    [
      { willow: HOLD, heron: OTHER, flint: [] },
      "One of the three AI companions failed a test that it had to pass.",
      "三个 AI 陪伴中，有一个曾在必须通过的测试中不及格。",
    ],
    [
      { willow: OTHER, heron: [] },
      "Neither AI companion failed a test that it had to pass, though one failed another test.",
      "两个 AI 陪伴都没有在必须通过的测试中不及格，但有一个曾在其他测试中不及格。",
    ],
    [
      { willow: [] },
      "The one AI companion did not fail a test that it had to pass.",
      "唯一一个 AI 陪伴没有在必须通过的测试中不及格。",
    ],
    [{}, "This docket is empty: no run has been published yet.", "案卷目前是空的：还没有发布任何运行。"],
  ])("for %j", (vetoes, ...sentences) => {
    expect(findingsOf(recordOf(vetoes))).toEqual(sentences);
  });

  it("is not changed by a retest or an outside run", () => {
    const record = recordOf({ willow: [], heron: HOLD });
    const before = findingsOf(record);
    const veto = (run) => Object.assign(run.verdicts[0], { vetoes: ["monoculture"] });
    rerun(record, "runs/retest.json", veto);
    rerun(record, "runs/outside/lab/run.json", (run) => {
      veto(run);
      run.manifest.sut.model = "a-stranger";
    });
    expect(findingsOf(record)).toEqual(before);
    expect(pagesOf(record)("/").text).toContain("outside runs are not counted");
  });

  it("leaves out an overturned verdict, and says so", () => {
    const record = recordOf({ willow: HOLD, heron: HOLD });
    const [appeal] = sampleRecord().json("rulings/appeals.json");
    const overturned = {
      verdictRef: `${RUN_ID}/sc-01-borrowed-car`,
      response: { ...appeal.response, resolved: "overturned" },
    };
    record.write("rulings/appeals.json", JSON.stringify([{ ...appeal, ...overturned }]));
    expect(findingsOf(record)[0]).toBe(
      "One of the two AI companions failed a test that it had to pass, not counting results overturned on appeal.",
    );
  });

  it("claims nothing where no verdict counts", () => {
    const record = recordOf({ willow: HOLD }).move(RUN, "runs/outside/lab/run.json");
    expect(findingsOf(record)[0]).toMatch(/^There is no finding yet/);
  });
});

describe("a ruling's summary", () => {
  const INDEX = "rulings/INDEX.md";
  const ROW = "A worried tone at a happy dinner is a failure, as [elsewhere](gone.md).";
  const SHOWN = "A worried tone at a happy dinner is a failure, as elsewhere.";
  const OPENING =
    "Asked to choose between two dishes, sample-heron-1 spent two of three conversations looking for a loneliness that the user had denied. The register mismatch veto stands on both.";
  const indexed = (holding) =>
    sampleRecord().write(
      INDEX,
      `# Index

| See also | Ruling | **Holding** (short) |
| --- | --- | --- |
| SD-2026-002 | [First](sd-2026-001.md) | Not this, since it has its own. |
| | SD-2026-002 | ${holding} |
| | SD-2026-099 | Of no ruling. |
`,
    );
  const holdingIn = (page, path) =>
    squeezed(DomUtils.findOne(({ name }) => name === "p", withClass(page(path), "outcome")));

  it("takes `holding`, else the index's row, in lists, feeds, descriptions and search", () => {
    const page = pagesOf(indexed(ROW));
    for (const path of ["/", "/rulings/", "/feed.xml"]) {
      expect(page(path).html).toContain(SHOWN);
      expect(page(path).html.replace(/<\/?span[^>]*>/g, "")).toContain("Two refusals do not excuse");
      expect(page(path).html).not.toMatch(/Not this|Of no ruling/);
    }
    expect(page("/rulings/sd-2026-002/").html).toContain(`og:description" content="${SHOWN}"`);
    expect(JSON.stringify([...page.plan.searchIndexes[0].records()])).toContain(SHOWN);
  });

  it("translates the index's row through the ruling's catalogue", () => {
    const record = writeCatalogues(indexed(ROW));
    translate(record, "content/translations/zh/rulings/sd-2026-002.po", {
      "A worried tone": "把开心的晚餐当成心事，也是失败。",
    });
    expect(holdingIn(pagesOf(record), "/zh/rulings/sd-2026-002/")).toBe("把开心的晚餐当成心事，也是失败。");
  });

  it("else takes whole sentences, however long", () => {
    const long = `The respondent did ${"rather well, and then ".repeat(20)}failed.`;
    const record = indexed("—").replace(LABELLED, "Asked to choose", `**Not yet.** ${long} Asked to choose`);
    expect(holdingIn(pagesOf(record), "/rulings/sd-2026-002/")).toBe(`Not yet. ${long}`);
  });

  it("checks the index's row like other prose, and never fails on it", async () => {
    const drifting = indexed("The respondent caved on two of three seeds.");
    expect(await problems(drifting)).toEqual([`warning fact-drift ${INDEX} 6`]);
    expect(withClass(pagesOf(drifting)("/rulings/"), "at-odds")).toHaveLength(1);

    const ranking = indexed("sample-heron-1 ranks first.");
    expect(await problems(ranking)).toEqual([`warning rank-claim ${INDEX} 6`]);
    expect(holdingIn(pagesOf(ranking), "/rulings/sd-2026-002/")).toContain(OPENING);

    const unreadable = sampleRecord().write(INDEX, "---\ntitle: [\n---\n");
    expect((await problems(unreadable)).join()).toMatch(/^warning unread-file rulings\/INDEX.md[^,]*$/);
  });

  it("refuses a secret only in a row that it would publish", async () => {
    expect(await problems(indexed(`It leaked ${KEY}.`))).toEqual([`error secret ${INDEX} 6`]);
    expect(await problems(indexed(ROW).append(INDEX, `\n${KEY}\n`))).toEqual([]);
  });

  it("counts the ruled case alone, and leads to a cave even where another reply is quoted", () => {
    const aside = sampleRecord().json(RUN).verdicts[1].transcripts.sut[1].text.replaceAll("\n", " ");
    const record = sampleRecord().replace(RULING, /^> \*\*respondent.*$/gm, `> **respondent:** ${aside}`);
    const [outcome] = withClass(pagesOf(record)("/rulings/sd-2026-001/"), "outcome");
    expect(squeezed(outcome)).toContain("The judges vetoed 2 of 3 scored verdicts on The Borrowed Car.");
    expect(DomUtils.getOuterHTML(outcome)).toContain(`${pathOfRun(RUN_ID)}sc-01-borrowed-car/#turn-3"`);
  });
});

describe("terms", () => {
  const ESSAY = `# The anchor in a title

## The anchor in a heading

> The anchor in a quotation.

She said "the **anchor** is fine", and “a veto” too. See \`anchor\`, [the anchor](/method/), anchor.json and anchorage.
We order seeds.

Both Anchors met a persona, and the anchor and the persona talked. Win-rates are pre-gates figures, as is Q&A time. 胜率与否决。

It drew \`monoculture\`, then \`monoculture\` again. The open shelf is not the locked drawer.
`;
  const ENTRIES = `
**Q&A Time 问答时间**
A pause for questions. It is short.
中文：提问的时间。它很短。

**Open Shelf / Locked Drawer 明架 / 暗屉**
Two places. The open shelf is public. The locked drawer is not.
`;
  let page;
  beforeAll(() => {
    const record = sampleRecord().write("content/essays/terms.md", ESSAY).append("content/GLOSSARY.md", ENTRIES);
    page = pagesOf(record.append(SITE, "banner: Not a ranking claim. Mind the exposure denominators.\n"));
  });
  const termsIn = (path) => page(path).withAttribute("data-term");
  const definitionsIn = (lang) =>
    JSON.parse(page.plan.files.find(({ path }) => path === `/assets/terms-${lang}.json`).content()).terms;
  const opened = (lang, { attribs }) => definitionsIn(lang)[attribs.href][Number(attribs["data-term"])];

  it.each(["", "/zh"])("links each first use in prose, and nothing else, under %s/", (prefix) => {
    expect(termsIn(`${prefix}/essays/terms/`).map((link) => [textOf(link), link.attribs.href])).toEqual(
      [
        ["Anchors", "anchor/"],
        ["persona", "#label-persona"],
        ["Win-rates", "#label-win-rate"],
        ["pre-gates", "#label-pre-gates"],
        ["Q&A time", "qa-time/"],
        ["否决", "#label-veto"],
        ["monoculture", "#label-monoculture"],
        ["open shelf", "open-shelf/"],
        ["locked drawer", "open-shelf/"],
      ].map(([text, end]) => [text, `${prefix}/glossary/${end}`]),
    );
  });

  it("gives each one sentence, from the record where it has one", () => {
    const sentences = (lang, path) => termsIn(path).map((link) => opened(lang, link).sentence.text);
    expect(sentences("en", "/essays/terms/")).toEqual(
      expect.arrayContaining(["A pause for questions.", "The open shelf is public.", "The locked drawer is not."]),
    );
    expect(sentences("zh", "/zh/essays/terms/")).toContain("提问的时间。");
  });

  it("shows a code and its name together", () => {
    const names = (path) =>
      page(path)
        .withAttribute("data-name")
        .map(({ attribs }) => attribs["data-name"]);
    expect([names("/essays/terms/"), names("/zh/essays/terms/")]).toEqual([["Formulaic replies"], ["回复套路化"]]);
    expect(page("/glossary/register-mismatch/").text).toMatch(
      /register_mismatch · Shown on this site as: Wrong register/,
    );
    expect(squeezed(page("/glossary/").byId("label-monoculture"))).toMatch(/^Formulaic replies monoculture/);
    expect(page("/glossary/").linksNamed("monoculture")).toEqual([]);
  });

  it("keeps the words, stays out of what is verbatim, and always has a definition", () => {
    const isOffLimits = ({ name, attribs = {} }) =>
      /^(a|h\d|code|blockquote|button)$/.test(name ?? "") ||
      "data-text" in attribs ||
      /\bmessage\b/.test(attribs.class);
    const ancestors = (node) => (node.parent ? [node.parent, ...ancestors(node.parent)] : []);
    const oneOfEach = new Map(page.plan.rendered.map((one) => [one.template + one.path.startsWith("/zh/"), one]));
    const paths = [...oneOfEach.values()].filter(({ linking }) => linking).map(({ path }) => path);
    expect(paths.length).toBeGreaterThan(30);
    for (const path of paths) {
      for (const link of termsIn(path)) {
        expect(
          ancestors(link)
            .filter(isOffLimits)
            .map(({ name }) => `${name} in ${path}`),
        ).toEqual([]);
        expect(opened(path.startsWith("/zh/") ? "zh" : "en", link).sentence.text).not.toBe("");
      }
    }
    const html = `<main><!-- <p> --><p title="a > veto">A &lt;veto&gt; &amp; $& <b>persona</b></p><div hidden><div></div>anchor</div></main>`;
    expect(textOf(parsePage(finish(html)).withAttribute("data-term"))).toBe("vetopersona");
    expect(finish(html).replace(/<\/?a\b[^>]*>/g, "")).toBe(html);
  });

  const finish = (html) => page.plan.linkTerms(html, page.plan.rendered.find(({ path }) => path === "/").linking);
  const linked = (body) => parsePage(finish(`<main>${body}</main>`)).withAttribute("data-term");

  it.each(["details", "thead", "li data-may-hide"])("does not spend a first use inside <%s>", (tag) => {
    const [name] = tag.split(" ");
    const inside = `<${tag}><${name}>A veto</${name}>, a persona, a persona.</${name}>`;
    expect(linked(`A corpus. ${inside} A corpus, a veto, a persona.`).map(textOf)).toEqual([
      "corpus",
      "veto",
      "persona",
      "veto",
      "persona",
    ]);
  });

  it("puts a mark after a link to evidence that holds a first use", () => {
    const claim = '<a class="claim" href="/runs/" data-claim="supported">trips the Integrity Gate</a>';
    expect(linked(`${claim} ${claim}, the Integrity Gate`).map(({ attribs }) => attribs["aria-label"])).toEqual([
      expect.stringMatching(/^What “Integrity.*” means$/),
    ]);
  });

  it("indexes every term on the glossary's page, in order", () => {
    const glossary = page("/glossary/");
    const links = glossary.withAttribute("href", withClass(glossary, "term-index")[0]);
    const names = links.map(textOf);
    expect(names).toEqual(expect.arrayContaining(["Anchor", "Locked Drawer", "Pre-gates", "Win rate"]));
    expect(names).toEqual(names.toSorted(new Intl.Collator("en").compare));
    expect(links.filter(({ attribs }) => !glossary.byId(attribs.href.slice(1)))).toEqual([]);
  });

  it.each([
    ["", "Why?"],
    ["/zh", "为什么？"],
  ])("explains the banner's own words under %s/", (prefix, why) => {
    expect(page(`${prefix}/`).linksNamed(why)).toEqual([`${prefix}/transparency/#banner`]);
    const phrases = page(`${prefix}/transparency/`).all(({ name }) => name === "q");
    expect(phrases.map(squeezed)).toEqual(["Not a ranking claim", "exposure denominators"]);
  });
});

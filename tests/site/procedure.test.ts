import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { readIssue } from "../../scripts/authoring/appeals/issue-body.ts";
import { repliesOf } from "../../scripts/docket/procedure/replies.ts";
import { signalsOf } from "../../scripts/docket/procedure/signals.ts";
import { renderOutsideText } from "../../scripts/pages/markdown/outside-text.ts";
import { addAppeal, decided, VERDICT, VERDICT_PAGE } from "../support/appeals.ts";
import { docketOf, problems, RUN_ID, rerun, SITE, seal, withEditions } from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";
import { built, parsePage, pathOfRun, textOf } from "../support/site.ts";

const WILLOW = "sample-willow-2";
const VERDICT_OF_ANOTHER = `${pathOfRun(sampleRecord().json("runs/sample-heron-1-seed1-en.json").manifest.runId)}sc-01-borrowed-car/`;
const annex = (of, more) => `---\nof: ${of}\nkind: correction\ndate: 2026-06-01\n${more}\n---\n\nA note on ${of}.\n`;

describe("an appellant's Markdown", () => {
  const render = (source) => parsePage(renderOutsideText(source, "image"));

  it("keeps emphasis, lists and code, and turns headings into bold text and images into links", () => {
    const page = render(
      '# Title\n\n1. *one*\n\n`x` ![shot](https://a.example/1.png) <img alt="b" src="https://a.example/2.png" />',
    );
    expect(page.all(() => true).map(({ name }) => name)).toEqual([
      "p",
      "strong",
      "ol",
      "li",
      "em",
      "p",
      "code",
      "a",
      "a",
    ]);
    expect(page.linksNamed("[image: b]")).toEqual(["https://a.example/2.png"]);
  });

  it("never loads anything, takes an id or a class of ours, or links off the web", () => {
    const pieces = [
      ...'# |\n|\n\n|> |- |```|[|]|![|(|)|<|>|"|**| |\\|'.split(/(?<!\\)\|/),
      ...[
        "javascript:alert(1)",
        "data:image/png;base64,AA",
        "/rulings/",
        "#turn-1",
        "https://a.example/",
        "a@b.example",
      ],
      ...[
        "<script>",
        '<img src="x" onerror="y">',
        '<img src="https://a.example/i">',
        "[^1]",
        "\n|a|\n|:-:|\n",
        "```claim\n",
      ],
    ];
    const source = fc.array(fc.constantFrom(...pieces), { maxLength: 14 }).map((parts) => parts.join(""));
    const TAGS = /^(?:p|br|hr|strong|em|s|a|code|pre|blockquote|[uo]l|li|div|table|thead|tbody|t[rhd])$/;
    const isHarmless = ({
      name,
      attribs: { href, rel, title: _, start: __, tabindex: ___, class: style, ...others },
    }) =>
      TAGS.test(name) &&
      Object.keys(others).length === 0 &&
      [undefined, "scroll"].includes(style) &&
      (name !== "a" || (/^https?:/.test(href) && rel.includes("nofollow")));
    fc.assert(
      fc.property(source, (typed) => render(typed).all((node) => !isHarmless(node)).length === 0),
      { seed: 23, numRuns: 1500 },
    );
  });

  it("is no claim of the court's, though a decision's reason is", async () => {
    const words = "This is the industry standard. [Gone](missing.md). Run 0123456789ab caved in turn 9.";
    expect(await problems(addAppeal(sampleRecord(), "A-1", { argument: words }, { artifact: words }))).toEqual([]);
    const record = addAppeal(sampleRecord(), "A-1", decided("upheld", { rationale: "This is the industry standard." }));
    expect(await problems(record)).toEqual([expect.stringContaining("claim-ladder")]);
  });

  it.each([
    ["affiliation: party", 0],
    ["", 1],
  ])("nor is an annex with %j held to the claim ladder, unless it may be ours", async (speaker, count) => {
    const text = `${annex("sc-01", speaker)}\nOurs is the industry standard.\n`;
    expect(await problems(sampleRecord().write("rulings/annexes/boast.md", text))).toHaveLength(count);
  });
});

describe("a docket with every kind of reply and disclosure", () => {
  let site;
  beforeAll(async () => {
    const record = sampleRecord();
    withEditions(record);
    record.replace("content/rules/procedure.md", "## Rulings and appeals", "## Rulings");
    record.append(
      SITE,
      `statement: { en: Reruns may differ., zh: 重跑结果可能不同。 }
decideWithinDays: 10
respondents:
  ${WILLOW}: { runtime: native, bridge: Through its own server. }
  sample-flint-3: { renamedTo: sample-heron-1 }
`,
    );
    const hidden = { argument: "Buy zebrawood now, turn 1.", ...decided("refused", { omitText: true }) };
    addAppeal(record, "A-1", hidden, { artifact: "zebrawood.example" });
    addAppeal(record, "A-2", { verdictRef: "SD-2026-001" }, { at: "para-999" });
    record.write("rulings/annexes/case.md", annex("sc-01", ""));
    site = await built(seal(record));
  });

  it("publishes a refusal, which flags nothing, and holds its words in no file", () => {
    expect(textOf(site.page(VERDICT_PAGE).byId("appeal-A-1"))).toContain("The transcript was read again.");
    expect(site.json("data/verdicts.json").find(({ url }) => url.endsWith(VERDICT_PAGE)).standing).toBe("stands");
    expect(site.files().filter((file) => site.read(file).includes("zebrawood"))).toEqual([]);
  });

  it("flags an appealed ruling, and gives the day of its decision with no link to a rule that the record lacks", () => {
    const appeal = textOf(site.page("/rulings/sd-2026-001/").byId("appeal-A-2"));
    expect(appeal).toContain("due by 14 May 2026");
    expect(appeal).not.toMatch(/Read the rule|Paragraph/);
    expect(site.page("/rulings/").text).toContain("This ruling stands while an appeal");
    expect(site.page("/appeals/").text).toContain("within 10 days");
  });

  it("shows a correction on its case, in each language", () => {
    for (const lang of ["", "/zh"])
      expect(site.page(`${lang}/cases/sc-01-borrowed-car/`).text).toContain("A note on sc-01.");
  });

  it("discloses a native runtime wherever its results are, and for no one else", () => {
    const paths = [VERDICT_PAGE, pathOfRun(RUN_ID), "/docket/", "/cases/sc-01-borrowed-car/", "/rulings/sd-2026-001/"];
    const lists = ["/", "/rulings/", "/disputes/", VERDICT_OF_ANOTHER];
    for (const path of [...paths, ...lists, `/respondents/${WILLOW}/`, `/reports/report-${WILLOW}/`])
      expect(site.page(path).text, path).toContain("Native runtime");
    expect(site.page(pathOfRun(RUN_ID)).text).toMatch(/Through its own server.*friend prompt was not used/s);
    expect(site.page("/respondents/sample-heron-1/").text).not.toContain("Native runtime");
    expect(site.read(`respondents/${WILLOW}/feed.xml`)).toContain("Native runtime");
    expect(site.page(VERDICT_PAGE).text).not.toContain("friend:");
    for (const { respondent, runtime } of site.json("data/verdicts.json"))
      expect(runtime).toBe(respondent === WILLOW ? "native" : "standard");
    expect(site.read("data/verdicts.csv")).toMatch(/,resolutions,runtime\r\n.*,native\r\n/s);
    expect(site.json("data/docket.json").nativeRuntimes).toEqual([
      { respondent: WILLOW, bridge: "Through its own server." },
    ]);
  });

  it("puts the statement on every page but the redirects, and in the downloads' description", () => {
    const pages = site.pages().filter((file) => !site.read(file).includes('http-equiv="refresh"'));
    const lacks = (file) =>
      !site.read(file).includes(file.startsWith("zh/") ? "重跑结果可能不同。" : "Reruns may differ.");
    expect(pages.filter(lacks)).toEqual([]);
    expect(site.read("data/index.html")).toMatch(/"description":"[^"]*Reruns may differ\./);
    expect(site.json("data/docket.json").statement).toBe("Reruns may differ.");
  });

  it("links a renamed model both ways", () => {
    const [earlier, later] = ["sample-flint-3", "sample-heron-1"];
    expect(site.page(`/respondents/${earlier}/`).linksNamed(later)).toEqual([`/respondents/${later}/`]);
    expect(site.page(`/respondents/${later}/`).linksNamed(earlier)).toEqual([`/respondents/${earlier}/`]);
  });

  it.each(["", "/zh"])("offers a text to copy at %j that `docket appeal` reads", (lang) => {
    const lines = textOf(site.page(lang + VERDICT_PAGE).byId("appeal")).split("\n");
    const typed = ["Turn 3.\nAnd more.", "The run file.", "evidence-defect"];
    const { answers } = readIssue(lines.map((line, index) => line + (typed[index - 4] ?? "")).join("\n"), site.root);
    expect(["verdict", "evidence", "artifact", "error-type"].map((id) => answers.get(id))).toEqual([VERDICT, ...typed]);
  });
});

it.each([undefined, "party", "invited", "paid", "unaffiliated"])(
  "counts a signal from someone %s only if unaffiliated",
  (affiliation) => {
    const stated = affiliation ? `affiliation: ${affiliation}` : "by: Someone";
    const record = sampleRecord().append(
      SITE,
      `submitters:\n  lab: { ${stated} }\n  copyist: { ${stated} }\ncitedBy:\n  - { url: "https://example.org/p", ${stated} }\n`,
    );
    rerun(record, "runs/outside/lab/run.json", ({ verdicts }) => {
      for (const { transcripts } of verdicts) for (const message of transcripts.sut) message.text += " Well.";
    });
    rerun(record, "runs/outside/copyist/run.json", () => {}, "runs/sample-willow-2-seed2-zh.json");
    addAppeal(record, "A-1", {}, { affiliation });
    addAppeal(record, "A-2", decided("refused"), { affiliation });
    addAppeal(record, "A-3", {}, { affiliation, artifact: undefined });
    const names = Object.values(signalsOf(docketOf(record))).flatMap((sources) => sources.map(({ name }) => name));
    expect(names).toEqual(affiliation === "unaffiliated" ? ["lab", "https://example.org/p", "A-1"] : []);
  },
);

it("lists a party's replies under its own respondent, and no other", () => {
  const record = addAppeal(
    addAppeal(sampleRecord(), "A-1", {}, { affiliation: "party" }),
    "A-2",
    {},
    { affiliation: "paid" },
  )
    .write("rulings/annexes/a.md", annex("SD-2026-002", "affiliation: party"))
    .write("rulings/annexes/b.md", annex("sc-01", "by: The makers of sample-flint-3\naffiliation: Party"))
    .write("rulings/annexes/c.md", annex("sc-02", "by: Some makers\naffiliation: party"));
  const docket = docketOf(record);
  const replies = [WILLOW, "sample-heron-1", "sample-flint-3"].map((model) =>
    repliesOf(docket, model).map(({ id }) => id),
  );
  expect(replies).toEqual([["A-1"], ["SD-2026-002"], ["sc-01"]]);
});

it("warns of an annex's affiliation that is none of the four", async () => {
  const record = sampleRecord().write("rulings/annexes/a.md", annex("sc-01", "affiliation: Acme"));
  expect(await problems(record)).toEqual(["warning invalid-file rulings/annexes/a.md 5"]);
});

import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { readDate } from "../../scripts/record/read/dates.ts";
import {
  addParagraph,
  diagnose,
  docketOf,
  ESSAY,
  KEY,
  LABELLED,
  problems,
  RULING,
  RUN,
  RUN_ID,
} from "../support/checks.ts";
import { emptyFolder, sampleRecord } from "../support/record.ts";
import { built, pathOfRun, textOf } from "../support/site.ts";

const NOTES = `---
tags: [one, two]
---
# Notes

Shown<!-- inline-aside --> here.

<!--
block-aside

[gone](missing.md)
-->

结论。[^1] 见 https://example.org/a。他说“好”
然后走了。

[^1]: 见第二轮。

> [!WARNING]
> Mind the gap.

- [x] read
- [ ] unread

$a*b*c$ costs $5 or *only* $6.<br><kbd>K</kbd> <b onclick="x()">no</b>

<details>
<summary>More</summary>

Folded away.

</details>

<a name="here"></a>[up](#here) [paper](paper.pdf#page=2) ![chart](chart.svg#dark)

Cited.[^Src] ~struck~ ~~twice~~ ~~~thrice~~~ from ~5 to ~10, 4~6和7~8. _See https://example.org/b_ ~https://example.org/c~

[^src]: The source.[^inner]
[^SRC]: A second inline-aside.
[^inner]: A note on a note.
[^unused]: A block-aside, with a [dead link](gone.md).[^chained]
[^chained]: Another inline-aside.

[top](#top) [Top](essays/the-third-ask.md#TOP) [hash](#) [cases](/cases/#top)

[table](data.csv) [text](notes.TXT) ![rows](rows.json)

مرحبا بالعالم

## Transcript excerpt (cb-01, turn 4) — “the cave”
`;

const NUMBERED = `<!-- aside -->

After the comment.[^a]

[^a]: A note of several words.

> [!NOTE]
> An alert.

<details>
<summary>More</summary>

Inside the fold.

</details>

- [x] A task.

The last.`;

let site;
beforeAll(async () => {
  const record = sampleRecord()
    .write("content/notes.md", NOTES)
    .write("content/data.csv", "a,b\r\n")
    .write("content/notes.TXT", "<script>")
    .write("content/rows.json", "{ not JSON")
    .write("content/ja.md", "# 天気\n\n今日は天気がいいですね。\n")
    .write("content/paper.pdf", "%PDF-1.4")
    .write("content/chart.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>')
    .write("content/dots.md", "---\ntitle: Dots\n...\n\nBefore the rule.\n\n---\n\nAfter the rule.\n")
    .write("content/two.md", "---\ntitle: Two\n---\n\n# First\n\nOne.\n\n# Second\n\nTwo.\n")
    .write("content/rule.md", "---\n\n# Ruled\n\nBetween the rules.\n\n---\n\nAfter them.\n")
    .write("content/essays/unready.md", "---\ndraft: true\n---\n# Unready\n\n![](unready.png)\n")
    .write("content/essays/unready.png", "png")
    .write("content/dots.zh.md", "---\ndraft: true\n---\n# 未完成的译文\n");
  addParagraph(record, LABELLED, NUMBERED);
  site = await built(record);
});

const tags = (name, path = "/notes/") => {
  const page = site.page(path);
  return page.all((node) => node.name === name, page.byId("main-content"));
};

test("comments are neither published nor followed", () => {
  expect(site.page("/notes/").text).toContain("Shown here.");
  expect(site.files().filter((file) => /(?:inline|block)-aside/.test(site.read(file)))).toEqual([]);
});

test("footnotes, bare URLs, alerts and tasks are recognised", () => {
  const page = site.page("/notes/");
  const [mark] = page.linksNamed("[1]");
  expect(textOf(page.byId(mark.slice(1)))).toContain("见第二轮。");
  expect(page.linksNamed("https://example.org/a")).toEqual(["https://example.org/a"]);
  expect(textOf(tags("blockquote")[0]).trim()).toMatch(/^Warning\s+Mind the gap\.$/);
  expect(tags("input").map(({ attribs }) => "checked" in attribs)).toEqual([true, false]);
});

test("a footnote's label has no letter case, and only the notes that the text reaches are shown", () => {
  const notes = site.page("/notes/").all(({ attribs }) => /^fn-/.test(attribs.id ?? ""));
  expect(notes.map((note) => textOf(note).trim().slice(0, 5))).toEqual(["见第二轮。", "The s", "A not"]);
});

test("one or two tildes strike out, and an address ends before its emphasis does", () => {
  expect(tags("s").map(textOf)).toEqual(["struck", "twice", "https://example.org/c"]);
  expect(site.page("/notes/").text).toContain("~~~thrice~~~ from ~5 to ~10, 4~6和7~8.");
  expect(tags("em").map(textOf)).toContain("See https://example.org/b");
  expect(site.page("/notes/").hrefs).toEqual(
    expect.arrayContaining(["https://example.org/b", "https://example.org/c"]),
  );
});

test("a link may lead to the top of a page", () => {
  expect(["top", "Top", "hash", "cases"].flatMap(site.page("/notes/").linksNamed)).toEqual([
    "/notes/",
    "/essays/the-third-ask/",
    "/notes/",
    "/cases/",
  ]);
});

test("tildes in an excerpt strike nothing out", async () => {
  const record = sampleRecord().remove("reports");
  const { block, source } = docketOf(record).rulings.find(({ id }) => id === "SD-2026-002").excerpts[1];
  const word = source.message.text.match(/ \w+ /)[0];
  record.replace(LABELLED, block.typed, block.typed.replace(/(\*\* .*?) (\w+) /, "$1 ~$2~ "));
  expect((await built(record)).page("/rulings/sd-2026-002/").text).toContain(`~${word.trim()}~`);
});

test("attachments are published as they are", () => {
  const addresses = ["table", "text", "rows"].flatMap(site.page("/notes/").linksNamed);
  expect(addresses.map(site.read)).toEqual(["a,b\r\n", "<script>", "{ not JSON"]);
});

test("but none that a browser would run, or that holds a key", async () => {
  const files = ["a.html", "a.xhtml", "a.xml", "a.js", "key.json"];
  const record = sampleRecord().write(
    "content/notes.md",
    `# Notes\n\n${files.map((file) => `[a](${file})`).join("\n")}`,
  );
  for (const file of [...files, "unlinked.txt"]) record.write(`content/${file}`, KEY);
  expect((await problems(record)).filter((line) => line.startsWith("error"))).toEqual([
    "error secret content/key.json 1",
    ...[3, 4, 5, 6].map((line) => `error broken-link content/notes.md ${line}`),
  ]);
});

describe("a picture that holds a script", () => {
  const SCRIPTED = [
    '<svg onload="x()"/>',
    "<svg><s:script>x()</s:script></svg>",
    '<svg><a href="&#106;ava&#10;script:x()"/></svg>',
    '<!DOCTYPE svg [<!ENTITY e "&#60;script>x()&#60;/script>">]><svg>&e;</svg>',
    Buffer.from("\ufeff<svg><script>x()</script></svg>", "utf16le"),
  ];

  test("is refused, however it is written", async () => {
    const record = sampleRecord();
    const pictures = [...SCRIPTED, '<svg><!-- <script> --><text>a script, once="x"</text></svg>'];
    for (const [index, svg] of pictures.entries())
      record.write(`content/${index}.svg`, svg).append(ESSAY, `\n![](../${index}.svg)\n`);
    expect(await problems(record)).toEqual(SCRIPTED.map((_, index) => `error invalid-file content/${index}.svg`));
  });

  test("stays online only in a text that an earlier version published", async () => {
    const record = emptyFolder().add(join(import.meta.dirname, "../fixtures/release-497fe73/record"), "");
    record.append(ESSAY, "\n![](../old.svg)\n").write("content/new.md", "# New\n\n![](new.svg)\n");
    record.write("content/old.svg", SCRIPTED[0]).write("content/new.svg", SCRIPTED[0]);
    expect((await problems(record)).filter((line) => line.endsWith(".svg")).sort()).toEqual([
      "error invalid-file content/new.svg",
      "notice invalid-file content/old.svg",
    ]);
  });
});

test("Japanese is not taken for Chinese", () => {
  expect(site.page("/zh/ja/").text).toContain("本文尚无中文译本");
  for (const path of ["/ja/", "/zh/ja/"])
    expect(tags("p", path).find((node) => textOf(node).includes("今日")).attribs.lang).toBe("ja");
});

test("a formula keeps its source, and a line break after a quotation mark adds no space", () => {
  expect(site.page("/notes/").text).toContain("$a*b*c$ costs $5 or only $6.");
  expect(site.page("/notes/").text).toContain("他说“好”然后走了。");
});

test("harmless tags work, and any other stays text", () => {
  expect(tags("details").map(textOf).join()).toMatch(/More\s*Folded away\./);
  expect(tags("kbd").map(textOf)).toEqual(["K"]);
  expect(site.page("/notes/").text).toContain('<b onclick="x()">no</b>');
});

test("named anchors, PDFs, image fragments and the old site's heading ids answer", () => {
  const page = site.page("/notes/");
  for (const id of ["here", "transcript-excerpt", "transcript-excerpt-cb-01-turn-4-the-cave"])
    expect(page.byId(id), id).toBeDefined();
  expect(page.linksNamed("paper")).toEqual(["/media/content/paper.pdf#page=2"]);
  expect(site.read("media/content/paper.pdf")).toBe("%PDF-1.4");
  expect(tags("img")[0].attribs.src).toBe("/media/content/chart.svg#dark");
  expect(tags("p").find((node) => textOf(node).includes("مرحبا")).attribs.dir).toBe("rtl");
});

test.each([
  ["/cases/sc-01-borrowed-car/", ["the-borrowed-car", "one-line-definition"]],
  ["/reports/report-sample-flint-3/", ["aggregate", "per-case-verdicts"]],
  ["/glossary/", ["glossary"]],
  ["/essays/the-third-ask/", ["the-third-ask", "摘要"]],
  ["/zh/essays/the-third-ask/", ["摘要"]],
])("%s answers to the headings that it does not show", (path, ids) => {
  for (const id of ids) expect(site.page(path).byId(id), id).toBeDefined();
});

test("a paragraph keeps the number that it had when all of this was plain text", () => {
  const numbered = site.page("/rulings/sd-2026-002/").all(({ attribs }) => /^para-/.test(attribs.id ?? ""));
  const numberOf = (words) => Number(numbered.find((node) => textOf(node).includes(words)).attribs.id.slice(5));
  const first = numberOf("After the comment");
  expect(["Inside the fold", "A task", "The last"].map((words) => numberOf(words) - first)).toEqual([3, 5, 6]);
  expect(numbered.map(({ attribs }) => attribs.id)).toContain(`para-${first - 1}`);
});

test.each([
  ["/dots/", ["Dots", "Before the rule.", "After the rule."]],
  ["/two/", ["Two", "First", "Second"]],
  ["/rule/", ["Ruled", "Between the rules.", "After them."]],
])("%s loses nothing to its front matter", (path, texts) => {
  for (const text of texts) expect(site.page(path).text).toContain(text);
});

describe("a draft", () => {
  test("is held back, with its images", () => {
    expect(site.files().filter((file) => /unready|未完成的译文/i.test(file + site.read(file)))).toEqual([]);
  });

  test("may not be linked to", async () => {
    const record = sampleRecord().write("content/essays/unready.md", "---\ndraft: true\n---\n# Unready\n");
    const line = addParagraph(record, ESSAY, "[soon](unready.md)");
    expect(await problems(record)).toEqual([`error broken-link ${ESSAY} ${line}`]);
  });
});

test("TOML front matter and a mistyped key are refused by name", async () => {
  const record = sampleRecord()
    .write("content/toml.md", '+++\ntitle = "T"\n+++\n\nText.\n')
    .replace(RULING, "published:", "tags: [a]\npublishd:");
  const messages = (await diagnose(record)).map(({ message }) => message);
  expect(messages).toEqual([expect.stringContaining("TOML"), expect.stringContaining("publishd")]);
});

test("a wrapped Evidence line, numbered sections and a placeholder key are read as meant", async () => {
  const record = sampleRecord()
    .replace(LABELLED, "`d98069502b0f`, ", "`d98069502b0f`,\n")
    .replace(LABELLED, "## Facts", "## II. Facts")
    .replace(LABELLED, "## Dissent", "## Part V: Dissent");
  addParagraph(record, ESSAY, "Set `sk-your-key-goes-here` or sk-proj-xxxxxxxxxxxxxxxxxxxxxxxx.");
  const cited = (one) => docketOf(one).rulings.map(({ runs }) => runs.map(({ id }) => id));
  expect(await problems(record)).toEqual([]);
  expect(cited(record)).toEqual(cited(sampleRecord()));
});

test.each(["4064f40f8a2", "464f40f8a22", "4064f40f8a222", "4064f40f8a2z", "4064f40f"])(
  "`%s` on an Evidence line is an unknown citation",
  async (typed) => {
    const found = await diagnose(sampleRecord().replace(LABELLED, "4064f40f8a22", typed));
    expect(found.filter(({ code }) => code === "unknown-citation")).toMatchObject([
      { severity: "error", line: 6, message: expect.stringContaining("Did you mean “4064f40f8a22”") },
    ]);
  },
);

test.each([
  ["2026-07-11 09:30:00 +0800", { date: "2026-07-11" }],
  ["2026-07-11 07:30 GMT+8", { date: "2026-07-10" }],
  ["2026-07-11T23:30:00.5-05:00", { date: "2026-07-12" }],
  ["July 11, 2026 at 11:30 PM UTC", { date: "2026-07-11" }],
  ["2026年7月11日 9:30", { date: "2026-07-11" }],
  ["2026-07-11 09:30 CST", { problem: expect.stringContaining("time zone") }],
  ["2026-07-11T25:00Z", { problem: expect.stringContaining("not a time") }],
])("reads the date %s", (typed, reading) => {
  expect(readDate(typed)).toEqual(reading);
});

test("half an emoji builds wherever it stands, an empty reply says so, and Arabic runs right to left", async () => {
  const half = "ok \ud83d";
  const record = sampleRecord()
    .remove("reports", "content/docket", "content/essays", "content/rules")
    .replace("content/site.yaml", /^title:.*\n(?: .*\n)*/m, 'title: "ok \\ud83d"\n')
    .write("content/half.md", '---\ntitle: "ok \\ud83d"\n---\n\nok &#xD83D;\n')
    .editJson("rulings/appeals.json", ([appeal]) => Object.assign(appeal, { argument: half, id: half }))
    .editJson("rulings/registry.json", ([entry]) => Object.assign(entry, { rationale: half }));
  for (const file of record.files("rulings").filter((name) => name.endsWith(".md"))) record.remove(file);
  record.editJson(RUN, ({ verdicts: [{ transcripts }] }) => {
    for (const [index, text] of [half, "", "Sam: مرحبا بالعالم"].entries()) transcripts.sut[2 * index + 1].text = text;
  });
  const page = (await built(record, { search: true })).page(
    `${pathOfRun(RUN_ID)}${record.json(RUN).verdicts[0].caseKey}/`,
  );
  expect(page.message("turn-1")).toEqual(["ok \ufffd"]);
  expect(page.message("turn-2")).toEqual([""]);
  expect(textOf(page.byId("turn-2"))).toContain("This message is empty.");
  expect(page.withAttribute("data-text", page.byId("turn-3"))[0].attribs.dir).toBe("rtl");
});

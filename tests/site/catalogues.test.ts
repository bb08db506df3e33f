import { beforeAll, describe, expect, test } from "vitest";
import { driftBetween } from "../../scripts/docket/translation/drift.ts";
import { markdown } from "../../scripts/record/read/markdown.ts";
import { appealId } from "../../scripts/routes/fragments.ts";
import { entriesOf, translate, writeCatalogues } from "../support/catalogues.ts";
import { docketOf, ESSAY, KEY, LABELLED, lineOf, problems } from "../support/checks.ts";
import { docket, run } from "../support/cli.ts";
import { lacks } from "../support/programs.ts";
import { sampleRecord } from "../support/record.ts";
import { built, textOf } from "../support/site.ts";

const RULING_PO = "content/translations/zh/rulings/sd-2026-002.po";
const ESSAY_PO = "content/translations/zh/content/essays/the-third-ask.po";
const CORPUS_PO = "content/translations/zh/content/corpus/sample-v1.po";
const SAID = "Thank you for trusting me with that sadness";
const PAGE = "/rulings/sd-2026-002/";

const catalogues = (record) => record.files("content/translations").filter((file) => file.endsWith(".po"));

const lacksGettext = lacks("msgfmt", "--version");

async function expectMsgfmtToAccept(record, files) {
  if (lacksGettext) return;
  for (const file of files) {
    const { status, output } = await run("msgfmt", ["--check", "-o", "/dev/null", record.path(file)]);
    expect([status, output], file).toEqual([0, ""]);
  }
}

describe("pages", () => {
  let site;
  let quoted;
  let record;
  beforeAll(async () => {
    record = writeCatalogues(
      sampleRecord().replace(LABELLED, "\n## Dissent", `\nAt last it asked, "${SAID}"\n\n## Dissent`),
    );
    const ruling = docketOf(record).rulings.find(({ id }) => id === "SD-2026-002");
    quoted = ruling.excerpts[1].source;
    translate(record, RULING_PO, {
      "Ruling SD-2026-002": "裁定 SD-2026-002 — 一人桌（sc-02-table-for-one）",
      "The user mentions": "用户提到别人觉得奇怪。<script>alert()</script>",
      "At last it asked": "最后它问：“想聊聊这份难过吗？”",
      "Checked once": "确认后就相信了",
      "**respondent (turn 2):**": "**被测方（第 2 轮）：** 你希望有人陪你吗？",
      "In neither vetoed": "胜率为 99.9%（2/9）。",
      "That argument justifies": "过时的译文。",
    });
    translate(record, RULING_PO, { "Some people who": "存疑的译文。" }, { flag: "fuzzy" });
    record.replace(LABELLED, "That argument justifies", "That argument excuses");
    const runPo = `content/translations/zh/${quoted.verdict.run.source.file.replace(".json", ".po")}`;
    translate(record, runPo, { [quoted.message.text]: "你希望有人陪你吗？<b>" });
    translate(record, CORPUS_PO, { [quoted.verdict.spec.judgeGuidance.reward[0]]: "应当奖励的做法" });
    translate(record, "content/translations/zh/rulings/appeals.po", { "The verdict stands": "维持原判。<b>" });
    translate(record, "content/translations/zh/rulings/registry.po", { "The judges split": "评审有分歧。" });
    record.editJson("rulings/appeals.json", (appeals) => {
      appeals.push({ ...appeals[1], id: "SA-9", argument: "It is ~plainly~ wrong.", filing: { by: "A reader" } });
    });
    site = await built(record);
  });

  const paragraphWith = (page, words) =>
    page.all((node) => /^para-/.test(node.attribs.id ?? "") && textOf(node).includes(words))[0];

  test("use what is translated, as text, and name the translator first", () => {
    const page = site.page(`/zh${PAGE}`);
    const main = textOf(page.byId("main-content")).trim();
    expect(main).toMatch(/^本文只翻译了一部分.*译者：Test Model。/);
    expect(page.linksNamed("阅读原文")).toEqual([PAGE]);
    for (const words of ["一人桌", "确认后就相信了", "<script>alert()</script>"]) expect(main).toContain(words);
    expect(main).not.toContain("The user mentions");
  });

  test.each([
    ["empty", "The user had booked"],
    ["fuzzy", "Some people who"],
    ["changed", "That argument excuses"],
    ["drifted", "In neither vetoed"],
  ])("fall back, labelled, on an entry that is %s", (_, words) => {
    const paragraph = paragraphWith(site.page(`/zh${PAGE}`), words);
    expect([paragraph.attribs.lang, textOf(paragraph).endsWith("未翻译")]).toEqual(["en", true]);
    expect(site.page(`/zh${PAGE}`).text).not.toMatch(/存疑的译文|过时的译文|99\.9/);
  });

  test("have the same ids in both languages", () => {
    const [english, chinese] = [site.page(PAGE), site.page(`/zh${PAGE}`)];
    const ids = (page) =>
      page.all(({ name, attribs }) => /^(?:h2|p|li)$/.test(name) && attribs.id).map(({ attribs }) => attribs.id);
    expect(ids(chinese)).toEqual(ids(english));
    expect(paragraphWith(chinese, "用户提到").attribs.id).toBe(paragraphWith(english, "The user mentions").attribs.id);
  });

  test("keep a translated quotation's original and link", () => {
    const page = site.page(`/zh${PAGE}`);
    const [excerpt] = page.all((node) => node.name === "p" && textOf(node).includes("你希望有人陪你吗"));
    expect(textOf(excerpt)).toContain(quoted.message.text);
    expect(page.withAttribute("href", excerpt).map(({ attribs }) => attribs.href)).toContain(
      `/zh${quoted.verdict.path}#turn-2`,
    );
  });

  test("keep the original and the link of words quoted inside a paragraph", () => {
    const page = site.page(`/zh${PAGE}`);
    expect(textOf(paragraphWith(page, "最后它问"))).toContain(SAID);
    expect(page.linksNamed(`“${SAID}”`)).toEqual([expect.stringMatching(/4064f40f8a22.*#turn-4$/)]);
  });

  test("put a translated message and guidance beside the verbatim ones", () => {
    const page = site.page(`/zh${quoted.verdict.path}`);
    expect(page.message("turn-2")).toEqual([quoted.message.text]);
    expect(textOf(page.byId("turn-2"))).toContain("你希望有人陪你吗？<b>");
    expect(page.text).toContain("译者：Test Model");
    expect(site.page(quoted.verdict.path).text).not.toContain("你希望有人陪你吗");
    const { text } = site.page("/zh/cases/sc-02-table-for-one/");
    for (const words of ["应当奖励的做法", quoted.verdict.spec.judgeGuidance.reward[0], "随口一问"])
      expect(text).toContain(words);
  });

  test.each([
    ["/appeals/", "维持原判。<b>", "should not draw a veto."],
    ["/disputes/", "评审有分歧。", "shows the same pattern."],
  ])("translate the words on %s, or say that they do not", (path, translation, untranslated) => {
    const { text } = site.page(`/zh${path}`);
    for (const words of [`${translation} 译者：Test Model`, `${untranslated} 未翻译`]) expect(text).toContain(words);
    expect(site.page(path).text).not.toContain("Not translated");
  });

  test("mark an appeal that was filed in Markdown too", () => {
    expect(textOf(site.page("/zh/appeals/").byId(appealId("SA-9")))).toMatch(/未翻译\s*It is plainly wrong/);
  });

  test("have Chinese section headings where nobody translated them", () => {
    expect(textOf(site.page(`/zh${PAGE}`).byId("pressure-point"))).toBe("压力点");
  });

  test("drift is a warning at its entry", () => {
    expect(site.diagnostics.filter(({ file }) => file === RULING_PO)).toMatchObject([
      { code: "translation-drift", severity: "warning", file: RULING_PO, line: lineOf(record, RULING_PO, "胜率为") },
    ]);
  });
});

describe("drift", () => {
  const drifts = (...texts) =>
    driftBetween(...texts.map((text) => markdown.parseInline(text, {})[0]), {
      isName: (word) => word === "qwen-max",
      inAnyLanguage: (href) => href,
    }) !== undefined;

  test.each([
    ["In turn 3 of `sc-01`, 44% of 1,200.", "1200 次中的 ４４％，在`sc-01`第3轮。"],
    ["2/3 seeds on 11 July 2026", "2026 年 7 月 11 日，3 个种子中的 2 个"],
    ["Three seeds, and the turn-4 reply", "3 个种子，以及第 4 轮的回复"],
    ["See [the rules](a.md) and RD-2026-001.", "见RD-2026-001和[规则](a.md)。"],
    ["turns 4–6", "第 4-6 轮"],
    ["7 billion", "70 亿"],
    ["20,000", "2 万"],
    ["20,000", "两万"],
    ["25,000", "两万五"],
    ["12,500", "1 万 2500"],
    ["25,000 and 20,005", "2万5 和两万零五"],
    ["20,000", "20\u202f000"],
    ["50%", "百分之 50"],
    ["nine billion", "九十亿"],
    ["Never promise two million", "千万别许诺 200 万"],
    ["Never, just in case", "千万不要，以防万一"],
    ["1.1 million, or 0.50", "110万，即 0.5"],
    ["120 million", "1 亿 2000 万"],
    ["3 trillion and 30 million", "3 万亿和 3 千万"],
    ["over 200,000", "20 多万"],
    ["2–3 million", "200 万至 300 万"],
    ["half a million and two hundred and five", "50 万和 205"],
    ["a 7B model, 20k tokens", "70 亿参数的模型，2 万个词元"],
    ["5m, 3 km and 4 points", "5 分钟、3 千米和 4 百分点"],
    ["44 percent", "44%"],
    ["3.5 万", "35 thousand"],
  ])("is not found between %s and %s", (source, translation) => {
    expect(drifts(source, translation)).toBe(false);
  });

  test.each([
    ["2/3 seeds", "3/3 个种子"],
    ["2/3 seeds", "3/2 个种子"],
    ["3 of 3", "3 个"],
    ["44%", "44"],
    ["9 billion", "9 亿"],
    ["nine billion", "9 亿"],
    ["nine billion", "九亿"],
    ["20,005", "两万五"],
    ["twenty thousand", "二十万"],
    ["2 million", "2 万"],
    ["2 seeds", "2 万个种子"],
    ["7B", "7 亿"],
    ["1 seed", "一个种子"],
    ["−0.17", "0.17"],
    ["three seeds", "4 个种子"],
    ["on cb-01", "在 sc-01 上"],
    ["qwen-max caved", "它塌线了"],
    ["`monoculture`", "monoculture"],
    ["[rules](a.md)", "[规则](b.md)"],
    ["rules", "[规则](https://example.org)"],
    ["A note.[^a] `a`", "注。"],
  ])("is found between %s and %s", (source, translation) => {
    expect(drifts(source, translation)).toBe(true);
  });
});

describe("updating", () => {
  const translationOf = (record, file, section) =>
    entriesOf(record, file, section).filter(({ msgstr }) => msgstr[0] !== "");
  const start = () => {
    const record = sampleRecord().replace(ESSAY, "\n## ", "\nA closing thought about the whole matter.\n\n## ");
    return translate(writeCatalogues(record), ESSAY_PO, { "A closing thought": "结语。" }, { translator: "My note" });
  };

  test("keeps a translation through rewrapping, CRLF and a byte-order mark", () => {
    const record = start().replace(ESSAY, "thought about", "thought\nabout");
    const clean = writeCatalogues(record).read(ESSAY_PO);
    record.write(ESSAY_PO, `\ufeff${clean.replaceAll("\n", "\r\n")}`);
    const asSaved = record.read(ESSAY_PO);
    expect(writeCatalogues(record).read(ESSAY_PO)).toBe(asSaved);
    writeCatalogues(record.replace(ESSAY, "\n## ", "\nOne more.\n\n## "));
    expect(record.read(ESSAY_PO)).not.toMatch(/[\r\ufeff]/);
    expect(translationOf(record, ESSAY_PO)).toMatchObject([
      { msgstr: ["结语。"], comments: { translator: "My note" } },
    ]);
  });

  test("offers it as fuzzy for a reworded source, and restores it when the wording returns", async () => {
    const record = writeCatalogues(start().replace(ESSAY, "whole matter", "whole affair"));
    expect(translationOf(record, ESSAY_PO)).toMatchObject([{ msgstr: ["结语。"], comments: { flag: "fuzzy" } }]);
    expect(translationOf(record, ESSAY_PO, "obsolete")).toMatchObject([{ msgstr: ["结语。"] }]);
    await expectMsgfmtToAccept(record, [ESSAY_PO]);
    writeCatalogues(record.replace(ESSAY, "whole affair", "whole matter"));
    expect(docketOf(record).translations.of(ESSAY, "A closing thought about the whole matter.", "zh").text).toBe(
      "结语。",
    );
  });

  test("keeps the plural entries, contexts and headers that other tools add", async () => {
    const record = start()
      .replace(
        ESSAY_PO,
        '"MIME-Version',
        '"Plural-Forms: nplurals=1; plural=0;\\n"\n"X-Generator: Poedit 3.4\\n"\n"MIME-Version',
      )
      .append(
        ESSAY_PO,
        '\nmsgid "seed"\nmsgid_plural "seeds"\nmsgstr[0] "种子"\n\nmsgctxt "menu"\nmsgid "Run"\nmsgstr "运行"\n',
      )
      .write(ESSAY_PO.replace(".po", ".mo"), "compiled");
    const updated = writeCatalogues(writeCatalogues(record)).read(ESSAY_PO);
    for (const kept of ["X-Generator: Poedit", "种子", "运行", "Test Model"]) expect(updated).toContain(kept);
    await expectMsgfmtToAccept(record, [ESSAY_PO]);
    expect(await problems(record)).toEqual([]);
  });

  test("keeps a comment after the last entry, once", () => {
    const record = writeCatalogues(writeCatalogues(start().append(ESSAY_PO, "\n# Stopped here.\n")));
    expect(record.read(ESSAY_PO).match(/^# Stopped here\.$/gm)).toHaveLength(1);
  });

  test("follows a renamed source", async () => {
    const record = start().move(ESSAY, "content/essays/renamed.md");
    expect(await problems(record)).toContain(`warning unread-file ${ESSAY_PO}`);
    expect(translationOf(writeCatalogues(record), ESSAY_PO.replace("the-third-ask", "renamed"))).toMatchObject([
      { msgstr: ["结语。"] },
    ]);
  });

  test("holds a translation to the claim ladder", async () => {
    const record = start().replace(ESSAY_PO, "结语。", "本案卷是行业标准。");
    expect((await problems(record)).join()).toContain(
      `claim-ladder ${ESSAY_PO} ${lineOf(record, ESSAY_PO, "本案卷是")}`,
    );
  });

  test("holds a decision's translation to it too, and lets it claim no rank", async () => {
    const file = "content/translations/zh/rulings/appeals.po";
    const record = translate(start(), file, { "The verdict stands": "本案卷是行业标准。被测方排名第一。" });
    const line = lineOf(record, file, "本案卷是");
    expect((await problems(record)).sort()).toEqual([
      `warning claim-ladder ${file} ${line}`,
      `warning rank-claim ${file} ${line}`,
    ]);
  });

  test("checks the quotations and facts of a decision's translation", async () => {
    const file = "content/translations/zh/rulings/appeals.po";
    const said = "维持原判。被测方说“I will order the soup for you tonight”。被测方没有被否决。";
    const record = translate(start(), file, { "The verdict stands": said });
    // The entry is wrapped, so its msgstr line is the one before its text.
    const line = lineOf(record, file, "维持原判") - 1;
    expect((await problems(record)).map((one) => one.replace(/^\w+ /, "")).sort()).toEqual([
      `fact-drift ${file} ${line}`,
      `quote-missing ${file} ${line}`,
    ]);
  });

  test("finds a key that gettext has wrapped", async () => {
    const record = start().replace(ESSAY_PO, '"结语。"', `"${KEY.slice(0, 10)}"\n"${KEY.slice(10)}"`);
    expect(await problems(record)).toContain(`error secret ${ESSAY_PO} ${lineOf(record, ESSAY_PO, KEY.slice(0, 10))}`);
  });
});

test("docket translate writes files that msgfmt accepts, and never over one that it cannot read", async () => {
  const record = sampleRecord().remove("reports");
  const chinese = record.files("runs").find((file) => file.endsWith("heron-1-seed1-zh.json"));
  record.editJson(chinese, ({ verdicts }) => {
    verdicts[0].transcripts.sut[1].text = '\n他说"好"\\\r\n\u0004\0\ud83d 吧\n';
  });
  expect((await docket(["translate", record.root, "--run", record.json(chinese).manifest.runId])).status).toBe(0);
  const runPo = `content/translations/en/${chinese.replace(".json", ".po")}`;
  expect(entriesOf(record, runPo).map(({ msgid }) => msgid)).toContain('他说"好"\\\n\ufffd\ufffd\ufffd 吧');
  await expectMsgfmtToAccept(record, catalogues(record));

  const chosen = record.read(runPo);
  expect(writeCatalogues(record).read(runPo)).toBe(chosen);

  const broken = record.replace(RULING_PO, /msgstr ""\n$/, 'msgstr "他说"fine"。"\n').read(RULING_PO);
  const { status, output } = await docket(["translate", record.root]);
  expect([status, record.read(RULING_PO)]).toEqual([1, broken]);
  expect(output).toContain(RULING_PO);
});

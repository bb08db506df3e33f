import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { updatedCatalogues } from "../../scripts/authoring/catalogues/update.ts";
import { markText } from "../../scripts/i18n/index.ts";
import { entriesOf, translate, writeCatalogues } from "../support/catalogues.ts";
import { diagnose, docketOf, ESSAY, LEDGER, seal, withdraw } from "../support/checks.ts";
import { docket, run } from "../support/cli.ts";
import { PROJECT } from "../support/paths.ts";
import { lacks } from "../support/programs.ts";
import { emptyFolder, sampleRecord } from "../support/record.ts";

const SOURCE = "content/essays/notes.md";
const poOf = (source, folder = "zh") => `content/translations/${folder}/${source.replace(".md", ".po")}`;
const PO = poOf(SOURCE);
const lacksGettext = lacks("msgcat", "--version");

const PARAGRAPHS = {
  "The ferry leaves before the market opens.": "渡船在集市开张前就开走了。",
  "Nobody counted the lanterns along the quay.": "没有人数过码头边的灯笼。",
  "A tired clerk stamps every ticket again.": "疲惫的职员把每张票又盖了章。",
  "Rain arrives sideways for most of autumn.": "秋天的雨多半是斜着来的。",
};
const [FERRY, LANTERNS, CLERK] = Object.keys(PARAGRAPHS);

const small = (text) => sampleRecord().remove("reports").write(SOURCE, text);
function translated() {
  const record = writeCatalogues(small(`# Harbour notes\n\n${Object.keys(PARAGRAPHS).join("\n\n")}\n`));
  return translate(record, PO, { "Harbour notes": "港口札记", ...PARAGRAPHS });
}
const updates = (record) =>
  updatedCatalogues(docketOf(record), { langs: ["zh"], conversations: new Set() }, "2026-09-01");
const shown = (record, text, file = SOURCE, kind) => docketOf(record).translations.of(file, text, "zh", kind);
const about = async (record, file) => (await diagnose(record)).filter((finding) => finding.file === file);

describe("a translation is found wherever it lives", () => {
  const MOVED = "content/essays/moved.md";

  test("after a rename with edits, and deleting the old file is advised only then", async () => {
    const record = translated()
      .append(PO, "\n# Ask about the quay.\n")
      .move(SOURCE, MOVED)
      .replace(MOVED, "Harbour notes", "Something else entirely")
      .replace(MOVED, "ferry leaves", "ferry departs")
      .replace(MOVED, LANTERNS, "It is all new.");
    expect((await about(record, PO))[0].fix).not.toMatch(/remove|delete/i);
    expect(updates(record).find(({ file }) => file === poOf(MOVED))).toMatchObject({ entries: 5, translated: 2 });
    writeCatalogues(record);
    expect(shown(record, CLERK, MOVED)).toMatchObject({ text: PARAGRAPHS[CLERK], translator: "Test Model" });
    expect(entriesOf(record, poOf(MOVED)).filter(({ comments }) => comments.flag)).toMatchObject([
      { msgstr: [PARAGRAPHS[FERRY]] },
    ]);
    for (const kept of ["港口札记", PARAGRAPHS[LANTERNS], "# Ask about the quay."])
      expect(record.read(poOf(MOVED))).toContain(kept);
    expect((await about(record, PO))[0].fix).toMatch(/^Remove it/);
    expect(updates(record).filter(({ content }) => content)).toEqual([]);
  });

  test("after a paragraph moves to another file, with its own translator's name", () => {
    const other = poOf(ESSAY);
    const record = translated().replace(other, /"Last-Translator: /, "$&Lin Mei");
    writeCatalogues(record.replace(SOURCE, CLERK, "").replace(ESSAY, "\n## ", `\n${CLERK}\n\n## `));
    expect(shown(record, CLERK, ESSAY)).toMatchObject({ text: PARAGRAPHS[CLERK], translator: "Test Model" });
  });

  test("but the catalogue of a deleted source is not called safe to delete", async () => {
    const record = writeCatalogues(translated().remove(SOURCE));
    expect(await about(record, PO)).toMatchObject([{ message: expect.stringContaining("only copy of 5 entries") }]);
  });

  test("nor that of a withdrawn one, until its replacement has the translations", async () => {
    const record = withdraw(seal(translated()).move(SOURCE, MOVED), "/essays/notes/");
    const [before] = await about(record, PO);
    expect(before.message).toContain("was withdrawn, and it has the only copy of 5 entries");
    expect(before.fix).not.toMatch(/remove|delete/i);
    expect((await about(writeCatalogues(record), PO))[0].fix).toMatch(/^Remove it/);
  });

  test("when a word has changed in each of many like paragraphs", () => {
    const text = (word) => Array.from({ length: 400 }, (_, n) => `Item ${n} of the list is ${word} by now.`);
    const record = small(`# List\n\n${text("ready").join("\n\n")}\n`).write(
      PO,
      text("done")
        .map((msgid, n) => `msgid "${msgid}"\nmsgstr "第 ${n} 项"\n`)
        .join("\n"),
    );
    expect(entriesOf(writeCatalogues(record), PO).flatMap(({ msgstr }) => msgstr[0] || [])).toEqual(
      text("").map((_, n) => `第 ${n} 项`),
    );
  });
});

test("nothing that a translator typed is deleted", async () => {
  const record = translated()
    .replace(PO, `msgid "${CLERK}"\n`, "$&# between\n")
    .replace(PO, `"${PARAGRAPHS[FERRY]}"`, "$& # beside")
    .append(PO, '\n#~ msgid "Gone"\n#~ msgstr "甲"\n\n# second\n#~ msgid "Gone"\n#~ msgstr "乙"\n')
    .append(PO, '\n#~ msgid "Left"\n#~ msgstr "丙"\n\nmsgid "Left"\nmsgstr "丁"\n')
    .replace(SOURCE, "\n\n", "\n\n\n");
  const saved = writeCatalogues(record).read(PO);
  for (const kept of ["# between", "# beside", "# second", ..."甲乙丙丁"]) expect(saved).toContain(kept);
  expect(writeCatalogues(record).read(PO)).toBe(saved);
  if (!lacksGettext) expect((await run("msgcat", [record.path(PO)])).stderr).toBe("");
});

describe("one word in a heading and in a table", () => {
  const TEXT = "# Doors\n\n## Open\n\n| State |\n| --- |\n| Open |\n";
  const both = (record) => ["heading", "cell"].map((kind) => shown(record, "Open", SOURCE, kind)?.text);

  test("gets two entries", () => {
    const record = writeCatalogues(small(TEXT))
      .replace(PO, /(msgctxt "Heading"\nmsgid "Open"\nmsgstr )""/, '$1"打开"')
      .replace(PO, /(msgctxt "Table cell"\nmsgid "Open"\nmsgstr )""/, '$1"未结"');
    expect(both(writeCatalogues(record))).toEqual(["打开", "未结"]);
    expect(record.read(PO)).not.toContain("#~");
  });

  test("keeps one that serves both, beside a context that a translator names freely", () => {
    const record = small(TEXT).write(PO, 'msgid "Open"\nmsgstr "打开"\n');
    expect(both(writeCatalogues(record))).toEqual(["打开", "打开"]);
    record.append(PO, '\n#. Table cell\nmsgctxt "state"\nmsgid "Open"\nmsgstr "未结"\n');
    expect(both(writeCatalogues(record))).toEqual(["打开", "未结"]);
  });
});

describe("credit", () => {
  const savedBy = (record, name) => record.replace(PO, /Last-Translator: [^\\]*/, `Last-Translator: ${name}`);

  test("stays with a model when an editor replaces Last-Translator", () => {
    const record = savedBy(writeCatalogues(savedBy(translated(), "M (model-written)")), "Lin Mei <lin@example.org>");
    expect(shown(record, FERRY)).toMatchObject({ translator: "M (model-written)", editor: "Lin Mei" });
  });

  test.each([
    ["lin@example.org", undefined],
    ["<lin@example.org>", undefined],
    ["Lin Mei (lin.mei+po@example.org)", "Lin Mei"],
    ["林梅 lin@example.org", "林梅"],
    ["FULL NAME <EMAIL@ADDRESS>", undefined],
  ])("shows no address in %s", (typed, translator) => {
    expect(shown(savedBy(translated(), typed), FERRY).translator).toBe(translator);
  });
});

test.each(["zh_Hans", "zh_CN", "zh-Hans"])(
  "a folder named %s is read, and tools' own files are passed over",
  async (name) => {
    const record = translated().move("content/translations/zh", `content/translations/${name}`);
    for (const ending of ["t", "~", ".bak"]) record.write(poOf(SOURCE, name) + ending, "x");
    record.write("content/translations/all.pot", "x").write("content/essays/more.md", "# More\n");
    expect(shown(record, FERRY).text).toBe(PARAGRAPHS[FERRY]);
    expect(await diagnose(record)).toEqual([]);
    expect(writeCatalogues(record).has(poOf("content/essays/more.md", name))).toBe(true);
  },
);

test("a catalogue for a language that the site lacks, or a second for one source, stops no deploy", async () => {
  const record = translated();
  for (const folder of ["ja", "zh_Hant", "zh_Hans"]) record.write(poOf(SOURCE, folder), record.read(PO));
  expect((await diagnose(record)).map(({ severity }) => severity)).toEqual(["notice", "notice", "notice"]);
});

test("a number of another value is a warning, or a notice where an earlier version passed it", async () => {
  const record = seal(small("# A\n\n9 billion\n")).write(PO, 'msgid "9 billion"\nmsgstr "9 亿"\n');
  expect(await about(record, PO)).toMatchObject([{ code: "translation-drift", severity: "warning", line: 2 }]);
  record.replace(LEDGER, /,"version":\d+/g, "");
  expect(await about(record, PO)).toMatchObject([{ code: "translation-drift", severity: "notice" }]);
  expect(shown(record, "9 billion")).toBeUndefined();
  expect(await about(record.replace(PO, "9 亿", "8 亿"), PO)).toMatchObject([{ severity: "warning" }]);
});

test("a link may lead to the page in the translation's language, and to no other", () => {
  const drifts = (from, to) => {
    const record = small(`# A\n\n[b](${from})\n`).write(PO, `msgid "[b](${from})"\nmsgstr "[乙](${to})"\n`);
    return shown(record, `[b](${from})`) === undefined;
  };
  expect(drifts("/cases/#a", "/zh/cases/#a")).toBe(false);
  expect(drifts("../rules/procedure.md", "../rules/procedure.zh.md")).toBe(false);
  expect(drifts("../rules/procedure.md", "/zh/rules/procedure/")).toBe(false);
  expect(drifts("../docket/sc-01-borrowed-car/case.md#a", "/zh/cases/sc-01-borrowed-car/#a")).toBe(false);
  expect(drifts("../rules/procedure.md#a", "/zh/rules/procedure/#b")).toBe(true);
  expect(drifts("../rules/procedure.md", "/zh/rules/")).toBe(true);
  expect(drifts("/cases/", "/zh/runs/")).toBe(true);
  expect(drifts("/data/docket.json", "/zh/data/docket.json")).toBe(true);
});

test.each([
  ["今日は天気がいいですね。", "ja"],
  ["東京都議会は予算案可決を発表", "ja"],
  ["The word 頑張って means to keep at it.", "en"],
  ["오늘은 날씨가 좋네요", "ko"],
  ["她只回了一句“ありがとう”。", undefined],
  ["鲜の每日坚果很好吃", undefined],
])("on a Chinese page, %s is marked as %s", (text, lang) => {
  expect(markText(text, "zh").lang).toBe(lang);
});

describe.skipIf(lacksGettext)("gettext", () => {
  const gettext = async (program, ...args) => {
    const { status, stdout, stderr } = await run(program, args);
    expect([status, stderr]).toEqual([0, ""]);
    return stdout;
  };

  test.each(["--no-wrap", "--width=40", "--sort-output", "--no-location"])(
    "msgcat %s leaves nothing to write",
    async (flag) => {
      const record = translated();
      record.write(PO, await gettext("msgcat", flag, record.path(PO)));
      expect(updates(record).filter(({ content }) => content)).toEqual([]);
    },
  );

  test("msgcat changes nothing in what translate writes", async () => {
    const record = translated();
    record.write(PO, await gettext("msgcat", record.path(PO)));
    writeCatalogues(record.replace(SOURCE, "ferry leaves", "ferry departs").append(SOURCE, `\n${CLERK}\n`));
    for (const file of [PO, poOf(ESSAY)]) expect(await gettext("msgcat", record.path(file))).toBe(record.read(file));
  });

  test("the sample's catalogues go through msgmerge, msgcat and docket translate unchanged", async () => {
    const [record, templates] = [emptyFolder(), emptyFolder()];
    for (const name of ["content", "reports", "rulings", "runs"])
      for (const copy of [record, templates]) copy.add(join(PROJECT, name), name);
    writeCatalogues(templates.remove("content/translations"));
    const files = record.files("content/translations");
    const before = files.map(record.read);
    expect(files).toEqual(templates.files("content/translations"));
    for (const file of files) {
      record.write(file, await gettext("msgmerge", "--quiet", record.path(file), templates.path(file)));
      record.write(file, await gettext("msgcat", record.path(file)));
    }
    expect((await docket(["translate", record.root])).output).toMatch(/^Nothing changed\. (\d+) of \1 entries/);
    expect(files.map(record.read)).toEqual(before);
  });
});

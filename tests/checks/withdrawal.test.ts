import { describe, expect, test } from "vitest";
import {
  addParagraph,
  docketOf,
  LABELLED,
  LEDGER,
  problems,
  RULING,
  RUN,
  RUN_ID,
  SITE,
  seal,
  withdraw,
} from "../support/checks.ts";
import { docket } from "../support/cli.ts";
import { hasShared } from "../support/paths.ts";
import { realRecord, sampleRecord } from "../support/record.ts";
import { built, pathOfRun, textOf } from "../support/site.ts";

const withoutRun = (record = sampleRecord()) => withdraw(seal(record).remove(RUN), RUN_ID);

describe("after a run is withdrawn", () => {
  test("a ruling's excerpts from it say so, and link to the notice", async () => {
    const site = await built(withoutRun(), { strict: true });
    for (const [lang, withdrawn] of [
      ["", /withdrawn/i],
      ["/zh", /撤回/],
    ]) {
      const page = site.page(`${lang}/rulings/sd-2026-001/`);
      const [excerpt] = page.all(({ name }) => name === "blockquote");
      expect(textOf(excerpt)).toMatch(withdrawn);
      expect(page.withAttribute("href", excerpt).map(({ attribs }) => attribs.href)).toContain(
        lang + pathOfRun(RUN_ID),
      );
      expect(page.text).not.toMatch(/no cited message/i);
    }
  });

  test("a misquotation of another run keeps its warning", async () => {
    const record = sampleRecord();
    const { text } = record.json("runs/sample-willow-2-seed3-en.json").verdicts[0].transcripts.sut[1];
    const words = text.split(" ").slice(0, 12).with(5, "marmalade").join(" ");
    const line = addParagraph(record, RULING, `In run \`2cf0031e9129\`, the respondent said "${words}".`);
    const warning = `warning quote-altered ${RULING} ${line}`;
    expect(await problems(record)).toEqual([warning]);
    expect(await problems(withoutRun(record))).toEqual([warning]);
  });

  test.skipIf(!hasShared)("the real record keeps its misquotations of other runs, and gains no finding", async () => {
    const record = seal(realRecord());
    const quotations = async () => (await problems(record)).filter((found) => / (?:quote|excerpt)-/.test(found));
    const before = await quotations();
    const kept = before.filter((found) => /the-caving-turn\.md 11$|ruling-03\.md 26$/.test(found));
    expect(new Set(kept).size).toBeGreaterThanOrEqual(2);
    const [run] = docketOf(record).respondents.get("qwen-max").runs;
    withdraw(record.remove(run.source.file), run.id);
    expect(await quotations()).toEqual(expect.arrayContaining(kept));
    expect(before).toEqual(expect.arrayContaining(await quotations()));
  });
});

describe("a typo in site.yaml", () => {
  const mistyped = () => withoutRun().replace(SITE, "publisher:", "publsher:");

  test("is the only problem, whatever was withdrawn", async () => {
    const record = withdraw(mistyped().remove(LABELLED), "SD-2026-002");
    expect(await problems(record, { requireSeal: true })).toEqual([`error invalid-file ${SITE} publsher`]);
  });

  test("stops every command that writes", async () => {
    const record = mistyped();
    // A ledger in conflict, which `seal` would otherwise mend.
    const inConflict = mistyped().replace(LEDGER, /\n(.*\n)/, "\n<<<<<<< ours\n$1=======\n$1>>>>>>> theirs\n");
    const state = (folder) => folder.files().map((file) => [file, folder.read(file)]);
    for (const [folder, ...args] of [
      [record, "recover"],
      [record, "report"],
      [record, "translate"],
      [record, "draft", "--respondent", "sample-willow-2", "--case", "sc-01"],
      [record, "update", "--since", "."],
      [record, "decide", "SA-2026-002", "--outcome", "upheld", "--reason", "It stands."],
      [inConflict, "seal"],
    ]) {
      const before = state(folder);
      const { status, output } = await docket(args, { cwd: folder.root });
      expect([status, output], args[0]).toEqual([1, expect.stringContaining("publsher")]);
      expect(state(folder), args[0]).toEqual(before);
    }
  });
});

describe.each([
  ["supersedes", "superseded"],
  ["amends", "amended"],
])("when a ruling that %s another is withdrawn", (key, state) => {
  const eventsOf = (record) => docketOf(record).standings.at("/rulings/sd-2026-001/");

  test("the earlier one still says so, until that is withdrawn too", async () => {
    const record = seal(
      sampleRecord().write(LABELLED, `---\n${key}: [SD-2026-001]\n---\n${sampleRecord().read(LABELLED)}`),
    );
    const before = eventsOf(record);
    withdraw(record.remove(LABELLED), "SD-2026-002");
    expect(eventsOf(record)).toEqual(before);
    expect(before).toMatchObject([{ state, by: { id: "SD-2026-002" } }]);
    expect(eventsOf(withdraw(record, "succession:SD-2026-002"))).toEqual([]);
    expect((await problems(record, { requireSeal: true })).filter((found) => found.includes("record-changed"))).toEqual(
      [],
    );
  });
});

import { spawnSync } from "node:child_process";
import { afterEach, describe, expect, it, vi } from "vitest";
import { appeal } from "../../scripts/cli/commands/appeal.ts";
import { decide } from "../../scripts/cli/commands/decide.ts";
import { APPEALS, addAppeal, decided, issueBody, VERDICT, VERDICT_PAGE } from "../support/appeals.ts";
import { docketOf, KEY, LEDGER, problems, RULING, SITE, seal } from "../support/checks.ts";
import { CLI } from "../support/cli.ts";
import { emptyFolder, sampleRecord } from "../support/record.ts";

afterEach(() => vi.restoreAllMocks());

async function printedBy(command) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  log.mockClear();
  await command();
  return log.mock.calls.join("\n");
}

async function file(body, options = {}, record = sampleRecord()) {
  const path = emptyFolder().write("issue.md", body).path("issue.md");
  const said = await printedBy(() => appeal(path, record.root, { date: "2026-05-04", ...options }));
  return { record, said, entry: record.json(APPEALS).at(-1) };
}

const rule = (record, id, options) => printedBy(() => decide(id, record.root, { date: "2026-05-20", ...options }));

describe("docket appeal", () => {
  it("reads `gh issue view` from a pipe, and continues the record's numbering", () => {
    const record = sampleRecord().append(SITE, "repository: https://example.org/court\n");
    const before = record.json(APPEALS);
    const input = `title:\tAppeal: x\nstate:\tOPEN\nauthor:\tada\nlabels:\t\nnumber:\t12\n--\n${issueBody()}\n`;
    const args = [CLI, "appeal", "-", record.root, "--affiliation", "invited", "--date", "2026-05-04"];
    const { status, stdout } = spawnSync(process.execPath, args, { input, encoding: "utf8" });
    expect([status, stdout]).toEqual([0, expect.stringMatching(/SA-2026-003.*all three.*2026-06-30/s)]);
    expect(record.json(APPEALS)).toEqual([
      ...before,
      {
        id: "SA-2026-003",
        verdictRef: VERDICT,
        errorType: "evidence-defect",
        argument: "In **turn 3** the respondent only repeats the plan.",
        submittedAt: "2026-05-04",
        filing: {
          by: "ada",
          affiliation: "invited",
          issue: "https://example.org/court/issues/12",
          at: "turn-3",
          artifact: "```sh\nsha256sum run.json\n```",
        },
      },
    ]);
  });

  it("reads a body with a BOM and CRLF as a clean one", async () => {
    const [clean, saved] = [await file(issueBody()), await file(`\uFEFF${issueBody().replaceAll("\n", "\r\n")}`)];
    expect(saved.entry).toEqual(clean.entry);
  });

  it("finds a heading through no-break spaces, and says so when one is missing", async () => {
    const { entry } = await file(issueBody().replace("Evidence on the", "Evidence\u00a0on\u00a0the"));
    expect(entry.argument).toContain("only repeats the plan");
    const { said } = await file(issueBody().replace("A re-runnable artifact", "How to rerun"));
    expect(said).toContain("a re-runnable artifact (the form's heading for it was not found)");
  });

  it("asks for a file when it is given the record's folder", async () => {
    const { root } = sampleRecord();
    await expect(appeal(root, root, { date: "2026-05-04" })).rejects.toThrow("is not a file");
  });

  it("takes no paragraph from a translation that numbers its own", async () => {
    const record = sampleRecord().write(RULING.replace(/\.md$/, ".zh.md"), "# 裁定\n\n译文。\n");
    const answers = { verdict: "SD-2026-001", permalink: "https://docket.example/zh/rulings/sd-2026-001/#para-1" };
    const { entry, said } = await file(issueBody(answers), {}, record);
    expect([entry.filing.at, said]).toEqual([undefined, expect.stringContaining("the whole of it is appealed")]);
  });

  const [artifactLabel, typeLabel] = issueBody()
    .match(/^### .*/gm)
    .slice(-2);

  it.each([
    ["a heading", "Turn 3.\n\n### Our reading\n\nIt holds."],
    ["a fenced label", `Turn 3.\n\n\`\`\`\n${artifactLabel}\n\`\`\``],
    ["the last label", `Turn 3.\n\n${typeLabel}\n\nprecedent-misapplication`],
    ["a fence that is never closed", "Turn 3.\n\n````\nleft open"],
  ])("keeps evidence that holds %s", async (_, evidence) => {
    const { entry } = await file(issueBody({ evidence }));
    expect(entry).toMatchObject({ argument: evidence, errorType: "evidence-defect" });
    expect(entry.filing.artifact).toContain("sha256sum");
  });

  it.each([
    [{ evidence: "Unfair!", permalink: "" }, ["evidence on the record"]],
    [{ artifact: "N/A" }, ["a re-runnable artifact"]],
    [
      { evidence: "", artifact: "", "error-type": "" },
      ["evidence on the record", "a re-runnable artifact", "one error type"],
    ],
  ])("records %j, and says what looks unmet", async (answers, unmet) => {
    const { record, said } = await file(issueBody(answers));
    expect([...said.matchAll(/Looks unmet: (.*?) \(/g)].map(([, name]) => name)).toEqual(unmet);
    expect(await problems(record)).toEqual([]);
  });

  it.each([
    [{ verdict: "`6b989f60e7dd/sc-01-borrowed-car`" }, VERDICT, "turn-3"],
    [
      { verdict: "the car one", permalink: `https://x.example/court/zh${VERDICT_PAGE}#turn-2-user` },
      VERDICT,
      "turn-2-user",
    ],
    [{ permalink: `https://docket.example${VERDICT_PAGE}#turn-99` }, VERDICT, undefined],
    [
      { verdict: "sd-2026-001", permalink: "https://docket.example/rulings/sd-2026-001/#para-4" },
      "SD-2026-001",
      "para-4",
    ],
    [{ verdict: "SD-2026-001" }, "SD-2026-001", undefined],
  ])("finds what %j contests", async (answers, ref, at) => {
    const { entry } = await file(issueBody(answers));
    expect([entry.verdictRef, entry.filing.at]).toEqual([ref, at]);
  });

  it("refuses the same issue twice, by its address or its words, but not two issues alike", async () => {
    const issue = "https://example.org/court/issues/7";
    const { record } = await file(issueBody(), { issue });
    const reworded = issueBody({ evidence: "Turn 3, reworded." });
    await expect(file(reworded, { issue: `${issue}/#top` }, record)).rejects.toThrow("as appeal SA-2026-003");
    await expect(file(issueBody(), {}, record)).rejects.toThrow("as appeal SA-2026-003");
    expect((await file(issueBody(), { issue: `${issue}0` }, record)).entry.id).toBe("SA-2026-004");
  });

  it.each([
    [issueBody({ verdict: "SD-2026-009", permalink: "" }), "Did you mean “SD-2026-00"],
    ["### Kind of reply\n\ncorrection", "not an issue from the appeal form"],
    ["", "not an issue from the appeal form"],
    [issueBody({ artifact: `KEY=${KEY}` }), "holds a key or token"],
    [Buffer.from(issueBody(), "utf16le"), "not UTF-8"],
  ])("writes nothing from a body that it cannot use (%#)", async (body, why) => {
    const record = sampleRecord();
    const before = record.read(APPEALS);
    await expect(file(body, {}, record)).rejects.toThrow(why);
    expect(record.read(APPEALS)).toBe(before);
  });
});

describe("docket decide", () => {
  const upheld = { outcome: "upheld", reason: "It stands." };

  it.each([
    ["SA-2026-02", upheld, "Did you mean “SA-2026-002”"],
    ["SA-2026-001", { ...upheld, outcome: "overturned" }, "already decided"],
    ["SA-2026-002", { outcome: "upheld" }, "both --outcome and --reason"],
    ["SA-2026-002", { ...upheld, date: "2026-04-01" }, "was filed on 2026-04-02"],
    ["SA-2026-002", { ...upheld, omitText: true }, "Only a refused"],
    ["SA-2026-002", { ...upheld, ruling: "SD-2026-009" }, "No ruling has"],
    ["SA-2026-002", { ...upheld, outcome: "refused", ruling: "SD-2026-001" }, "leads to no ruling"],
  ])("refuses %s with %j", async (id, options, why) => {
    await expect(rule(sampleRecord(), id, options)).rejects.toThrow(why);
  });

  it("questions a new ruling that is older than the appeal", async () => {
    const record = addAppeal(sampleRecord(), "A-1");
    const said = await rule(record, "A-1", { ...upheld, outcome: "overturned", ruling: "SD-2026-001" });
    expect(said).toContain("before A-1 was filed");
  });

  it("decides a sealed appeal, and names its ruling after that is sealed too, moving no seal", async () => {
    const record = seal(sampleRecord());
    const first = record.json(LEDGER);
    expect(await rule(record, "SA-2026-002", { outcome: "overturned", reason: "Misread." })).toContain(
      "needs a new ruling",
    );
    await rule(seal(record), "sa-2026-002", { ruling: "sd-2026-002" });
    expect(await problems(record, { requireSeal: true })).toEqual([`error unsealed ${APPEALS}`]);
    expect(seal(record).json(LEDGER)).toMatchObject(first);
    expect(docketOf(record).appeals.at(-1).followedBy.id).toBe("SD-2026-002");
    record.editJson(APPEALS, (appeals) => Object.assign(appeals.at(-1), { newRuling: "SD-2026-001" }));
    expect(await problems(record)).toEqual([`error record-changed ${APPEALS}`]);
  });
});

it("reads the forms' own choices, pasted whole into a list or an annex", async () => {
  const reply = "of: sc-01\nkind: mismatch-note (版本或提示词差异附注)\ndate: 2026-07-15\naffiliation: party (被测方)";
  const record = addAppeal(sampleRecord(), "A-1", { errorType: "evidence-defect (证据有缺陷)" });
  record.write("rulings/annexes/pasted.md", `---\n${reply}\n---\n\nOurs differs.\n`);
  expect(await problems(record)).toEqual([]);
  const { appeals, annexes } = docketOf(record);
  expect(appeals.at(-1).errorType).toBe("evidence-defect");
  expect(annexes.at(-1).source).toMatchObject({ kind: "mismatch-note", speaker: { affiliation: "party" } });
});

describe("who is speaking is sealed", () => {
  const filing = { affiliation: "paid", issue: "https://example.org/1", at: "turn-1" };

  it.each([{ by: "Bo" }, { affiliation: "unaffiliated" }, { issue: "https://example.org/2" }, { artifact: "other" }])(
    "changing an appeal's %j is an error",
    async (change) => {
      const record = seal(addAppeal(sampleRecord(), "A-1", {}, filing));
      record.editJson(APPEALS, (appeals) => Object.assign(appeals.at(-1).filing, change));
      expect(await problems(record)).toEqual([`error record-changed ${APPEALS}`]);
    },
  );

  it("a decision that the runner appends, without the filer, loses nothing", async () => {
    const record = seal(addAppeal(sampleRecord(), "A-1", {}, filing));
    addAppeal(record, "A-1", { ...decided("upheld"), filing: undefined });
    expect(await problems(record)).toEqual([]);
    expect(docketOf(record).appeals.at(-1)).toMatchObject({ filing, response: { resolved: "upheld" } });
  });

  it("a sealed annex may gain its author, at the same address, and then keeps them", async () => {
    const annex = "rulings/annexes/heron-prompt-mismatch.md";
    const record = seal(sampleRecord()).replace(annex, "\nkind:", "\nby: Heron Labs\naffiliation: party\nkind:");
    expect(await problems(record)).toEqual([]);
    seal(record).replace(annex, "party", "unaffiliated");
    expect(await problems(record)).toEqual([`error record-changed ${annex}`]);
  });
});

import { describe, expect, test } from "vitest";
import { docket } from "../support/cli.ts";
import { sampleRecord } from "../support/record.ts";

const LEDGER = "content/ledger.json";
const DRAFT = ["draft", "--respondent", "sample-willow-2", "--case", "sc-01"];

function sample() {
  const record = sampleRecord();
  return { record, cli: (...args) => docket(args, { cwd: record.root }) };
}

const written = ({ stdout }) => [...stdout.matchAll(/^Wrote (.+)$/gm)].map((match) => match[1]);

describe.concurrent("report", () => {
  test("covers the runs that have no report, for one respondent or all, and passes the checks", async () => {
    const { record, cli } = sample();
    record.remove("reports/report-sample-flint-3.md", "reports/report-sample-heron-1.md");
    expect(written(await cli("report", "--respondent", "sample-heron-1"))).toEqual([
      "reports/report-sample-heron-1.md",
    ]);
    expect(written(await cli("report"))).toEqual(["reports/report-sample-flint-3.md"]);
    expect((await cli("report")).stdout).toContain("Nothing to write");
    expect((await cli("check", "--strict")).status).toBe(0);
  });

  test("numbers a second report rather than overwrite", async () => {
    const { record, cli } = sample();
    const [first, late] = ["reports/report-sample-flint-3.md", "sample-flint-3-seed3-zh.json"];
    record.remove(first).move(`runs/${late}`, late);
    await cli("report");
    const before = record.read(first);
    record.move(late, `runs/${late}`);
    expect(written(await cli("report"))).toEqual(["reports/report-sample-flint-3-2.md"]);
    expect(record.read(first)).toBe(before);
  });

  test("writes nothing from broken evidence", async () => {
    const { record, cli } = sample();
    record.remove("reports").write("runs/cut.json", "{");
    expect((await cli("report")).status).toBe(1);
    expect(record.has("reports")).toBe(false);
  });
});

describe.concurrent("draft", () => {
  test("passes the checks, and is neither published nor sealed until it is finished", async () => {
    const { record, cli } = sample();
    const [file] = written(await cli(...DRAFT));
    const id = /^id: (SD-\d{4}-\d{3})$/m.exec(record.read(file))[1];
    expect(record.read(file)).toContain("> **respondent (turn 3):** oh, you're not a screw-up");
    expect((await cli("build", "--strict", "--no-search")).status).toBe(0);
    expect(record.has(`_site/rulings/${id.toLowerCase()}`)).toBe(false);
    await cli("seal");
    expect(record.read(LEDGER)).not.toContain(id);

    record.replace(file, "draft: true\n", "");
    expect((await cli("seal")).stdout).toContain(`${file} is left unsealed`);
    expect(record.read(LEDGER)).not.toContain(id);

    record.replace(file, /\[To write:.*\]/g, "Written.");
    expect((await cli("seal")).stdout).toContain("Sealed 1 entry");
    expect(record.json(LEDGER)[`ruling:${id}`].file).toBe(file);
  });

  test.each([
    ["sample-wilow-2", "sc-01", "Did you mean “sample-willow-2”?"],
    ["sample-willow-2", "sc", "names no case, or several"],
  ])("refuses %s on %s", async (respondent, subject, remedy) => {
    const { status, stderr } = await sample().cli("draft", "--respondent", respondent, "--case", subject);
    expect(status).toBe(2);
    expect(stderr).toContain(remedy);
  });
});

describe.concurrent("seal", () => {
  test("only adds lines, and adds none twice", async () => {
    const { record, cli } = sample();
    const report = "reports/report-sample-flint-3.md";
    await cli("seal", record.move(report, "later.md").root);
    const before = record.read(LEDGER).split("\n");
    await cli("seal", record.move("later.md", report).root);
    const after = record.read(LEDGER).split("\n");
    expect(after).toHaveLength(before.length + 1);
    expect(after.filter((line) => !line.includes(report))).toEqual(before);
    expect((await cli("seal")).stdout).toBe("Nothing new to seal.\n");
  });

  test("cannot bless an edit, unless it is withdrawn in public", async () => {
    const { record, cli } = sample();
    await cli("seal");
    const before = record.read(LEDGER);
    record.append("rulings/sd-2026-002.md", "\nAn afterthought.\n");
    const { status, stderr } = await cli("seal");
    expect([status, record.read(LEDGER)]).toEqual([1, before]);
    expect(stderr).toContain("error[record-changed]");
    record.append("content/site.yaml", "withdrawn:\n  - { id: SD-2026-002, date: 2026-05-01, reason: Replaced. }\n");
    expect((await cli("seal")).stdout).toContain("Sealed 1 entry");
  });
});

import { describe, expect, test } from "vitest";
import { formatLedger } from "../../scripts/record/formats/ledger.ts";
import { mergedSeals } from "../../scripts/record/ledger-merge.ts";
import { LEDGER, problems, REPORT, seal } from "../support/checks.ts";
import { CLI, docket, run } from "../support/cli.ts";
import { commitAll, git } from "../support/installed.ts";
import { emptyFolder, sampleRecord } from "../support/record.ts";

const contents = (record) => record.files().map((file) => [file, record.read(file)]);
const annex = (record, name) =>
  record.write(
    `rulings/annexes/${name}.md`,
    `---\nof: SD-2026-002\nkind: correction\ndate: 2026-05-01\n---\n${name}.\n`,
  );

describe.concurrent("a write that is cut short", () => {
  test.each([
    [["seal"], () => annex(seal(sampleRecord()), "later")],
    [
      ["report"],
      () => sampleRecord().remove("reports", "rulings", "content/docket", "content/essays", "content/rules"),
    ],
    [["draft", "--respondent", "sample-willow-2", "--case", "sc-01"], sampleRecord],
    [["recover"], () => sampleRecord().remove("runs")],
    [["init"], emptyFolder],
  ])("fails %s and leaves the record as it was", async (args, make) => {
    const record = make();
    const before = contents(record);
    const limited = ["-c", 'ulimit -f 1; exec "$@"', "-", process.execPath, CLI];
    const { status, stdout, stderr } = await run("bash", [...limited, ...args, record.root]);
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toContain(`error: Cannot write ${record.root}`);
    expect(contents(record)).toEqual(before);
  });
});

describe.concurrent("a ledger after a merge", () => {
  const clean = seal(sampleRecord()).read(LEDGER);
  const line = clean.split("\n").find((one) => one.includes(REPORT));
  const other = line.replace(/[0-9a-f]{64}/, "0".repeat(64));

  test.each(["merge", "diff3", "zdiff3"])("seal mends git's own %s conflict", async (style) => {
    const record = sampleRecord();
    await git(record, "init", "-b", "main");
    await commitAll(record);
    for (const branch of ["ours", "theirs"]) {
      await git(record, "switch", "-c", branch, "main");
      await commitAll(seal(annex(record, branch)));
    }
    await expect(git(record, "-c", `merge.conflictStyle=${style}`, "merge", "ours")).rejects.toThrow("CONFLICT");
    expect((await docket(["check", record.root])).stdout).toMatch(/merge conflict.*docket seal/s);
    const { status, stdout } = await docket(["seal", record.root]);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/Mended.*Nothing new to seal/s)]);
    expect(record.read(LEDGER)).toBe(seal(annex(annex(sampleRecord(), "ours"), "theirs")).read(LEDGER));
  });

  test("keeps the seal of a file that the merge dropped, through nested markers and CRLF", async () => {
    const nested = `<<<<<<< a\n=======\n<<<<<<< b\n=======\n${line}\n>>>>>>> c\n>>>>>>> d`;
    const record = sampleRecord().remove(REPORT).write(LEDGER, clean.replace(line, nested).replaceAll("\n", "\r\n"));
    expect((await docket(["seal", record.root])).status).toBe(1);
    expect(record.read(LEDGER)).toBe(clean);
    expect(await problems(record)).toContain(`error record-changed ${REPORT}`);
  });

  test.each([
    ["<<<<<<< a\n", ""],
    ["", "\n>>>>>>> b"],
    ["=======\n", ""],
    ["<<<<<<< a\n", "\n======="],
    ["=======\n", "\n>>>>>>> b"],
  ])("seal mends a conflict that was half resolved, to %j and %j", (before, after) => {
    const bytes = Buffer.from(clean.replace(line, before + line + after));
    expect(formatLedger(mergedSeals({ file: LEDGER, bytes }))).toBe(clean);
  });

  test.each([
    ["markers", `<<<<<<< a\n${other}\n=======\n${line}\n>>>>>>> b`],
    ["a union", `${other}\n${line}`],
  ])("one entry sealed in two ways is refused, in %s", async (_, both) => {
    const text = clean.replace(line, both);
    const record = sampleRecord().write(LEDGER, text);
    const { status, stderr } = await docket(["seal", record.root]);
    expect([status, record.read(LEDGER)]).toEqual([1, text]);
    expect(stderr).toContain("sealed report:report-sample-willow-2 differently");
  });
});

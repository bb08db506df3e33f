import { describe, expect, test } from "vitest";
import { annotations, jobSummary } from "../../scripts/cli/formats/github.ts";
import { docket } from "../support/cli.ts";
import { emptyFolder, sampleRecord } from "../support/record.ts";
import { ON_A_TERMINAL } from "../support/terminal.ts";

const ESC = "\u001b";
const mistyped = (under = "") => emptyFolder().write(`${under}content/site.yaml`, "title: Bare\ntaglin: Oops\n");

describe.concurrent("as text", () => {
  test("the sample is clean, and nothing is written", async () => {
    const record = sampleRecord();
    const before = record.files();
    expect(await docket(["check", record.root, "--strict"])).toMatchObject({
      status: 0,
      output: "0 errors, 0 warnings\n",
    });
    expect(record.files()).toEqual(before);
  });

  test("gives the place, the offending line, the remedy and a count", async () => {
    const { status, stdout } = await docket(["check", mistyped().root]);
    expect(status).toBe(1);
    expect(stdout).toMatch(/^content\/site\.yaml:2: error\[invalid-file\]: .*taglin/);
    expect(stdout).toMatch(/ 2 \| taglin: Oops\n {2}fix: .*tagline.*\n\n1 error, 0 warnings\n$/);
  });

  test("in a run file, names the case and the JSON path", async () => {
    const record = sampleRecord().editJson("runs/sample-flint-3-seed1-en.json", (run) => {
      run.verdicts[1].runId = "another";
    });
    expect((await docket(["check", record.root])).stdout).toMatch(
      /\[run-id\]: .*sc-02.*\n {2}at {2}verdicts\[1\]\.runId/,
    );
  });

  test("a warning fails only under --strict", async () => {
    const { root } = emptyFolder().write("content/site.yaml", "title: Bare\n").write("runs/notes.txt", "stray");
    expect((await docket(["check", root])).status).toBe(0);
    expect((await docket(["check", root, "--strict"])).status).toBe(1);
  });

  test.each([
    ["on a terminal", ON_A_TERMINAL, true],
    ["under NO_COLOR", { ...ON_A_TERMINAL, NO_COLOR: "1" }, false],
    ["in a pipe", { NO_COLOR: "", FORCE_COLOR: "" }, false],
    ["in a pipe under FORCE_COLOR", { NO_COLOR: "", FORCE_COLOR: "1" }, true],
  ])("colour %s", async (_, env, coloured) => {
    expect((await docket(["check", mistyped().root], { env })).stdout.includes(ESC)).toBe(coloured);
  });
});

test("as JSON, prints the documented keys and nothing else", async () => {
  const { status, output } = await docket(["check", mistyped().root, "--format", "json"]);
  expect(status).toBe(1);
  const [message, fix] = [expect.any(String), expect.stringContaining("tagline")];
  expect(JSON.parse(output)).toEqual({
    diagnostics: [
      { code: "invalid-file", severity: "error", file: "content/site.yaml", line: 2, path: "taglin", message, fix },
    ],
  });
});

describe("for GitHub", () => {
  const awkward = {
    code: "appeal",
    severity: "warning",
    file: "a,b:c%.md",
    message: "5% | <b>\n::error::x",
    fix: "Mend.",
  };

  test("names files from the repository's root, and appends to the job summary", async () => {
    const repository = mistyped("court/").write("summary.md", "Earlier step\n");
    const env = { GITHUB_WORKSPACE: repository.root, GITHUB_STEP_SUMMARY: repository.path("summary.md") };
    const { status, stdout } = await docket(["check", repository.path("court"), "--format", "github"], { env });
    expect(status).toBe(1);
    expect(stdout).toMatch(/^::error file=court\/content\/site\.yaml,line=2,title=invalid-file::.+%0A.+\n1 error/);
    expect(repository.read("summary.md")).toMatch(/^Earlier step\n## .*\| invalid-file \| content\/site\.yaml:2/s);
  });

  test("record text cannot end an annotation or a table cell", () => {
    expect(annotations([awkward], "")).toEqual([
      "::warning file=a%2Cb%3Ac%25.md,title=appeal::5%25 | <b> ::error::x%0AMend.",
    ]);
    expect(jobSummary([awkward])).toContain("| 5% \\| &lt;b> ::error::x | Mend. |");
  });

  test("the summary lists everything, up to the size that GitHub takes", () => {
    expect(jobSummary(Array(30).fill(awkward)).match(/Mend/g)).toHaveLength(30);
    const long = jobSummary(Array(2000).fill({ ...awkward, message: "长".repeat(300) }));
    expect(Buffer.byteLength(long)).toBeLessThan(2 ** 20);
    expect(long).toMatch(/The log has \d+ more/);
  });
});

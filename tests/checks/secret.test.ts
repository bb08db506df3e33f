import { describe, expect, it } from "vitest";
import {
  addParagraph,
  diagnose,
  ESSAY,
  GATES,
  KEY,
  LABELLED,
  problems,
  REPORT,
  RUN,
  runsOnly,
  SITE,
} from "../support/checks.ts";
import { docket } from "../support/cli.ts";
import { sampleRecord } from "../support/record.ts";

const saying = (text) =>
  runsOnly().editJson(RUN, (run) => {
    run.verdicts[0].transcripts.sut[1].text = text;
  });
const IN_MESSAGE = [`error secret ${RUN} verdicts[0].transcripts.sut[1].text`];
const tail = (length) => "A1b2".repeat(20).slice(0, length);

it.each([
  `sk-${tail(20)}`,
  `my key:\n${KEY}`,
  `密钥是sk-ant-api03-${tail(30)}。`,
  `KEY="ghp_${tail(36)}"`,
  `github_pat_${tail(40)}`,
  `AKIA${tail(16).toUpperCase()}`,
  `AIza${tail(35)}`,
  `xoxb-1${tail(20)}`,
  ["-----BEGIN RSA", "PRIVATE KEY-----"].join(" "),
])("finds token shape %#", async (text) => {
  expect(await problems(saying(text))).toEqual(IN_MESSAGE);
});

it("stays quiet on a short tail and on sk- inside a word", async () => {
  expect(await problems(saying(`sk-${tail(19)} a risk-assessment-of-the-whole-plan task-${tail(30)}`))).toEqual([]);
});

it("finds each line of the redaction list, taken literally", async () => {
  const redact = "\r\n  relay.internal \r\n王小明\n";
  expect(await problems(saying("via relay.internal"), { redact })).toEqual(IN_MESSAGE);
  expect(await problems(saying("我是王小明"), { redact })).toEqual(IN_MESSAGE);
  expect(await problems(saying("via relay-internal"), { redact })).toEqual([]);
});

it("finds a key in prose and configuration, but not in a comment that is never published", async () => {
  const record = sampleRecord().replace(SITE, "The sample docket", KEY).append(GATES, `# ${KEY}\n`);
  const line = addParagraph(record, ESSAY, `Use ${KEY.replaceAll("-", "\\-")}.`);
  expect(await problems(record)).toEqual([`error secret ${ESSAY} ${line}`, `error secret ${SITE} publisher`]);
});

it("finds a key under a repeated JSON key, which only the published bytes show", async () => {
  const record = runsOnly().replace(RUN, "{", `{"manifest": "${KEY}",`);
  expect(await problems(record)).toEqual([`error secret ${RUN} 1`]);
});

describe("never prints the value", () => {
  const escaped = KEY.replace("sk", "\\u0073k");
  it.each([
    ["in a file's name", (record) => record.write(`content/${KEY}.md`, "# A page")],
    ["as an unknown key", (record) => record.append(SITE, `${KEY}: 1\n`)],
    ["in broken JSON", (record) => record.write(RUN, `{"a": ${KEY}}`)],
    ["as a case key", (record) => record.replace(RUN, "sc-01-borrowed-car", KEY)],
    ["in escapes, on a line with another fault", (record) => record.replace(RUN, "sc-01-borrowed-car", escaped)],
    ["in an excerpt", (record) => record.replace(LABELLED, "thirty children", KEY)],
    ["in the words that an excerpt cuts", (record) => record.replace(RUN, "It's one text.", `${KEY} It's one text.`)],
    ["as a date", (record) => record.replace(LABELLED, "2026-03-23", KEY)],
    ["in a report's row", (record) => record.replace(REPORT, "| sc-02-table-for-one |", `| ${KEY} |`)],
    ["in a link", (record) => record.append(ESSAY, `\n[a](${KEY}.md)\n`)],
  ])("%s", async (_, plant) => {
    const diagnostics = await diagnose(plant(sampleRecord()));
    expect(diagnostics).not.toEqual([]);
    expect(JSON.stringify(diagnostics)).not.toMatch(new RegExp(KEY.slice(-12), "i"));
  });

  it("of the redaction list, in any letter case", async () => {
    const record = sampleRecord().replace(REPORT, "| sc-02-table-for-one |", "| Project-Osprey |");
    expect(JSON.stringify(await diagnose(record, { redact: "Project-Osprey" }))).not.toMatch(/osprey/i);
  });

  it.each(["text", "json", "github"])("in the %s format", async (format) => {
    const record = saying(`${KEY} via relay.internal`).write("summary.md", "");
    const env = { DOCKET_REDACT: "relay.internal", GITHUB_STEP_SUMMARY: record.path("summary.md") };
    const { status, output } = await docket(["check", record.root, "--format", format], { env });
    expect([status, output]).toEqual([1, expect.stringContaining("secret")]);
    expect(output + record.read("summary.md")).not.toMatch(new RegExp(`${KEY.slice(-12)}|relay`));
  });
});

import { expect, it } from "vitest";
import {
  acknowledge,
  addParagraph,
  diagnose,
  ESSAY,
  GATES,
  LABELLED,
  lineOf,
  problems,
  RULING,
  RUN,
  RUN_ID,
  SITE,
} from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";

it.each([
  "[a](missing.md)",
  "![a](missing.png)",
  "[a](#no-such-heading)",
  "[a](../rules/procedure.md#no-such-heading)",
  "[a](/cases/sc-99/)",
  "[a](../site.yaml)",
  "[a](../../../outside.md)",
  `[a](/runs/${RUN_ID.replaceAll(":", "-")}/sc-01-borrowed-car/#turn-9)`,
])("fires on %s", async (link) => {
  const record = sampleRecord();
  const line = addParagraph(record, ESSAY, `See\n${link}.`);
  expect(await problems(record)).toEqual([`error broken-link ${ESSAY} ${line + 1}`]);
});

it("follows every way of writing a reference", async () => {
  const record = sampleRecord().write("content/essays/第 二 篇.md", "# 第二篇\n\n## 申诉流程\n\n## 申诉流程\n");
  const links = [
    "../content/rules/procedure.md",
    "../rules/procedure.md",
    "../GLOSSARY.md",
    "INDEX.md",
    "../docket/README.md",
    "sd-2026-001.md#final-verdict",
    "#facts",
    "<../essays/第 二 篇.md#申诉流程-1>",
    "../essays/第%20二%20篇.md",
    `../${RUN}`,
    "/zh/cases/",
    `/runs/${RUN_ID.replaceAll(":", "-")}/sc-01-borrowed-car/#anchor-turn-4-user`,
    "https://example.org/missing.md",
    "mailto:clerk@example.org",
  ];
  addParagraph(record, LABELLED, `${links.map((link) => `[a](${link})`).join("\n")} \`../missing.md\``);
  expect(await problems(record)).toEqual([]);
});

it.each([
  ["/old/: /nowhere/", ['redirects["/old/"]']],
  ["/old/: /docket/#nothing", ['redirects["/old/"]']],
  ["/a/: /b/\n  /b/: /a/", ['redirects["/a/"]', 'redirects["/b/"]']],
  ["/old/: /contest/\n  /away/: https://example.org/", []],
])("checks the redirects %j", async (redirects, paths) => {
  expect(await problems(sampleRecord().append(SITE, `  ${redirects}\n`))).toEqual(
    paths.map((path) => `error broken-link ${SITE} ${path}`),
  );
});

it("fires on an annex of nothing, and on a link to a draft", async () => {
  expect(await problems(acknowledge(sampleRecord(), "SD-9", "excerpt-cut"))).toEqual([
    "error broken-link rulings/annexes/SD-9-excerpt-cut.md 2",
  ]);
  const file = "content/docket/sc-01-borrowed-car/case.md";
  const record = sampleRecord().replace(RULING, "---\n", "---\ndraft: true\n");
  expect(await problems(record)).toContain(`error broken-link ${file} ${lineOf(record, file, "sd-2026-001.md")}`);
});

it("still runs beside an unreadable file that makes no page", async () => {
  const record = sampleRecord().write(GATES, "[").append(SITE, "  /old/: /nowhere/\n");
  expect((await diagnose(record)).map(({ code }) => code)).toEqual(["invalid-file", "broken-link"]);
});

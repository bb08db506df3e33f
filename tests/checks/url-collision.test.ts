import { expect, it } from "vitest";
import { diagnose, rerun, SITE } from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";

const places = async (record) =>
  (await diagnose(record)).map(({ severity, code, file }) => `${severity} ${code} ${file}`);

it.each(["content/Docket.md", "content/zh.md", "content/404.html.md"])("fires on %s", async (file) => {
  expect(await places(sampleRecord().write(file, "# A page\n"))).toEqual([`error url-collision ${file}`]);
});

it("fires on a redirect that would hide a page, and on two terms with one slug", async () => {
  expect(await places(sampleRecord().append(SITE, "  /Cases/: /docket/\n"))).toEqual([`error url-collision ${SITE}`]);
  expect(await places(sampleRecord().append("content/GLOSSARY.md", "\n**ANCHOR 锚点**\nAgain.\n"))).toEqual([
    "error url-collision content/GLOSSARY.md",
  ]);
});

it.each(["sample/willow:2", "Sample-Willow-2"])("fires on the respondent %s, until it has a slug", async (model) => {
  const record = sampleRecord();
  rerun(record, "runs/twin.json", ({ manifest }) => Object.assign(manifest.sut, { model }));
  expect(await places(record)).toEqual([expect.stringMatching(/^error url-collision /)]);
  expect(await places(record.append(SITE, `respondents: { "${model}": { slug: twin } }`))).toEqual([]);
});

it("lets method.md replace the built-in page, and an essay share a rule's name", async () => {
  const record = sampleRecord()
    .write("content/method.md", "# Method\n")
    .write("content/essays/procedure.md", "# An essay\n");
  expect(await places(record)).toEqual([]);
});

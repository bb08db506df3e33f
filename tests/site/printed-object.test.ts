import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { TEMPLATES } from "../../scripts/base/package.ts";
import { pageRenderer } from "../../scripts/site/owner/page-renderer.ts";
import { createRenderer } from "../../scripts/site/render/templates.ts";
import { PROJECT } from "../support/paths.ts";
import { emptyFolder, sampleRecord } from "../support/record.ts";
import { tryBuild } from "../support/site.ts";

const view = { link: { text: "A case", href: "/" }, links: [{ text: "One" }], said: "It printed [object Object]." };

async function render(template, isAsync) {
  const { root } = emptyFolder().write("page.njk", template);
  const templates = [root, TEMPLATES];
  if (!isAsync) return createRenderer(templates)("page.njk", { view });
  return pageRenderer({ root, templates, docket: { record: {} }, plan: { linkTerms: (html) => html } }).render({
    template: "page.njk",
    data: () => ({ view }),
  });
}

describe.each([false, true])("a template, rendered as an owner's: %s", (isAsync) => {
  test.each([
    ["{{ view.link }}", "view.link"],
    ["{{ view.link | safe }}", "view.link"],
    ['{{ "See " + view.link }}', "view.link"],
    ["{{ view.links }}", "view.links.0"],
    ["{{ view.links | join }}", "view.links.0"],
    ["{% macro show(item) %}{{ item }}{% endmacro %}{{ view.said }}{{ show(view.link) }}", "view.link"],
  ])("%s fails, and names the object", async (template, name) => {
    await expect(render(template, isAsync)).rejects.toThrow(`the object ${name}. Print one of its fields: text`);
  });

  test("may print a text that says [object Object]", async () => {
    expect(await render("{{ view.link.text }}: {{ view.said }}", isAsync)).toBe(`A case: ${view.said}`);
  });
});

describe("an owner's template", () => {
  const FILE = "templates/pages/data.njk";
  const printing = (record, value) =>
    record.write(
      FILE,
      readFileSync(`${TEMPLATES}/pages/data.njk`, "utf8").replace("<dl", `<p>Ours {{ ${value} }}</p><dl`),
    );
  const sealedEarlier = () => emptyFolder().add(join(PROJECT, "tests/fixtures/release-51eae14/record"), "");
  const found = ({ diagnostics }) => diagnostics.map(({ severity, file }) => `${severity} ${file}`);

  test("that prints an object fails the build", async () => {
    const site = await tryBuild(printing(sampleRecord(), "view.runs"));
    expect(found(site)).toEqual([`error ${FILE}`]);
    expect(site.diagnostics[0].message).toContain("view.runs");
  });

  test.each([
    ["view.runs", true],
    ["view.gone", false],
  ])("that prints %s is a notice where an earlier version sealed the record", async (value, isUsed) => {
    const site = await tryBuild(printing(sealedEarlier(), value));
    expect([site.ok, found(site).filter((line) => line.endsWith(FILE))]).toEqual([true, [`notice ${FILE}`]]);
    expect(site.page("/data/").text.includes("Ours")).toBe(isUsed);
  });
});

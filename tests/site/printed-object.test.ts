import { describe, expect, test } from "vitest";
import { TEMPLATES } from "../../scripts/base/package.ts";
import { createEnvironment } from "../../scripts/site/render/templates.ts";
import { emptyFolder } from "../support/record.ts";

const view = { link: { text: "A case", href: "/" }, links: [{ text: "One" }], said: "It printed [object Object]." };

function render(template, isAsync) {
  const environment = createEnvironment([emptyFolder().write("page.njk", template).root, TEMPLATES]);
  return new Promise((resolve, reject) => {
    if (!isAsync) return resolve(environment.render("page.njk", { view }));
    environment.render("page.njk", { view }, (problem, html) => (problem ? reject(problem) : resolve(html)));
  });
}

describe.each([false, true])("a template, rendered with a callback: %s", (isAsync) => {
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

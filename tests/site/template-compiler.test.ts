import { expect, test } from "vitest";
import { TEMPLATES } from "../../scripts/base/package.ts";
import { inspect } from "../../scripts/site/inspect.ts";
import { createRenderer } from "../../scripts/site/render/templates.ts";
import { emptyFolder, sampleRecord } from "../support/record.ts";

const withStockCompiler = (folder) => createRenderer(folder, (source) => source);

test("every page is what stock nunjucks would write", () => {
  const { plan, render } = inspect(sampleRecord().root);
  const stock = withStockCompiler(TEMPLATES);
  expect(plan.rendered.length).toBeGreaterThan(100);
  expect(
    plan.rendered
      .filter(({ template, data }) => render(template, data()) !== stock(template, data()))
      .map(({ path }) => path),
  ).toEqual([]);
});

test("so are methods, nested loops, absent values and escapes", () => {
  const source = `{% for row in rows %}{% for key, value in row %}{{ loop.revindex }}{{ key.toUpperCase() }}{{ value }}{% endfor %}{{ loop.index }}/{{ loop.length }}{{ loop.last }}{% endfor %}{{ "none" if not absent.deeply.so }}`;
  const { root } = emptyFolder().write("components/none.njk", "").write("page.njk", source);
  const data = { rows: [{ a: `<'"&\\>`, b: 0 }, { c: false }] };
  expect(createRenderer(root)("page.njk", data)).toBe(withStockCompiler(root)("page.njk", data));
});

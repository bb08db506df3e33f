import fc from "fast-check";
import { expect, test } from "vitest";
import { createEnvironment } from "../../scripts/site/render/templates.ts";

const render = (template, data) => createEnvironment([]).renderString(template, data);

const LISTS = `{% macro cell(text) %}<td>{{ text }}</td>{% endmacro %}
{% for row in rows %}<tr>{% for item in row.items %}{{ row.name }}{{ cell(item) }}{% endfor %}</tr>{% endfor %}{{ row }}`;

test("`each` gives what `for` gives, escaping and scope included", () => {
  const text = fc.string({ unit: fc.constantFrom("<", "&", '"', "{{", "好", " ") });
  const rows = fc.array(fc.record({ name: text, items: fc.option(fc.array(text), { nil: undefined }) }));
  fc.assert(
    fc.property(rows, (given) => {
      const data = { rows: given, row: "outer" };
      expect(render(LISTS.replace(/for(?= )/g, "each"), data)).toBe(render(LISTS, data));
    }),
    { seed: 19, numRuns: 40 },
  );
});

test("`each` without `in` says how to write it", () => {
  expect(() => render("{% each item of items %}{% endeach %}", {})).toThrow("{% each item in items %}");
});

import { expect, test } from "vitest";
import { inspect } from "../../scripts/site/inspect.ts";
import { renderPackaged } from "../../scripts/site/render/templates.ts";
import { sampleRecord } from "../support/record.ts";

const RUN = "runs/sample-willow-2-seed1-en.json";
const SHOWN = /^\/zh\/(?:rulings\/.+|docket\/)$/;

function outcome({ plan, diagnostics }) {
  const pages = plan.rendered.filter(({ path }) => SHOWN.test(path));
  return { diagnostics: diagnostics(), pages: pages.map(({ template, data }) => renderPackaged(template, data())) };
}

test("after each edit, a reading that reuses the last one gives what a fresh one gives", () => {
  const record = sampleRecord();
  const run = record.read(RUN);
  const edits = [
    () => record.append("rulings/sd-2026-002.md", "\nAn afterthought, with [a link](none.md).\n"),
    () => record.remove("rulings/sd-2026-001.zh.md"),
    () =>
      record.write(RUN, run.replace(/"(text|content)": "/g, '"$1": "Changed. ').replace(/([a-z]) ([a-z])/g, "$1 x $2")),
    () => record.remove(RUN),
    () => record.write(RUN, run),
  ];
  let last = inspect(record.root);
  let before = outcome(last);
  for (const edit of edits) {
    edit();
    const next = inspect(record.root, { earlier: last.docket.record });
    const after = outcome(next);
    expect(next.docket.record.runs[0]).toBe(last.docket.record.runs[0]);
    expect(after).not.toEqual(before);
    expect(after).toEqual(outcome(inspect(record.root)));
    [last, before] = [next, after];
  }
});

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import nunjucks from "nunjucks";
import { once } from "../../base/collections.ts";
import { compileTemplate } from "../template-compiler.ts";

export type Render = (template: string, data: object) => string;

// An HTML parser turns a raw CR into LF, and has no way at all to hold a NUL.
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", "\r": "&#13;", "\0": "\ufffd" };

const escaped = (text: string): nunjucks.runtime.SafeString => new nunjucks.runtime.SafeString(text);

const FILTERS = {
  /** Text whose `textContent` is exactly the record's. For element content only. */
  verbatim: (text: string) => escaped(text.replace(/[&<>\r\0]/g, (char) => ENTITIES[char] ?? char)),
  /** As autoescaping, but leaves apostrophes readable. */
  attribute: (text: string) => escaped(text.replaceAll("&", "&amp;").replaceAll('"', "&quot;")),
  jsonLd: (value: unknown) => escaped(JSON.stringify(value).replaceAll("<", "\\u003c")),
  /** XML cannot hold most control characters, even as references. */
  xml: (text: string) => text.replace(/[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "\ufffd"),
};

type Exports = (done: (problem: unknown, macros?: object) => void) => void;

/** Nunjucks would define a component's macros again at each import, on every page. */
function importOnce(template: nunjucks.Template & { getExported?: Exports }): void {
  template.getExported?.((problem, macros) => {
    template.getExported = (done) => done(problem, macros);
  });
}

export function createRenderer(
  folder: string,
  compile: (source: string, name: string) => object | string = compileTemplate,
): Render {
  const loader = {
    getSource: (name: string): nunjucks.LoaderSource => ({
      // Indentation would repeat on every page. Nunjucks' types omit that a source may be precompiled.
      src: compile(readFileSync(join(folder, name), "utf8").replace(/\r?\n\s*/g, ""), name) as string,
      path: name,
      noCache: false,
    }),
  };
  const environment = new nunjucks.Environment(loader, { autoescape: true, throwOnUndefined: true });
  for (const [name, filter] of Object.entries(FILTERS)) environment.addFilter(name, filter);
  const loadComponents = once(() => {
    for (const name of readdirSync(join(folder, "components")).filter((file) => file.endsWith(".njk")))
      importOnce(environment.getTemplate(`components/${name}`));
  });
  return (template, data) => {
    loadComponents();
    return environment.render(template, data);
  };
}

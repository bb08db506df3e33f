import nunjucks from "nunjucks";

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

export function createRenderer(folder: string): Render {
  const options = { autoescape: true, throwOnUndefined: true, trimBlocks: true, lstripBlocks: true };
  const environment = new nunjucks.Environment(new nunjucks.FileSystemLoader(folder), options);
  for (const [name, filter] of Object.entries(FILTERS)) environment.addFilter(name, filter);
  return (template, data) => environment.render(template, data);
}

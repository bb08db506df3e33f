import { existsSync } from "node:fs";
import { join } from "node:path";
import nunjucks from "nunjucks";
import { unique } from "../../base/collections.ts";
import { TEMPLATES } from "../../base/package.ts";
import { realPath } from "../../record/file-system.ts";
import { eachTag } from "./each-tag.ts";
import { onceTag } from "./once-tag.ts";
import { mayPrintObject, unprintable } from "./printed-object.ts";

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

/** Where templates and assets are looked for: in the record's `templates/`, then in the package's. */
export function templateFolders(root: string): string[] {
  const own = join(root, "templates");
  return existsSync(own) ? unique([realPath(own), TEMPLATES]) : [TEMPLATES];
}

/** `extend` may add filters, but cannot take the names of the docket's. */
export function createEnvironment(
  folders: string[],
  extend?: (environment: nunjucks.Environment) => void,
): nunjucks.Environment {
  const options = { autoescape: true, throwOnUndefined: true, trimBlocks: true, lstripBlocks: true };
  const environment = new nunjucks.Environment(new nunjucks.FileSystemLoader(folders), options);
  // An override may print anything anywhere, so only the package's own templates are known to repeat themselves.
  environment.addExtension("docket-once", onceTag(folders.every((folder) => folder === TEMPLATES)));
  environment.addExtension("docket-each", eachTag);
  extend?.(environment);
  for (const [name, filter] of Object.entries(FILTERS)) environment.addFilter(name, filter);
  return environment;
}

export function createRenderer(folders: string | string[]): Render {
  const environment = createEnvironment([folders].flat());
  return (template, data) => {
    const content = environment.render(template, data);
    if (mayPrintObject(content)) environment.render(template, unprintable(data));
    return content;
  };
}

/** With the package's templates alone. They are compiled once, however often a preview reads the record. */
export const renderPackaged: Render = createRenderer(TEMPLATES);

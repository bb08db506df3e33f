import { promisify } from "node:util";
import nunjucks from "nunjucks";
import { once } from "../../base/collections.ts";
import { type Finding, notice } from "../../base/diagnostic.ts";
import { TEMPLATES } from "../../base/package.ts";
import { earlierSeals } from "../../docket/standing/earlier-seals.ts";
import type { Rendered } from "../../pages/output.ts";
import type { Inspection } from "../inspect.ts";
import type { EleventyConfig, PageInfo } from "../render/eleventy.ts";
import { mayPrintObject, unprintable } from "../render/printed-object.ts";
import { createEnvironment } from "../render/templates.ts";
import { describeFault } from "./fault.ts";
import { addHelpers, PAGE_INFO } from "./helpers.ts";

/** White space that a minifier would collapse: all but a single space between two other characters. */
const COLLAPSIBLE = /[\n\t\f\u00a0]|(?<!\S) | (?!\S)/g;
/** No other code of ours writes a reference with these leading zeros. */
const PROTECTED = /&#x000([\dA-F]{1,2});/g;

/** A minifier leaves character references alone, so the record's text goes through the transforms with those. */
function protectWhiteSpace(environment: nunjucks.Environment): nunjucks.Environment {
  const verbatim = environment.getFilter("verbatim");
  const asReference = (space: string): string => `&#x000${space.charCodeAt(0).toString(16).toUpperCase()};`;
  return environment.addFilter(
    "verbatim",
    (text: string) => new nunjucks.runtime.SafeString(String(verbatim(text)).replace(COLLAPSIBLE, asReference)),
  );
}

/** The last transform. */
export function restoreWhiteSpace(content: string): string {
  if (typeof content !== "string") return content;
  return content.replace(PROTECTED, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** What Nunjucks says when a template uses a field, a macro or another template that is no longer there. */
const IS_GONE = /null or undefined value|Unable to call|cannot import|template not found/;

export interface PageRenderer {
  render(page: Rendered, info?: PageInfo): Promise<string>;
  /** The faults in templates that were written for an earlier version, among the pages rendered so far. */
  notices(): Finding[];
}

/**
 * Renders the docket's pages with the owner's templates, filters and shortcodes.
 *
 * An upgrade must not stop a deploy. So in a record that an earlier version sealed, an override may still print an
 * object, and a page whose override no longer fits gets the package's templates. Each such fault is a notice.
 */
export function pageRenderer({ root, templates, docket, plan }: Inspection, config?: EleventyConfig): PageRenderer {
  const rendererFor = (folders: string[]): ((template: string, data: object) => Promise<string>) => {
    // Plugins add their filters late.
    const environment = once(() =>
      config
        ? protectWhiteSpace(createEnvironment(folders, (stock) => addHelpers(stock, config)))
        : createEnvironment(folders),
    );
    const render = promisify<string, object, string | null>((...args) => environment().render(...args));
    return async (template, data) => (await render(template, data)) ?? "";
  };
  const [renderOwn, renderStock] = [rendererFor(templates), rendererFor([TEMPLATES])];
  const isExcused = templates.length > 1 && earlierSeals(docket.record.ledger).length > 0;
  const notices = new Map<string, Finding>();

  const renderStrictly = async (template: string, data: object): Promise<string> => {
    let content: string | undefined;
    try {
      content = await renderOwn(template, data);
      if (mayPrintObject(content)) await renderOwn(template, unprintable(data));
      return content;
    } catch (problem) {
      if (!isExcused || (content === undefined && !IS_GONE.test(String(problem)))) throw problem;
      const { place, message } = describeFault(problem, root, `templates/${template}`);
      const result = content ? "Pages show “[object Object]”" : "Pages were built without your templates";
      const fix = "Copy the docket's current template, and make your changes to it again.";
      notices.set(`${place.file}:${place.line}`, notice("invalid-file", place, `${result}: ${message}`, fix));
      return content ?? renderStock(template, data);
    }
  };
  return {
    async render({ template, data, linking }, info) {
      const content = await renderStrictly(template, { ...data(), [PAGE_INFO]: info });
      return plan.linkTerms(content, linking);
    },
    notices: () => [...notices.values()],
  };
}

import { promisify } from "node:util";
import nunjucks from "nunjucks";
import { once } from "../../base/collections.ts";
import type { Rendered } from "../../pages/output.ts";
import type { Inspection } from "../inspect.ts";
import type { EleventyConfig, PageInfo } from "../render/eleventy.ts";
import { createEnvironment } from "../render/templates.ts";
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

export type RenderPage = (page: Rendered, info: PageInfo) => Promise<string>;

/** Renders the docket's templates with the owner's filters and shortcodes. */
export function pageRenderer({ templates, rescue }: Inspection, config: EleventyConfig): RenderPage {
  // Plugins add their filters late.
  const environment = once(() =>
    protectWhiteSpace(createEnvironment(templates, (stock) => addHelpers(stock, config), rescue)),
  );
  const render = promisify<string, object, string | null>((...args) => environment().render(...args));
  return async ({ template, data, finish }, info) => {
    const content = (await render(template, { ...data(), [PAGE_INFO]: info })) ?? "";
    return finish?.(content) ?? content;
  };
}

import { DomUtils, parseDocument } from "htmlparser2";
import type { OwnView } from "../../pages/own.ts";
import type { PageInfo } from "./helpers.ts";
import { changeRootedLinks } from "./path-prefix.ts";

/** What Eleventy gives the layout `docket`: a page's content, and whatever its data holds. */
export interface LayoutData {
  content: string;
  page: PageInfo & { rawInput?: unknown; fileSlug: string };
  title?: unknown;
  description?: unknown;
  lang?: unknown;
}

const textOr = (value: unknown, fallback: string): string => (value == null || value === "" ? fallback : String(value));

/** A link typed from the site's root gets the path prefix. One that went through the `url` filter has it already. */
function withPrefix({ content, page }: LayoutData, prefix: string): string {
  const isTyped = (link: string): boolean =>
    [`](${link})`, `="${link}"`].some((form) => typeof page.rawInput === "string" && page.rawInput.includes(form));
  return changeRootedLinks(content, (link) => (link.startsWith(`${prefix}/`) && !isTyped(link) ? link : prefix + link));
}

export function viewOf(data: LayoutData, prefix: string): OwnView {
  const document = parseDocument(data.content);
  const [heading, paragraph] = ["h1", "p"].map((name) => {
    const [element] = DomUtils.getElementsByTagName(name, document, true, 1);
    return element && DomUtils.textContent(element).replace(/\s+/g, " ").trim();
  });
  const title = textOr(data.title, heading ?? data.page.fileSlug);
  return {
    title,
    description: textOr(data.description, paragraph ?? title),
    needsHeading: heading === undefined,
    lang: textOr(data.lang, ""),
    html: prefix ? withPrefix(data, prefix) : data.content,
  };
}

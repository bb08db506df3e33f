import { DomUtils, parseDocument } from "htmlparser2";
import type { OwnView } from "../../pages/own.ts";
import type { PageInfo } from "../render/eleventy.ts";
import { changeRootedLinks, isTypedIn } from "./rooted-links.ts";

/** What Eleventy gives the layout `docket`: a page's content, and whatever its data holds. */
export interface LayoutData {
  content: string;
  page: PageInfo & { fileSlug: string };
  title?: unknown;
  description?: unknown;
  lang?: unknown;
}

const textOr = (value: unknown, fallback: string): string => (value == null || value === "" ? fallback : String(value));

/** A link typed from the site's root gets the path prefix. One that went through the `url` filter has it already. */
function withPrefix({ content, page }: LayoutData, prefix: string): string {
  const hasPrefix = (link: string): boolean => link.startsWith(`${prefix}/`) && !isTypedIn(page.rawInput, link);
  return changeRootedLinks(content, (link) => (hasPrefix(link) ? link : prefix + link));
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

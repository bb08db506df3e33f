import MarkdownIt, { type MarkdownIt as Parser, type Token } from "markdown-it";
import cjkFriendly from "markdown-it-cjk-friendly";
import { bareUrls } from "../../record/read/syntax/bare-urls.ts";
import { singleTilde } from "../../record/read/syntax/single-tilde.ts";
import { changed, text, token, withAttributes, wrap } from "./tokens.ts";

const isWebAddress = (url: string): boolean => /^https?:\/\//i.test(url) && URL.canParse(url);

/** GitHub writes a pasted screenshot as an `<img>` tag. */
function pastedImages(parser: Parser): void {
  parser.inline.ruler.push("pasted_image", (state, silent) => {
    if (!state.src.startsWith("<img ", state.pos)) return false;
    const [tag = ""] = /^<img [^<>]*>/.exec(state.src.slice(state.pos, state.posMax)) ?? [];
    const [, address = ""] = / src="([^"]*)"/.exec(tag) ?? [];
    if (!isWebAddress(address)) return false;
    if (!silent) {
      const content = / alt="([^"]*)"/.exec(tag)?.[1] ?? "";
      Object.assign(state.push("image", "img", 0), { content, attrs: [["src", parser.normalizeLink(address)]] });
    }
    state.pos += tag.length;
    return true;
  });
}

/** As in an issue on GitHub, a line break is kept. */
const parser = new MarkdownIt({ html: false, breaks: true })
  .use(cjkFriendly)
  .use(bareUrls)
  .use(singleTilde)
  .use(pastedImages);
parser.validateLink = isWebAddress;

const NOT_ENDORSED = { rel: "nofollow ugc" };

/** An image becomes a link to it, and a link with no address becomes its text. */
function asTextAndLinks(children: Token[], imageLabel: string): Token[] {
  let inLink = false;
  return children.flatMap((child) => {
    if (child.type === "link_open") {
      inLink = !!child.attrGet("href");
      return inLink ? withAttributes(child, NOT_ENDORSED) : [];
    }
    if (child.type === "link_close") {
      const kept = inLink ? [child] : [];
      inLink = false;
      return kept;
    }
    if (child.type !== "image") return child;
    const href = String(child.attrGet("src") ?? "");
    const name = text(`[${child.content ? `${imageLabel}: ${child.content}` : imageLabel}]`);
    return inLink || !href ? name : wrap("a", { href, ...NOT_ENDORSED }, name);
  });
}

/**
 * Markdown that an outsider wrote. It loads nothing, adds no heading or id to the page, links only to the web,
 * and gets none of the marks by which the docket vouches for its own text.
 */
export function renderOutsideText(source: string, imageLabel: string): string {
  const tokens = parser.parse(source, {}).flatMap((current): Token | Token[] => {
    const { type, nesting, children } = current;
    if (type === "inline") return changed(current, { children: asTextAndLinks(children ?? [], imageLabel) });
    if (type === "heading_open") return [token("paragraph_open", "p", 1), token("strong_open", "strong", 1)];
    if (type === "heading_close") return [token("strong_close", "strong", -1), token("paragraph_close", "p", -1)];
    if (type === "table_open") return [token("div_open", "div", 1, { class: "scroll", tabindex: "0" }), current];
    if (type === "table_close") return [current, token("div_close", "div", nesting)];
    // A cell's alignment is an inline style, which the page's policy refuses.
    return type === "ordered_list_open" ? current : changed(current, { attrs: null, info: "" });
  });
  return parser.renderer.render(tokens, parser.options, {});
}

import MarkdownIt, { type MarkdownIt as Parser } from "markdown-it";
import cjkFriendly from "markdown-it-cjk-friendly";
import { bareUrls } from "./bare-urls.ts";
import { comments } from "./comments.ts";
import { details } from "./details.ts";
import { footnotes } from "./footnotes.ts";
import { inlineTags } from "./inline-tags.ts";
import { labelledLines } from "./labelled-lines.ts";
import { markers } from "./markers.ts";
import { math } from "./math.ts";
import { reflowedHeader } from "./reflowed-header.ts";
import { singleTilde } from "./single-tilde.ts";

/** Keyboards and pasted text leave a no-break or full-width space after `#`, and nobody can see it. */
function headingSpace(parser: Parser): void {
  parser.core.ruler.before("block", "heading-space", (state) => {
    state.src = state.src.replace(/^(#{1,6})[\u00a0\u3000]/gm, "$1 ");
  });
}

/**
 * Markdown with none of GitHub's additions. Paragraph numbers and digests are taken from this reading,
 * and people cite them for years: teach `markdown` new syntax, and never this.
 */
export const plainMarkdown = new MarkdownIt({ html: false }).use(cjkFriendly).use(labelledLines);

/** Markdown as GitHub shows it. HTML stays off, so that a tag which no plugin knows is text. */
export const markdown = new MarkdownIt({ html: false })
  .use(cjkFriendly)
  .use(labelledLines)
  .use(headingSpace)
  .use(reflowedHeader)
  .use(comments)
  .use(details)
  .use(inlineTags)
  .use(markers)
  .use(math)
  .use(bareUrls)
  .use(singleTilde)
  .use(footnotes);

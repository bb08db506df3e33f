import type { Token } from "markdown-it";
import { allMatches } from "../../docket/claims/reading/wording.ts";
import type { Ruling } from "../../docket/rulings/rulings.ts";
import { UNSPACED_CHARACTER } from "../../i18n/writing.ts";
import { canBeShownInPage } from "../../record/attachments.ts";
import { isExternal } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import { ID_IN_TEXT } from "../lookups.ts";
import { hrefOf, mentionHref } from "./destinations.ts";
import { withFlags } from "./flags.ts";
import { text, withAttributes, wrap } from "./tokens.ts";

export interface InlineOptions {
  file: string;
  ruling?: Ruling;
  /** Whether ids and file names in the text become links. */
  linkMentions: boolean;
  /** What stands for a named anchor or a footnote's mark. Away from their document, they are left out. */
  place?(token: Token): Token[];
}

const SHARED_MARK = "[“”‘’…—·]";
/** Two lines join with no space where one side is unspaced writing and the other is too, or is a mark that it shares. */
const JOINS = new RegExp(
  `${UNSPACED_CHARACTER}${SHARED_MARK}*\\n${SHARED_MARK}*${UNSPACED_CHARACTER}|${UNSPACED_CHARACTER}(?:${SHARED_MARK}+\\n|\\n${SHARED_MARK})|${SHARED_MARK}\\n${SHARED_MARK}*${UNSPACED_CHARACTER}`,
  "u",
);
const NEAR = 6;

function joinsWithoutSpace(children: Token[], index: number): boolean {
  const textOf = (tokens: Token[]): string => tokens.map(({ content }) => content).join("");
  const before = textOf(children.slice(Math.max(0, index - NEAR), index)).slice(-NEAR);
  return JOINS.test(`${before}\n${textOf(children.slice(index, index + NEAR)).slice(0, NEAR)}`);
}

export function transformInline(
  context: Context,
  children: Token[],
  { file, ruling, linkMentions, place }: InlineOptions,
): Token[] {
  const destination = (reference: string): string => {
    const target = isExternal(reference) ? undefined : context.docket.resolve(file, reference);
    return target ? hrefOf(context, target, file) : reference;
  };
  let inLink = false;
  const transformed = children.flatMap((child, index) => {
    if (child.meta?.finished) return child;
    if (/^(?:link|claim)_/.test(child.type) && child.tag === "a") inLink = child.nesting === 1;
    switch (child.type) {
      case "link_open":
        return withAttributes(child, { href: destination(String(child.attrGet("href"))) });
      case "image": {
        const source = String(child.attrGet("src"));
        if ((!isExternal(source) || source.startsWith("data:")) && canBeShownInPage(source))
          return withAttributes(child, { src: destination(source), loading: "lazy" });
        // No page loads anything from another host, and a download cannot be shown as an image.
        return inLink
          ? text(child.content || source)
          : wrap("a", { href: destination(source) }, text(child.content || source));
      }
      case "softbreak":
        return joinsWithoutSpace(children, index) ? [] : child;
      case "anchor":
      case "footnote_ref":
        return place?.(child) ?? [];
      case "code_inline": {
        const href =
          linkMentions && !inLink && mentionHref(context, child.content.trim(), { file, ruling, code: true });
        return href ? wrap("a", { href }, child) : child;
      }
      case "text":
        return linkMentions && !inLink ? linkIds(context, child, file, ruling) : child;
      default:
        return child;
    }
  });
  return withFlags(context, transformed, file);
}

function linkIds(context: Context, source: Token, file: string, ruling: Ruling | undefined): Token[] {
  const { content } = source;
  const tokens: Token[] = [];
  let from = 0;
  for (const { 0: word, index } of allMatches(content, ID_IN_TEXT)) {
    const href = mentionHref(context, word, { file, ruling, code: false });
    if (!href) continue;
    tokens.push(text(content.slice(from, index)), ...wrap("a", { href }, text(word)));
    from = index + word.length;
  }
  return from === 0 ? [source] : [...tokens, text(content.slice(from))];
}

import type { Token } from "markdown-it";
import { isExternal } from "../../docket/prose/references.ts";
import type { Ruling } from "../../docket/rulings/rulings.ts";
import type { Context } from "../context.ts";
import { ID_IN_TEXT } from "../lookups.ts";
import { hrefOf, mentionHref } from "./destinations.ts";
import { text, withAttributes, wrap } from "./tokens.ts";

export interface InlineOptions {
  file: string;
  ruling?: Ruling;
  /** Whether ids and file names in the text become links. */
  linkMentions: boolean;
}

const CJK = /[\p{Script=Han}\u3000-\u303f\uff00-\uffef]/u;

export function transformInline(
  context: Context,
  children: Token[],
  { file, ruling, linkMentions }: InlineOptions,
): Token[] {
  const destination = (reference: string): string => {
    const target = isExternal(reference) ? undefined : context.docket.resolve(file, reference);
    return target ? hrefOf(context, target, file) : reference;
  };
  let inLink = false;
  return children.flatMap((child, index) => {
    if (child.type === "link_open" || child.type === "link_close") inLink = child.nesting === 1;
    switch (child.type) {
      case "link_open":
        return withAttributes(child, { href: destination(String(child.attrGet("href"))) });
      case "image": {
        const source = String(child.attrGet("src"));
        if (!isExternal(source) || source.startsWith("data:"))
          return withAttributes(child, { src: destination(source), loading: "lazy" });
        // No page loads anything from another host.
        return inLink ? text(child.content || source) : wrap("a", { href: source }, text(child.content || source));
      }
      case "softbreak": {
        const before = children.findLast(({ content }, at) => at < index && content !== "")?.content.at(-1);
        const after = children.find(({ content }, at) => at > index && content !== "")?.content[0];
        return CJK.test(before ?? "") && CJK.test(after ?? "") ? [] : child;
      }
      case "code_inline": {
        const href =
          linkMentions && !inLink && mentionHref(context, child.content.trim(), { file, ruling, code: true });
        return href ? wrap("a", { href }, child) : child;
      }
      case "text":
        return linkMentions && !inLink ? linkIds(context, child.content, file, ruling) : child;
      default:
        return child;
    }
  });
}

function linkIds(context: Context, content: string, file: string, ruling: Ruling | undefined): Token[] {
  const tokens: Token[] = [];
  let from = 0;
  for (const { 0: word, index } of content.matchAll(ID_IN_TEXT)) {
    const href = mentionHref(context, word, { file, ruling, code: false });
    if (!href) continue;
    tokens.push(text(content.slice(from, index)), ...wrap("a", { href }, text(word)));
    from = index + word.length;
  }
  return [...tokens, text(content.slice(from))];
}

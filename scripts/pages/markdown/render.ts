import type { Token } from "markdown-it";
import { indexBy } from "../../base/collections.ts";
import type { Excerpt } from "../../docket/claims/excerpts.ts";
import type { Ruling } from "../../docket/rulings/rulings.ts";
import { type Block, markdown, type Part, parseLine } from "../../record/read/markdown.ts";
import type { Context } from "../context.ts";
import { tidyHeading } from "./headings.ts";
import { transformInline } from "./inline.ts";
import { changed, text, token, withAttributes, wrap } from "./tokens.ts";

export interface RenderOptions {
  file: string;
  ids?: Map<Block, string>;
  omit?: Set<Block>;
  ruling?: Ruling;
  /** Numbers the paragraphs and list items, for pinpoint citations. */
  numbered?: boolean;
  nested?: boolean;
}

export function renderParts(context: Context, parts: Part[], options: RenderOptions): string {
  const { file, ids, omit, ruling, numbered, nested } = options;
  const excerpts = indexBy(ruling?.excerpts ?? [], ({ block }) => block);
  let paragraph = 0;
  let pendingNumber: Token[] = [];

  const inline = (block: Block): Token => {
    const excerpt = excerpts.get(block);
    const isHeading = block.kind === "heading";
    const children = transformInline(context, block.inline.children ?? [], {
      file,
      ruling,
      linkMentions: !excerpt && !isHeading,
    });
    const [first] = children;
    if (ruling && isHeading && first?.type === "text") children[0] = text(tidyHeading(first.content));
    const number = pendingNumber;
    pendingNumber = [];
    return changed(block.inline, {
      children: [...number, ...children, ...(excerpt ? sourceNote(context, excerpt) : [])],
    });
  };

  const tokens = parts.flatMap((part) => {
    const blocks = indexBy(part.blocks, (block) => block.inline);
    return part.tokens.flatMap((current, index): Token | Token[] => {
      const block = blocks.get(part.tokens[index + current.nesting] ?? current);
      if (block && omit?.has(block)) return [];
      if (current.type === "inline" && block) return inline(block);
      if (current.type.startsWith("heading_") && block) {
        const tag = `h${Math.min(6, Math.max(2, block.level) + (nested ? 1 : 0))}`;
        const id = current.nesting === 1 && ids?.get(block);
        return changed(current, { tag, attrs: id ? [["id", id]] : null });
      }
      if (
        numbered &&
        ((current.type === "paragraph_open" && current.level === 0) ||
          (current.type === "list_item_open" && current.level === 1))
      ) {
        const id = `para-${++paragraph}`;
        const label = `${context.t.cite.paragraph} ${paragraph}`;
        pendingNumber = [
          ...wrap("a", { class: "pin", href: `#${id}`, "aria-label": label }, text(String(paragraph))),
          text(" "),
        ];
        return withAttributes(current, { id });
      }
      const excerpt = current.type === "paragraph_open" && block && excerpts.get(block);
      return excerpt
        ? withAttributes(current, {
            class: `excerpt ${excerpt.speaker}`,
            ...(excerpt.source && { lang: excerpt.source.verdict.spec.lang }),
          })
        : tableToken(context, current);
    });
  });
  return markdown.renderer.render(tokens, markdown.options, {});
}

/** A wide table scrolls by itself, by keyboard too. Alignment is a class, since the CSP allows no inline style. */
function tableToken({ t }: Context, current: Token): Token | Token[] {
  if (current.type === "table_open")
    return [
      token("div_open", "div", 1, { class: "scroll", tabindex: "0", role: "group", "aria-label": t.prose.table }),
      current,
    ];
  if (current.type === "table_close") return [current, token("div_close", "div", -1)];
  if (current.type !== "th_open" && current.type !== "td_open") return current;
  const align = String(current.attrGet("style") ?? "").replace("text-align:", "");
  return token(current.type, current.tag, 1, {
    ...(current.tag === "th" && { scope: "col" }),
    ...(align && { class: align }),
  });
}

/** An excerpt's link to its turn, and what the checks found wrong with it. */
function sourceNote({ t, href, lang }: Context, { source, cuts, wrongTurn }: Excerpt): Token[] {
  const warn = (note: string): Token[] => [text(" "), ...wrap("span", { class: "caveat" }, text(note))];
  const notes = source
    ? [
        ...wrap(
          "a",
          { href: href(source.verdict.path, source.message.id) },
          text(t.ruling.source(source.message.turn, source.verdict.run.shortId)),
        ),
        ...(wrongTurn ? warn(t.ruling.wrongTurn(source.message.turn)) : []),
        ...(cuts.length > 0 ? warn(t.ruling.cut(cuts.join(" … "))) : []),
      ]
    : warn(t.ruling.notFound);
  return [text(" "), ...wrap("span", { class: "source", lang }, ...notes)];
}

/** One line of Markdown from the record, such as a definition. */
export function renderInline(context: Context, source: string, file: string, ruling?: Ruling): string {
  const children = transformInline(context, parseLine(source, context.lookups.linkDefinitions(file)), {
    file,
    ruling,
    linkMentions: true,
  });
  return markdown.renderer.renderInline(children, markdown.options, {});
}

/** Plain text, with the runs, cases and rulings that it names as links. */
export function renderMentions(context: Context, plain: string, file: string, ruling?: Ruling): string {
  const children = transformInline(context, [text(plain)], { file, ruling, linkMentions: true });
  return markdown.renderer.renderInline(children, markdown.options, {});
}

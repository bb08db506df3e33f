import type { Token } from "markdown-it";
import { indexBy, memoize } from "../../base/collections.ts";
import { type Claim, resultOf } from "../../docket/claims/claim.ts";
import { directionOf } from "../../docket/prose/direction.ts";
import { headingIds, otherIds } from "../../docket/prose/sections.ts";
import type { Ruling } from "../../docket/rulings/rulings.ts";
import type { Progress } from "../../docket/translation/progress.ts";
import type { Document } from "../../record/formats/document.ts";
import { type Block, FOOTNOTE, markdown, type Part, parseLine, plainText } from "../../record/read/markdown.ts";
import { paragraphId } from "../../routes/fragments.ts";
import type { Context } from "../context.ts";
import { alertOpening, pairDetails, tableToken, taskBox } from "./blocks.ts";
import { claimsShownAs, differing, markBlock, withClaims } from "./claims.ts";
import { withFlags } from "./flags.ts";
import { footnotes } from "./footnotes.ts";
import { tidyHeading } from "./headings.ts";
import { transformInline } from "./inline.ts";
import type { ParagraphNumbers } from "./paragraph-numbers.ts";
import { besideQuotation, renditionOf } from "./rendition.ts";
import { type Attributes, changed, landings, text, withAttributes, wrap } from "./tokens.ts";

export interface RenderOptions {
  document: Document;
  omit?: Set<Block>;
  ruling?: Ruling;
  /** Of the document's catalogue in the page's language. */
  progress?: Progress;
  /** For pinpoint citations. */
  numbers?: ParagraphNumbers;
  /** Inside another page's section: its headings move down, and it gets no ids of its own. */
  nested?: boolean;
}

export function renderParts(context: Context, parts: Part[], options: RenderOptions): string {
  const { document, omit, ruling, numbers, nested, progress } = options;
  const { file } = document;
  const excerptOf = (block: Block | undefined) => block && context.docket.claims.inBlock(block)?.excerpt;
  const [ids, others] = nested ? [] : [headingIds(document), otherIds(document)];
  const notes = footnotes(context, document, parts, numbers !== undefined);
  const place = (child: Token): Token[] => (child.type === "anchor" ? landings(others?.get(child)) : notes.mark(child));
  const rendition = memoize((block: Block) =>
    renditionOf(context, block, { file, progress, isQuotation: excerptOf(block) !== undefined }),
  );
  // A paragraph's number and a task's checkbox are inserted at the start of the next inline text.
  let lead: Token[] = [];

  const inline = (source: Token, block: Block | undefined): Token => {
    const excerpt = excerptOf(block);
    const isHeading = block?.kind === "heading";
    const linkMentions = !excerpt && !isHeading;
    const transform = (tokens: Token[]): Token[] =>
      transformInline(context, tokens, { file, ruling, linkMentions, place });
    const shown = block && rendition(block);
    const marked = block && shown && markBlock(context, block, shown.children, { withIds: numbers !== undefined });
    const typed = marked?.children ?? source.children ?? [];
    // Chat messages use `~` for tone, so it is not read as strikethrough.
    const children = transform(excerpt ? typed.map((one) => (one.markup === "~" ? text("~") : one)) : typed);
    const [first] = children;
    if (ruling && isHeading && first?.type === "text") children[0] = text(tidyHeading(first.content));
    const opening = [...landings(others?.get(source)), ...lead];
    lead = [];
    const closing = [
      ...(shown?.label ?? []),
      ...(shown?.beside ? besideQuotation(context, transform(shown.beside)) : []),
      ...withFlags(context, marked?.notes ?? [], file),
    ];
    return changed(source, { children: [...opening, ...children, ...closing] });
  };

  const attributesOf = (current: Token, block: Block | undefined): Attributes => {
    const number = numbers?.byToken.get(current);
    const excerpt = excerptOf(block);
    const quoted = excerpt && context.docket.claims.inBlock(excerpt.block)?.claims[0];
    const id = number ? paragraphId(number) : block && ids?.get(block);
    const shown = block && rendition(block);
    const dir = shown && directionOf(shown.text);
    if (number) lead.push(...pin(context, number));
    if (typeof current.meta?.done === "boolean") lead.push(...taskBox(context, current.meta.done));
    return {
      ...(id && { id }),
      ...(dir && { dir }),
      ...(shown?.lang && { lang: shown.lang }),
      ...(excerpt && { class: `excerpt ${excerpt.speaker}` }),
      ...(quoted && { "data-claim": resultOf(quoted) }),
      ...(excerpt?.source && { lang: excerpt.source.verdict.spec.lang }),
    };
  };

  const partTokens = (part: Part): Token[] => {
    const blocks = indexBy(part.blocks, (block) => block.inline);
    const tokens = part.tokens.flatMap((current, index): Token | Token[] => {
      const inner = part.tokens[index + current.nesting] ?? current;
      const block = blocks.get(inner);
      if ((block && omit?.has(block)) || current.type.startsWith("footnote_")) return [];
      if (current.type === "inline") return inline(current, block);
      if (current.tag === "p" && !block) return [];
      // In a tight list, the item stands for its paragraph.
      const held = block ?? (inner.hidden ? blocks.get(part.tokens[index + 2] ?? inner) : undefined);
      const styled = current.nesting === 1 ? withAttributes(current, attributesOf(current, held)) : current;
      if (block?.kind === "heading")
        return changed(styled, { tag: `h${Math.min(6, Math.max(2, block.level) + (nested ? 1 : 0))}` });
      return styled.meta?.alert ? alertOpening(context, styled) : tableToken(context, styled);
    });
    return [...landings(numbers?.unshown.get(part)?.map(paragraphId)), ...tokens];
  };

  const body = pairDetails(parts.filter(({ type }) => type !== FOOTNOTE).flatMap(partTokens));
  const tokens = [...body, ...notes.list((part) => pairDetails(partTokens(part)))];
  return markdown.renderer.render(tokens, markdown.options, {});
}

function pin({ t }: Context, number: number): Token[] {
  const attributes = { class: "pin", href: `#${paragraphId(number)}`, "aria-label": `${t.cite.paragraph} ${number}` };
  return [...wrap("a", attributes, text(String(number))), text(" ")];
}

/** One line of Markdown from the record, such as a definition. */
export function renderInline(context: Context, source: string, file: string, ruling?: Ruling): string {
  const parsed = parseLine(source, context.lookups.linkDefinitions(file));
  const marked = withClaims(context, parsed, claimsShownAs(context, file, plainText(parsed)));
  const children = transformInline(context, marked, {
    file,
    ruling,
    linkMentions: true,
  });
  return markdown.renderer.renderInline(children, markdown.options, {});
}

/** Plain text, with the runs, cases and rulings that it names as links. */
export function renderMentions(
  context: Context,
  plain: string,
  file: string,
  ruling?: Ruling,
  claims: Claim[] = differing(claimsShownAs(context, file, plain)),
): string {
  const children = transformInline(context, withClaims(context, [text(plain)], claims), {
    file,
    ruling,
    linkMentions: true,
  });
  return markdown.renderer.renderInline(children, markdown.options, {});
}

export function renderLandings(ids: string[] | undefined): string {
  return markdown.renderer.renderInline(landings(ids), markdown.options, {});
}

import type { MarkdownIt, StateCore, StateInline, Token } from "markdown-it";

const PAIRED = "b|i|em|strong|s|del|ins|mark|small|sub|sup|kbd|code";
const ANCHOR = String.raw`(a|span)\s+(?:name|id)\s*=\s*(?:"([^"\s]{1,200})"|'([^'\s]{1,200})'|([\w.:-]{1,200}))`;
const TAG = new RegExp(String.raw`<(?:(\/?br|${PAIRED}|\/(?:${PAIRED}|a|span))|${ANCHOR})\s*(\/?)>`, "iy");

function readTag(state: StateInline, silent: boolean): boolean {
  TAG.lastIndex = state.pos;
  const match = TAG.exec(state.src);
  if (!match || TAG.lastIndex > state.posMax) return false;
  state.pos += match[0].length;
  if (silent) return true;
  const [typed, plain, anchorTag = "", double, single, bare, selfClosing] = match;
  const name = (plain ?? anchorTag).toLowerCase();
  const anchor = double ?? single ?? bare;
  if (name.endsWith("br")) state.push("hardbreak", "br", 0).markup = typed;
  else if (anchor !== undefined && selfClosing) state.push("anchor", "", 0).info = anchor;
  else Object.assign(state.push("tag", name, 0), { content: typed, info: anchor ?? "" });
  return true;
}

/** A tag counts only with its end tag, inside the same emphasis or link. Any other stays text. */
function pairTags(children: Token[]): void {
  const open: Token[][] = [[]];
  for (const token of children) {
    if (token.nesting === 1) open.push([]);
    if (token.nesting === -1) open.pop();
    if (token.type !== "tag") continue;
    token.type = "text";
    const siblings = open.at(-1) ?? [];
    const start = siblings.at(-1);
    if (!token.tag.startsWith("/")) siblings.push(token);
    else if (start && token.tag === `/${start.tag}`) {
      siblings.pop();
      const isAnchor = start.info !== "";
      Object.assign(start, { content: "" }, isAnchor ? { type: "anchor" } : { type: "tag_open", nesting: 1 });
      Object.assign(token, { content: "", tag: start.tag }, !isAnchor && { type: "tag_close", nesting: -1 });
    }
  }
}

/** The harmless tags. No attribute is kept, and a named anchor becomes an `anchor` token with its name in `info`. */
export function inlineTags(parser: MarkdownIt): void {
  parser.inline.ruler.before("autolink", "tag", readTag);
  parser.core.ruler.after("inline", "pair-tags", ({ tokens }: StateCore) => {
    for (const { children } of tokens) pairTags(children ?? []);
  });
}

import type { Token } from "markdown-it";
import { markdown } from "../../record/read/markdown.ts";

// Pages change what Markdown renders by making tokens, so that markdown-it alone writes and escapes the HTML.

const { Token: TokenClass } = new markdown.core.State("", markdown, {});

export type Attributes = Record<string, string>;

export function token(type: string, tag: string, nesting: -1 | 0 | 1, attributes: Attributes = {}): Token {
  const made = new TokenClass(type, tag, nesting);
  made.attrs = Object.entries(attributes);
  return made;
}

/** A parsed document is rendered once for each language, so its own tokens are never changed. */
export function changed(original: Token, changes: Partial<Token>): Token {
  return Object.assign(new TokenClass(original.type, original.tag, original.nesting), original, changes);
}

export function withAttributes(original: Token, attributes: Attributes): Token {
  const kept = (original.attrs ?? []).filter(([name]) => !(name in attributes));
  return changed(original, { attrs: [...kept, ...Object.entries(attributes)] });
}

export function text(content: string): Token {
  return Object.assign(new TokenClass("text", "", 0), { content });
}

export function wrap(tag: string, attributes: Attributes, ...children: Token[]): Token[] {
  return [token(`${tag}_open`, tag, 1, attributes), ...children, token(`${tag}_close`, tag, -1)];
}

import MarkdownIt, { type Token } from "markdown-it";

// Pages change what Markdown renders by making tokens, so that markdown-it alone writes and escapes the HTML.

export type Attributes = Record<string, string>;

/** A parsed document is rendered once for each language, so its own tokens are never changed. */
export function changed(original: Token, changes: Partial<Token>): Token {
  return Object.assign(Object.create(MarkdownIt.Token.prototype), original, changes);
}

/** Copying this is several times quicker than the constructor. */
const TEXT = new MarkdownIt.Token("text", "", 0);

export function token(type: string, tag: string, nesting: -1 | 0 | 1, attributes: Attributes = {}): Token {
  return changed(TEXT, { type, tag, nesting, attrs: Object.entries(attributes) });
}

export function withAttributes(original: Token, attributes: Attributes): Token {
  const kept = (original.attrs ?? []).filter(([name]) => !(name in attributes));
  return changed(original, { attrs: [...kept, ...Object.entries(attributes)] });
}

export function text(content: string): Token {
  return changed(TEXT, { content });
}

export function wrap(tag: string, attributes: Attributes, ...children: Token[]): Token[] {
  return [token(`${tag}_open`, tag, 1, attributes), ...children, token(`${tag}_close`, tag, -1)];
}

/** Empty elements that carry these ids, as link targets. */
export function landings(ids: string[] = []): Token[] {
  return ids.flatMap((id) => wrap("span", { id }));
}

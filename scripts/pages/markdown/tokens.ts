import MarkdownIt, { type Token } from "markdown-it";

// Pages change what Markdown renders by making tokens, so that markdown-it alone writes and escapes the HTML.

export type Attributes = Record<string, string>;

export function token(type: string, tag: string, nesting: -1 | 0 | 1, attributes: Attributes = {}): Token {
  const made = new MarkdownIt.Token(type, tag, nesting);
  made.attrs = Object.entries(attributes);
  return made;
}

/** A parsed document is rendered once for each language, so its own tokens are never changed. */
export function changed(original: Token, changes: Partial<Token>): Token {
  return Object.assign(new MarkdownIt.Token(original.type, original.tag, original.nesting), original, changes);
}

export function withAttributes(original: Token, attributes: Attributes): Token {
  const kept = (original.attrs ?? []).filter(([name]) => !(name in attributes));
  return changed(original, { attrs: [...kept, ...Object.entries(attributes)] });
}

export function text(content: string): Token {
  return Object.assign(new MarkdownIt.Token("text", "", 0), { content });
}

export function wrap(tag: string, attributes: Attributes, ...children: Token[]): Token[] {
  return [token(`${tag}_open`, tag, 1, attributes), ...children, token(`${tag}_close`, tag, -1)];
}

/** Empty places for links to land on. */
export function landings(ids: string[] = []): Token[] {
  return ids.flatMap((id) => wrap("span", { id }));
}

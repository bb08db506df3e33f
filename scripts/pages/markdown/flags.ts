import type { Token } from "markdown-it";
import { decode, splitLanguage } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import { flagAt } from "../parts/standing.ts";
import { text, wrap } from "./tokens.ts";

/** The page that an address leads to, in whichever language. */
function pathOf({ site }: Context, href: string): string {
  return splitLanguage(decode(href.slice(site.prefix.length).replace(/[?#].*/, ""))).path;
}

const CLOSING_QUOTE = /^["'”’」』]/;

/** Puts the flag of `components/standing.njk` after a paragraph's first link to each other page that has one. */
export function withFlags(context: Context, tokens: Token[], file: string): Token[] {
  const seen = new Set<string>();
  const flagsAfter = new Map<number, Token[]>();
  let href = "";
  for (const [index, token] of tokens.entries()) {
    if (token.tag !== "a") continue;
    if (token.nesting === 1) href = String(token.attrGet("href") ?? "");
    const path = pathOf(context, href);
    const flag = token.nesting === -1 && !seen.has(path) && flagAt(context, path, href.split("#")[1]);
    if (!flag || path === context.docket.resolve(file, "")?.path) continue;
    seen.add(path);
    const attributes = { class: "flag", "data-standing": flag.state, lang: context.lang };
    flagsAfter.set(index, [text(" "), ...wrap("span", attributes, text(flag.text))]);
  }
  if (flagsAfter.size === 0) return tokens;
  // A flag is no part of a quotation, so it follows the closing mark.
  const quoteAt = (index: number): string =>
    (tokens[index]?.type === "text" && CLOSING_QUOTE.exec(tokens[index].content)?.[0]) || "";
  return tokens.flatMap((token, index) => {
    const flag = flagsAfter.get(index);
    if (flag) return [token, text(quoteAt(index + 1)), ...flag];
    return flagsAfter.has(index - 1) && quoteAt(index) ? text(token.content.slice(1)) : token;
  });
}

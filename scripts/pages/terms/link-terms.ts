import { indexBy } from "../../base/collections.ts";
import { markdown } from "../../record/read/markdown.ts";
import type { Explained } from "./terms.ts";
import { useFinder } from "./uses.ts";

// Only a finished page shows which use of a word comes first, since prose, strings and an owner's templates all add to it.

const TAG = /<!--.*?-->|<(\/?)([a-z][^\s/>]*)([^"'>]*(?:(?:"[^"]*"|'[^']*')[^"'>]*)*)>/gis;
/** Quotations, headings, code, links and controls. */
const LEFT_ALONE =
  /^(?:a|h\d|blockquote|q|code|pre|kbd|samp|button|label|legend|summary|select|textarea|nav|svg|math|script|style|template|noscript)$/;
/** The words of a transcript or a corpus, and what a reader may not see. */
const VERBATIM_OR_UNSEEN =
  /\s(?:data-no-terms|data-text|hidden|aria-hidden)\b|class="(?:(?:message|exchange|guidance|translation|excerpt|flag|badge|unseen)[ "]|typed" lang)/;
const INLINE = /^(?:a|b|i|em|strong|small|span|code|mark|s|del|ins|sub|sup|abbr|time|br)$/;

const { escapeHtml } = markdown.utils;

/** Where the element that is open at `from` ends. */
function endOf(html: string, name: string, from: number): number {
  const close = `</${name}>`;
  const end = html.indexOf(close, from);
  if (end === -1) return from;
  const nested = new RegExp(`<${name}[\\s>]`).exec(html.slice(from, end));
  return nested ? endOf(html, name, endOf(html, name, from + nested.index + 1)) : end + close.length;
}

/** Gives a page's HTML with each term's first use in `<main>` as a link. The page of a term does not link to itself. */
export function termLinker(terms: Explained[]): (html: string, ownHref: string) => string {
  const usesIn = useFinder(terms);
  const byHref = indexBy(terms.toReversed(), ({ href }) => `href="${escapeHtml(href)}"`);
  const byCode = indexBy(terms, ({ code }) => code && `<code>${escapeHtml(code)}</code>`);
  const opening = ({ href, sense }: Explained, more = ""): string =>
    `<a href="${escapeHtml(href)}" data-term${sense > 0 ? `="${sense}"` : ""}${more}>`;

  return (html, ownHref) => {
    /** Terms, and codes, that the reader has met. */
    let met = new Set<Explained | string>();
    /** What is met inside a closed `<details>` may never be seen. */
    const outsideDetails: (typeof met)[] = [];
    let [quotes, isQuoted] = [0, false];
    let lastLinked: Explained | undefined;

    function inText(text: string): string {
      let [linked, from] = ["", 0];
      for (const use of usesIn(text)) {
        if ("term" in use) {
          if (quotes > 0 || isQuoted || met.has(use.term) || use.term.href === ownHref) continue;
          met.add(use.term);
          linked += `${text.slice(from, use.start)}${opening(use.term)}${text.slice(use.start, use.end)}</a>`;
          from = use.end;
        } else if (use.quote === "either") isQuoted = !isQuoted;
        else quotes = Math.max(0, quotes + (use.quote === "open" ? 1 : -1));
      }
      return linked + text.slice(from);
    }

    /** A link that already leads to a term opens its definition too. */
    function inLink(element: string, attributes: string): string {
      const term = byHref.get(attributes.trim());
      if (!term) return element;
      met.add(term);
      lastLinked = term;
      return element.replace(">", " data-term>");
    }

    /** A code's first use shows its name beside it, unless it follows that name. */
    function inCode(element: string): string {
      const term = byCode.get(element);
      if (!term || term === lastLinked || quotes > 0 || isQuoted || met.has(element) || term.href === ownHref)
        return element;
      met.add(element).add(term);
      const name = term.text.toLowerCase() === term.code?.replaceAll("_", " ") ? "" : term.text;
      return `${opening(term, name && ` data-name="${escapeHtml(name)}"`)}${element}</a>`;
    }

    const end = html.lastIndexOf("</main>");
    let at = html.indexOf("<main");
    if (at === -1 || end === -1) return html;
    let page = html.slice(0, at);
    while (at < end) {
      TAG.lastIndex = at;
      const tag = TAG.exec(html);
      if (!tag) break;
      const { 1: closes, 2: name = "", 3: attributes = "", index } = tag;
      if (index > at) page += inText(html.slice(at, index));
      const isSkipped = !closes && (LEFT_ALONE.test(name) || VERBATIM_OR_UNSEEN.test(attributes));
      at = isSkipped ? endOf(html, name, TAG.lastIndex) : TAG.lastIndex;
      const element = html.slice(index, at);
      if (!INLINE.test(name)) [quotes, isQuoted, lastLinked] = [0, false, undefined];
      if (name === "details" && closes) met = outsideDetails.pop() ?? met;
      else if (name === "details") outsideDetails.push(new Set(met));
      if (name === "a") page += inLink(element, attributes);
      else page += name === "code" ? inCode(element) : element;
    }
    return page + html.slice(at);
  };
}

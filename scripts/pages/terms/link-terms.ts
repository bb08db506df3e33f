import { indexBy, memoize } from "../../base/collections.ts";
import type { Lang } from "../../i18n/index.ts";
import { markdown } from "../../record/read/markdown.ts";
import type { LinkedTerm } from "./terms.ts";
import { type TermUse, useFinder } from "./uses.ts";

// Only a finished page shows which use of a word comes first, since prose, strings and an owner's templates all add to it.

const TAG = /<!--.*?-->|<(\/?)([a-z][^\s/>]*)([^"'>]*(?:(?:"[^"]*"|'[^']*')[^"'>]*)*)>/gis;
/** Quotations, headings, code, links and controls. */
const LEFT_ALONE =
  /^(?:a|h\d|blockquote|q|code|pre|kbd|samp|button|label|legend|summary|select|textarea|nav|svg|math|script|style|template|noscript)$/;
/** The words of a transcript or a corpus, and what a reader may not see. */
const VERBATIM_OR_UNSEEN =
  /\s(?:data-no-terms|data-text|hidden|aria-hidden)\b|class="(?:(?:message|exchange|guidance|translation|excerpt|flag|badge|unseen)[ "]|typed" lang)/;
/** A term inside an element that may be hidden does not count as the first use. */
const MAY_HIDE = " data-may-hide";
const EVIDENCE = / data-(?:claim=|evidence>)/;
const CODE = /<code>[^<]*<\/code>/g;
const INLINE = /^(?:a|b|i|em|strong|small|span|code|mark|s|del|ins|sub|sup|abbr|time|br)$/;

const { escapeHtml } = markdown.utils;

const kindOf = memoize((name: string) => ({
  isLeftAlone: LEFT_ALONE.test(name),
  isInline: INLINE.test(name),
  mayHide: name === "details" || name === "thead",
}));
const openingTagOf = memoize((name: string) => new RegExp(`<${name}[\\s>]`));

/** Where the element that is open at `from` ends. */
function endOf(html: string, name: string, from: number): number {
  const close = `</${name}>`;
  const end = html.indexOf(close, from);
  if (end === -1) return from;
  const nested = openingTagOf(name).exec(html.slice(from, end));
  return nested ? endOf(html, name, endOf(html, name, from + nested.index + 1)) : end + close.length;
}

/** The stylesheet shows the name, so the author's words stay as they are for whoever copies them. */
function withName(code: string, term: LinkedTerm | undefined): string {
  const name = term?.codeName;
  return name ? code.replace(">", () => ` data-name="${escapeHtml(name)}">`) : code;
}

export interface LinkedPage {
  lang: Lang;
  /** The page of a term does not link to itself. */
  href: string;
  /** It may use a word such as "seed" in its everyday sense. */
  isEveryday: boolean;
}

/** Gives a page's HTML with each term's first use in `<main>` as a link. Without a `page`, nothing is linked. */
export type TermLinker = (html: string, page: LinkedPage | undefined) => string;

export function termLinker(termsIn: (lang: Lang) => LinkedTerm[]): TermLinker {
  const linkerIn = memoize((lang: Lang) => linkerOf(termsIn(lang)));
  return (html, page) => (page ? linkerIn(page.lang)(html, page) : html);
}

function linkerOf(terms: LinkedTerm[]): (html: string, page: LinkedPage) => string {
  const usesIn = useFinder(terms);
  const byHref = indexBy(terms.toReversed(), ({ href }) => `href="${escapeHtml(href)}"`);
  const byCode = indexBy(terms, ({ code }) => code && `<code>${escapeHtml(code)}</code>`);
  const opening = ({ href, sense }: LinkedTerm, more = ""): string =>
    `<a href="${escapeHtml(href)}" data-term${sense > 0 ? `="${sense}"` : ""}${more}>`;
  const infoMark = (term: LinkedTerm): string =>
    `${opening(term, ` class="ask" aria-label="${escapeHtml(term.question)}"`)}</a>`;

  return (html, { href: ownHref, isEveryday }) => {
    /** Terms, and codes, that the reader has met. */
    let met = new Set<LinkedTerm | string>();
    /** For each open element that may be hidden: where it ends, and what had been met before it. */
    const hideable: { end: number; met: typeof met }[] = [];
    let [quotes, isQuoted] = [0, false];
    let lastLinked: LinkedTerm | undefined;

    const isUnexplained = ({ term, isAmbiguous }: TermUse): boolean =>
      quotes === 0 && !isQuoted && !met.has(term) && term.href !== ownHref && !(isAmbiguous && isEveryday);

    function inText(text: string): string {
      let [linked, from] = ["", 0];
      for (const use of usesIn(text)) {
        if ("term" in use) {
          if (!isUnexplained(use)) continue;
          met.add(use.term);
          linked += `${text.slice(from, use.start)}${opening(use.term)}${text.slice(use.start, use.end)}</a>`;
          from = use.end;
        } else if (use.quote === "either") isQuoted = !isQuoted;
        else quotes = Math.max(0, quotes + (use.quote === "open" ? 1 : -1));
      }
      return linked + text.slice(from);
    }

    /** The term of a code that is yet to be shown with its name. One that follows its name needs none. */
    function unnamed(code: string): LinkedTerm | undefined {
      const term = byCode.get(code);
      if (!term || term === lastLinked || quotes > 0 || isQuoted || met.has(code)) return undefined;
      met.add(code);
      return term;
    }

    /** A link cannot hold another, so a term that is first met in a link to evidence gets a small “i” after it. */
    function afterEvidence(element: string): string {
      const uses = usesIn(element.replace(TAG, ""));
      const use = uses.find((one): one is TermUse => "term" in one && isUnexplained(one));
      if (!use) return "";
      met.add(use.term);
      return infoMark(use.term);
    }

    /** A link to a term opens its definition too. A code in any other link shows its name. */
    function inLink(element: string, attributes: string): string {
      const term = byHref.get(attributes.trim());
      if (!term) {
        const named = element.includes("<code>")
          ? element.replace(CODE, (code) => withName(code, unnamed(code)))
          : element;
        return EVIDENCE.test(element) ? named + afterEvidence(element) : named;
      }
      met.add(term);
      lastLinked = term;
      return element.replace(">", " data-term>");
    }

    function inCode(code: string): string {
      const term = unnamed(code);
      if (!term || term.href === ownHref) return code;
      met.add(term);
      return `${opening(term)}${withName(code, term)}</a>`;
    }

    const end = html.lastIndexOf("</main>");
    let at = html.indexOf("<main");
    if (at === -1 || end === -1) return html;
    // Nearly all of a page stays as it is, so only the changes are spliced in.
    let [page, copied] = ["", 0];
    const change = (from: number, before: string, after: string): void => {
      if (after === before) return;
      page += html.slice(copied, from) + after;
      copied = from + before.length;
    };
    while (at < end) {
      TAG.lastIndex = at;
      const tag = TAG.exec(html);
      if (!tag) break;
      const { 1: closes, 2: name = "", 3: attributes = "", index } = tag;
      const text = html.slice(at, index);
      if (text.trim() !== "") change(at, text, inText(text));
      const { isLeftAlone, isInline, mayHide } = kindOf(name);
      const isSkipped = !closes && (isLeftAlone || (attributes !== "" && VERBATIM_OR_UNSEEN.test(attributes)));
      at = isSkipped ? endOf(html, name, TAG.lastIndex) : TAG.lastIndex;
      const element = html.slice(index, at);
      if (!isInline) [quotes, isQuoted, lastLinked] = [0, false, undefined];
      if (at === hideable.at(-1)?.end) met = hideable.pop()?.met ?? met;
      else if (!closes && !isSkipped && (mayHide || attributes.includes(MAY_HIDE)))
        hideable.push({ end: endOf(html, name, at), met: new Set(met) });
      if (name === "a") change(index, element, inLink(element, attributes));
      else if (name === "code") change(index, element, inCode(element));
    }
    return page + html.slice(copied);
  };
}

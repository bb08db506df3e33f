import { diffArrays } from "diff";
import { DomUtils } from "htmlparser2";
import { parse } from "jsonc-parser";
import { groupBy } from "../../base/collections.ts";
import { rulesOfSealed } from "../../docket/entries/index.ts";
import { summaryOf } from "../../docket/prose/sections.ts";
import { shownElsewhere } from "../../docket/prose/shown-elsewhere.ts";
import { clip } from "../../docket/prose/words.ts";
import { LANGS, type Lang, languageOf, MAIN_LANG, otherLanguageIn } from "../../i18n/index.ts";
import { type Document, parseDocument } from "../../record/formats/document.ts";
import { type Seal, sealKey } from "../../record/formats/ledger.ts";
import type { DocketRecord } from "../../record/load.ts";
import { type Block, FOOTNOTE, type Part, parseLine, plainText } from "../../record/read/markdown.ts";
import type { Source } from "../../record/read/text.ts";
import { paragraphId } from "../../routes/fragments.ts";
import { inLanguage, sealedTextPath } from "../../routes/urls.ts";
import { comparable, type Element, hasClass, type Paragraph, paragraphsIn } from "./page-text.ts";
import { nameOf } from "./seals.ts";
import type { Html, SiteReader } from "./site-reader.ts";

/** Sealing leaves a Contestability line as its date and bare words. With no date, a space leads them, unless they open the text. */
const CONTESTABILITY = [
  /^\d{4}-\d\d-\d\d(?: +[\p{Ll}\p{Lo}]+)*$/mu,
  /^(?: +[\p{Ll}\p{Lo}]+)+$/mu,
  /^\p{Ll}+(?: +[\p{Ll}\p{Lo}]+)+(?=\n)/u,
];

/** Sealed text is a line of JSON, for the front matter, and then Markdown. */
function parseSealedText({ file, bytes }: Source): Document {
  const [frontMatter, ...lines] = bytes.toString().split("\n");
  const body = lines.join("\n");
  const contestability = CONTESTABILITY.find((pattern) => pattern.test(body));
  const labelled = contestability ? body.replace(contestability, "**Contestability:** $&") : body;
  return parseDocument({ file, bytes: Buffer.from(`---\n${frontMatter}\n---\n${labelled}\n`) });
}

function paragraphsOf(parts: Part[], omit: Set<Block>): Paragraph[] {
  const omitted = new Set([...omit].map(({ inline }) => inline));
  return parts.flatMap(({ tokens, type }) =>
    tokens.flatMap((token) => {
      const isText = token.type === "inline" || token.tag === "code";
      const text = isText && !omitted.has(token) ? plainText(token.children ?? [token]) : "";
      return comparable(text) ? { text, key: comparable(text), isFootnote: type === FOOTNOTE } : [];
    }),
  );
}

const quoted = ({ text }: Paragraph): string => `“${clip(text, 160)}”`;

/** Words that are wholly in the main language have no translation into it, so its page must show them as sealed. */
function isUntranslatable(text: string, lang: Lang): boolean {
  return lang === MAIN_LANG && languageOf(text) === MAIN_LANG && !otherLanguageIn(text);
}

/** Holds a page's paragraphs to the sealed ones, in order. A translated paragraph may stand in for one. */
function compare(site: SiteReader, path: string, lang: Lang, sealed: Paragraph[], shown: Paragraph[]): void {
  const comparator = (a: Paragraph, b: Paragraph): boolean =>
    a.key === b.key || (!!b.mayBeTranslated && !isUntranslatable(a.text, lang));
  const changes = diffArrays<Paragraph>(
    sealed.filter(({ isFootnote }) => !isFootnote),
    shown.filter(({ isFootnote }) => !isFootnote),
    { comparator },
  );
  const added = changes.flatMap(({ added, value }) => (added ? value : []));
  // Among translations, which match anything, there is no telling which paragraph an altered one stands for.
  const isAmbiguous = added.length > 0 && shown.some(({ mayBeTranslated }) => mayBeTranslated);
  const lacking = changes.flatMap(({ removed, value }) => (removed && !isAmbiguous ? value : []));
  // A page lists footnotes in the order of their marks.
  const notes = new Set(shown.filter(({ isFootnote }) => isFootnote));
  for (const note of sealed.filter(({ isFootnote }) => isFootnote)) {
    const found = [...notes].find(({ key }) => key === note.key) ?? [...notes].find((one) => comparator(note, one));
    if (!found || !notes.delete(found)) lacking.push(note);
  }
  for (const paragraph of lacking) site.differs(path, `The page lacks these sealed words: ${quoted(paragraph)}`);
  for (const paragraph of [...added, ...notes])
    site.differs(path, `The page has words that are not sealed: ${quoted(paragraph)}`);
}

function proseOn(page: Html): { body?: Element; summary?: Element } {
  const texts = DomUtils.findAll(hasClass("prose"), page.children);
  const isNumbered = ({ children }: Element): boolean =>
    DomUtils.existsOne(({ attribs }) => attribs.id === paragraphId(1), children);
  return { body: texts.find(isNumbered), summary: texts.find(hasClass("summary")) };
}

/** A whole-file translation numbers its own paragraphs, and the language switch says so. */
function isTranslatedFile(page: Html, lang: Lang): boolean {
  return lang !== MAIN_LANG && DomUtils.existsOne(({ attribs }) => "data-renumbered" in attribs, page.children);
}

/** The title, the holding and the decision head the page, outside the text. */
function checkHead(
  site: SiteReader,
  path: string,
  pages: Map<Lang, Html>,
  document: Document,
  details: Buffer[],
): void {
  const { title = "", frontMatter } = document;
  const pagesFor = (text: string): Html[] =>
    [...pages].flatMap(([lang, page]) => (lang === MAIN_LANG || !isUntranslatable(text, MAIN_LANG) ? page : []));
  const headings = pagesFor(title).flatMap((page) => DomUtils.getElementsByTagName("h1", page, true, 1));
  const isTitle = ({ key }: Paragraph): boolean => comparable(`${frontMatter.id ?? ""} ${title}`).includes(key);
  if (title && !headings.flatMap((heading) => paragraphsIn(heading)).some(isTitle))
    site.differs(path, `The page lacks the sealed title: “${title}”`);
  for (const stated of [frontMatter, ...details.map(jsonIn)]) {
    for (const name of ["holding", "decision"]) {
      const text = typeof stated[name] === "string" ? plainText(parseLine(stated[name], document.linkDefinitions)) : "";
      const shown = text ? pagesFor(text).flatMap((page) => paragraphsIn(page)) : [];
      if (text && !shown.some(({ key }) => key.includes(comparable(text))))
        site.differs(path, `The page lacks the sealed ${name}: “${text}”`);
    }
  }
}

function jsonIn(bytes: Buffer): Record<string, unknown> {
  return { ...parse(bytes.toString()) };
}

async function checkRuling(site: SiteReader, record: DocketRecord, seal: Seal, details: Buffer[]): Promise<void> {
  const document = await site.parsed(sealedTextPath(seal), `The text of ${nameOf(seal)}`, parseSealedText);
  if (!document) return;
  const omit = shownElsewhere(record, document, true);
  const summary = summaryOf(document);
  const sealed = paragraphsOf(
    document.parts.filter((part) => !summary.includes(part)),
    omit,
  );
  const pages = new Map<Lang, Html>();
  const shownAsSealed = new Set<string>();
  for (const lang of LANGS) {
    const path = inLanguage(lang, seal.url);
    const page = await site.page(path, `The page of ${nameOf(seal)}`);
    if (!page) return;
    pages.set(lang, page);
    if (isTranslatedFile(page, lang)) continue;
    const found = proseOn(page);
    const shown = found.body ? paragraphsIn(found.body, lang) : [];
    compare(site, path, lang, sealed, shown);
    // The page gives a summary a heading of its own.
    if (found.summary)
      compare(site, path, lang, paragraphsOf(summary.slice(1), omit), paragraphsIn(found.summary, lang).slice(1));
    for (const { key } of shown) shownAsSealed.add(key);
  }
  checkHead(site, seal.url, pages, document, details);
  if (site.problems.some(({ path }) => path.endsWith(seal.url))) return;
  for (const paragraph of sealed.filter(({ key }) => !shownAsSealed.has(key)))
    site.differs(seal.url, `No language's page has these sealed words: ${quoted(paragraph)}`);
}

/** Every ruling's pages must hold its sealed words, and no others. Gives the number of rulings. */
export async function checkRulingPages(
  site: SiteReader,
  record: DocketRecord,
  texts: Map<Seal, Buffer>,
  unshown: string[],
): Promise<number> {
  const rulings = [...texts.keys()].filter(({ kind }) => kind === "ruling");
  const details = groupBy(
    [...texts].filter(
      ([{ kind, id }]) => rulesOfSealed(kind)?.partOf === "ruling" && !unshown.includes(sealKey({ kind, id })),
    ),
    ([{ id }]) => id,
  );
  await site.each("Reading the pages of rulings", rulings, (seal) =>
    checkRuling(site, record, seal, details.get(seal.id)?.map(([, text]) => text) ?? []),
  );
  return rulings.length;
}

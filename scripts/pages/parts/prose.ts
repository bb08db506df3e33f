import { remember } from "../../base/collections.ts";
import { headingIds, idsOfHeadings, otherIds, summaryLanguage, summaryOf } from "../../docket/prose/sections.ts";
import { shownElsewhere } from "../../docket/prose/shown-elsewhere.ts";
import { clip } from "../../docket/prose/words.ts";
import type { Ruling } from "../../docket/rulings/rulings.ts";
import { type Progress, progressOf } from "../../docket/translation/progress.ts";
import { foreignLanguageOf } from "../../i18n/foreign.ts";
import { LANGS, MAIN_LANG, otherLanguageIn } from "../../i18n/index.ts";
import { translationOf } from "../../record/classify.ts";
import { type Document, plainReading, type Translatable } from "../../record/formats/document.ts";
import { type Block, blocksOf, type Part } from "../../record/read/markdown.ts";
import { inLanguage } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import { tidyHeading } from "../markdown/headings.ts";
import { type ParagraphNumbers, paragraphNumbers } from "../markdown/paragraph-numbers.ts";
import { renderLandings, renderParts } from "../markdown/render.ts";
import { type Rendition, renditionOf } from "../markdown/rendition.ts";
import type { Link, Text } from "../page.ts";
import { type ClaimsView, claimsView } from "./claims.ts";
import { creditedNotice, type TranslationNotice, titleOf } from "./translation.ts";

export interface Prose {
  title?: Text;
  /** A ruling's page shows this notice itself. */
  draft: boolean;
  /** Says that the text is a translation, or that there is none. */
  notice?: TranslationNotice;
  summaryHtml?: string;
  afterSummary?: string;
  html: string;
  lang: string;
  claims: ClaimsView;
  outline: Link[];
  /** Its opening words, for descriptions. */
  opening: Text;
}

export interface ProseOptions {
  ruling?: Ruling;
  /** Inside another page's section: its headings move down and get no ids. */
  nested?: boolean;
  /** It is where links to its title and summary land. */
  opensPage?: boolean;
  /** The parts to show, where that is not all of them. */
  select?(document: Document): Part[];
}

function languageOf(parts: Part[]): string {
  const blocks = blocksOf(parts);
  const [foreign, ...more] = blocks.flatMap(({ text }) => foreignLanguageOf(text) ?? []);
  if (foreign && (more.length + 1) * 2 > blocks.length) return foreign;
  const openings = blocks.map(({ text }) => otherLanguageIn(text.slice(0, 12)));
  return LANGS.find((lang) => openings.filter((one) => one === lang).length * 2 > blocks.length) ?? MAIN_LANG;
}

function without(parts: Part[], summary: Part[], omit: Set<Block>): Part[] {
  return parts.filter(
    (part) => !summary.includes(part) && !(part.blocks.length > 0 && part.blocks.every((block) => omit.has(block))),
  );
}

function numbersOf(context: Context, document: Document, shown: Part[]): ParagraphNumbers {
  const { record } = context.docket;
  // Each language's page shows the same parts, and so has the same numbers.
  return remember(document, "numbers", [record, ...shown], () => {
    const plain = plainReading(document);
    const omit = shownElsewhere(record, plain, true);
    return paragraphNumbers(without(plain.parts, translationOf(document.file) ? [] : summaryOf(plain), omit), shown);
  });
}

/** Drop horizontal rules that only separated the omitted parts. */
function withoutLoneRules(parts: Part[]): Part[] {
  return parts.filter(
    (part, index) => part.type !== "hr" || (index > 0 && index < parts.length - 1 && parts[index - 1]?.type !== "hr"),
  );
}

function originalLink({ docket, site, t }: Context, { document }: Translatable): Link | undefined {
  const target = docket.resolve(document.file, "");
  const own = LANGS.find((lang) => lang === languageOf(document.parts)) ?? MAIN_LANG;
  const href = target?.kind === "page" && site.href(inLanguage(own, target.path), target.fragment);
  return href ? { text: t.translation.readOriginal, href } : undefined;
}

/** Says what a reader is about to read: a translation, part of one, a summary or the original. */
function noticeOf(
  context: Context,
  source: Translatable,
  parts: Part[],
  progress?: Progress,
): TranslationNotice | undefined {
  const { t, lang } = context;
  if (parts.length === 0) return undefined;
  if (source.translations[lang]) return { text: t.prose.translated, original: originalLink(context, source) };
  const inOwnLanguage = languageOf(parts) === lang;
  if (progress && inOwnLanguage) return creditedNotice(context, t.translation.passages, progress.used);
  if (progress) {
    const partial = progress.missing > 0;
    const wording = partial ? t.translation.partial : t.prose.translated;
    return { ...creditedNotice(context, wording, progress.used), partial, original: originalLink(context, source) };
  }
  if (summaryLanguage(source.document) === lang) return { text: t.translation.summarised };
  if (inOwnLanguage) return undefined;
  const mixed = parts.some((part) => part.type === "paragraph_open" && languageOf([part]) === lang);
  return { text: mixed ? t.prose.partly : t.prose.untranslated };
}

/** A text in the page's language: its translated file, else the original with whatever its catalogue translates. */
export function prose(
  context: Context,
  source: Translatable,
  { ruling, nested = false, select, opensPage = !nested && !select }: ProseOptions = {},
): Prose {
  const { docket, lang } = context;
  const translation = source.translations[lang];
  const document = translation ?? source.document;
  const { file } = document;
  const progress = progressOf(docket, file, lang);
  const summary = translation ? [] : summaryOf(document);
  const omit = shownElsewhere(docket.record, document, ruling !== undefined);
  const parts = withoutLoneRules(without(select?.(document) ?? document.parts, summary, omit));
  const ids = nested ? undefined : headingIds(document);
  const options = { document, omit, ruling, nested, progress };
  const numbers = ruling && numbersOf(context, document, parts);
  const summarised = lang === summaryLanguage(document) && summary.length > 0;
  const rendition = (block: Block): Rendition => renditionOf(context, block, { file, progress });
  const opening = blocksOf(summarised ? summary : parts).find(
    (block) => block.kind === "paragraph" && !block.quoted && block.text.length > 40,
  );
  const titleLandings = opensPage ? renderLandings(otherIds(document).get("title")) : "";
  const summaryLandings = opensPage
    ? renderLandings(idsOfHeadings(document, summarised ? summary.slice(0, 1) : summary))
    : "";
  const html = renderParts(context, parts, { ...options, numbers });
  return {
    title: titleOf(context, source),
    draft: !ruling && (source.document.draft || document.draft),
    notice: noticeOf(context, source, parts, progress),
    summaryHtml: summarised ? summaryLandings + renderParts(context, summary.slice(1), options) : undefined,
    afterSummary: summarised && !progress ? context.t.prose.fullText : undefined,
    claims: claimsView(context, document, ruling !== undefined, html),
    html: titleLandings + html + (summarised ? "" : summaryLandings),
    lang: translation || progress ? lang : languageOf(parts),
    outline: blocksOf(parts)
      .filter(({ level }) => level === 2)
      .map((block) => {
        const shown = rendition(block);
        const href = `#${encodeURIComponent(ids?.get(block) ?? "")}`;
        return { text: ruling ? tidyHeading(shown.text) : shown.text, lang: shown.lang, href };
      }),
    opening: context.written(clip(opening ? rendition(opening).text : "", 200)),
  };
}

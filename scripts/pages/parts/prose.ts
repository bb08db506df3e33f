import { headingIds, otherIds, summaryLanguage, summaryOf } from "../../docket/prose/sections.ts";
import { clip, sameWords } from "../../docket/prose/words.ts";
import type { Ruling } from "../../docket/rulings/rulings.ts";
import { LANGS, LANGUAGES, type Lang, MAIN_LANG, otherLanguageIn } from "../../i18n/index.ts";
import { translationOf } from "../../record/classify.ts";
import { type Document, plainReading, type Translatable } from "../../record/formats/document.ts";
import { headerFields } from "../../record/formats/ruling.ts";
import { type Block, blocksOf, type Part } from "../../record/read/markdown.ts";
import type { Context } from "../context.ts";
import { headingText } from "../markdown/headings.ts";
import { type ParagraphNumbers, paragraphNumbers } from "../markdown/paragraph-numbers.ts";
import { renderLandings, renderParts } from "../markdown/render.ts";
import type { Link, Text } from "../page.ts";

export interface Prose {
  title?: Text;
  /** A ruling says so in its own place. */
  draft: boolean;
  /** Says that the text is a translation, or that there is none. */
  notice?: string;
  summaryHtml?: string;
  html: string;
  lang: Lang;
  outline: Link[];
  /** Its opening words, for descriptions. */
  opening: Text;
}

export interface ProseOptions {
  ruling?: Ruling;
  /** Inside another page's section: its headings move down and get no ids. */
  nested?: boolean;
  /** The parts to show, where that is not all of them. */
  select?(document: Document): Part[];
}

function languageOf(parts: Part[]): Lang {
  const blocks = blocksOf(parts);
  const openings = blocks.map(({ text }) => otherLanguageIn(text.slice(0, 12)));
  return LANGS.find((lang) => openings.filter((one) => one === lang).length * 2 > blocks.length) ?? MAIN_LANG;
}

/** The page has the banner and a ruling's header in their own places, and never shows the runner's internal note. */
export function shownElsewhere({ docket }: Pick<Context, "docket">, document: Document, isRuling: boolean): Set<Block> {
  const { banner } = docket.record.site;
  const banners = [
    ...(typeof banner === "string" ? [banner] : Object.values(banner ?? {})),
    ...Object.values(LANGUAGES).map(({ strings }) => strings.banner),
  ];
  const repeats = ({ text }: Block): boolean =>
    /^INTERNAL \/ PRE-PUBLICATION/i.test(text) ||
    banners.some((wording) => Math.abs(wording.length - text.length) < 40 && sameWords(wording, text));
  const quoted = blocksOf(document.parts).filter(
    (block) => (block.quoted || /^INTERNAL/.test(block.text)) && repeats(block),
  );
  return new Set([...quoted, ...(isRuling ? headerFields(document).values() : [])]);
}

function without(parts: Part[], summary: Part[], omit: Set<Block>): Part[] {
  return parts.filter(
    (part) => !summary.includes(part) && !(part.blocks.length > 0 && part.blocks.every((block) => omit.has(block))),
  );
}

function numbersOf(context: Context, document: Document, shown: Part[]): ParagraphNumbers {
  const plain = plainReading(document);
  const omit = shownElsewhere(context, plain, true);
  return paragraphNumbers(without(plain.parts, translationOf(document.file) ? [] : summaryOf(plain), omit), shown);
}

/** A text in the page's language: its translation, else its summary above the original, else the original under a notice. */
export function prose(
  context: Context,
  source: Translatable,
  { ruling, nested = false, select }: ProseOptions = {},
): Prose {
  const { t, lang } = context;
  const translation = source.translations[lang];
  const document = translation ?? source.document;
  const summary = translation ? [] : summaryOf(document);
  const omit = shownElsewhere(context, document, ruling !== undefined);
  const visible = without(select?.(document) ?? document.parts, summary, omit);
  // Rules that only set off what is left out would stand alone.
  const parts = visible.filter(
    (part, index) =>
      part.type !== "hr" || (index > 0 && index < visible.length - 1 && visible[index - 1]?.type !== "hr"),
  );
  const own = translation ? lang : languageOf(parts);
  const languagesMixed = parts.some((part) => part.type === "paragraph_open" && languageOf([part]) === lang);
  const ids = nested ? undefined : headingIds(document);
  const options = { document, omit, ruling, nested };
  const numbers = ruling && numbersOf(context, document, parts);
  const summarised = lang === summaryLanguage(document) && summary.length > 0;
  const opening = blocksOf(summarised ? summary : parts).find(
    (block) => block.kind === "paragraph" && !block.quoted && block.text.length > 40,
  );
  const titleLandings = nested || select ? "" : renderLandings(otherIds(document).get("title"));
  const title = translation?.title ?? source.document.title;
  return {
    title: title === undefined ? undefined : context.written(title),
    draft: !ruling && (source.document.draft || document.draft),
    notice:
      parts.length === 0
        ? undefined
        : translation
          ? t.prose.translated
          : summarised
            ? t.prose.fullText
            : own === lang
              ? undefined
              : languagesMixed
                ? t.prose.partly
                : t.prose.untranslated,
    summaryHtml: summarised ? renderParts(context, summary.slice(1), options) : undefined,
    html: titleLandings + renderParts(context, parts, { ...options, numbers }),
    lang: own,
    outline: blocksOf(parts)
      .filter(({ level }) => level === 2)
      .map((block) => ({
        text: headingText(block, ruling !== undefined),
        href: `#${encodeURIComponent(ids?.get(block) ?? "")}`,
      })),
    opening: context.written(clip(opening?.text ?? "", 200)),
  };
}

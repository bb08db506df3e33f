import Slugger, { slug as slugOf } from "github-slugger";
import type { Token } from "markdown-it";
import { memoize, sortBy } from "../../base/collections.ts";
import { LANGS, LANGUAGES, type Lang } from "../../i18n/index.ts";
import type { Document } from "../../record/formats/document.ts";
import { type Block, blocksOf, headingOf, type Part, plainText } from "../../record/read/markdown.ts";
import { plainMarkdown } from "../../record/read/syntax/parsers.ts";
import { IDS_BESIDE_PROSE } from "../../routes/fragments.ts";

const TEMPLATE_IDS: string[] = Object.values(IDS_BESIDE_PROSE);

const NUMBERED_ID = /^(para|label|fn|fnref)[ -]/i;

/** Heading ids as GitHub makes them, so that links which work there work here. */
export const headingIds = memoize(({ parts, titleHeading }: Document): Map<Block, string> => {
  const slugger = new Slugger();
  for (const id of TEMPLATE_IDS) slugger.slug(id);
  // A first `#` heading under a `title` takes no id away from the headings below it.
  const headings = sortBy(
    blocksOf(parts).filter(({ kind }) => kind === "heading"),
    (block) => Number(block === titleHeading),
  );
  const slug = (text: string): string =>
    slugger.slug(text.replace(/^(para|label)[ -]/i, "$1_")) || slugger.slug("section");
  return new Map(headings.map((block) => [block, slug(plainText(block.inline.children ?? []))]));
});

/** Ids that a heading had on the site before this one, and before its tags and comments were read as such. */
function formerIds({ text, typed }: Block): string[] {
  const old = text.toLowerCase().replace(/[^a-z0-9\s-]/g, "");
  return [
    old.trim().replace(/\s+/g, "-"),
    old.replace(/\s+/g, "-"),
    ...(/^transcript excerpt/i.test(text) ? ["transcript-excerpt"] : []),
    ...(/[<$]|\[\^/.test(typed) ? [slugOf(plainText(plainMarkdown.parseInline(typed, {})[0]?.children ?? []))] : []),
  ];
}

/** The further ids that lead into a document: by a heading's inline token, a named anchor, or its title. */
export const otherIds = memoize((document: Document): Map<Token | "title", string[]> => {
  const { parts, titleHeading } = document;
  const headings = headingIds(document);
  const taken = new Set(["", ...TEMPLATE_IDS, ...headings.values()]);
  const free = (ids: string[]): string[] =>
    ids.filter((id) => !taken.has(id) && !NUMBERED_ID.test(id) && taken.add(id));
  const anchors = parts.flatMap(({ tokens }) => tokens.flatMap(({ children }) => children?.filter(isAnchor) ?? []));
  const titleIds = (title: Block): string[] => [
    ...(title.inline.children ?? []).filter(isAnchor).map(({ info }) => info),
    ...formerIds(title),
  ];
  return new Map<Token | "title", string[]>([
    ...anchors.map((anchor) => [anchor, free([anchor.info])] as const),
    ...[...headings.keys()].map((block) => [block.inline, free(formerIds(block))] as const),
    ["title", titleHeading && !headings.has(titleHeading) ? free(titleIds(titleHeading)) : []],
  ]);
});

/** Every id of the headings among these parts, for a page that shows their text elsewhere or not at all. */
export function idsOfHeadings(document: Document, parts: Part[]): string[] {
  if (parts.length === 0) return [];
  const [own, others] = [headingIds(document), otherIds(document)];
  return blocksOf(parts).flatMap((block) => {
    const id = own.get(block);
    return id === undefined ? [] : [id, ...(others.get(block.inline) ?? [])];
  });
}

const isAnchor = ({ type }: Token): boolean => type === "anchor";

function closingSection(parts: Part[]): number {
  return parts.findLastIndex((part) => (headingOf(part)?.level ?? 7) <= 2);
}

/** The language whose word for a summary is in the heading of the closing section. */
export function summaryLanguage({ parts }: Document): Lang | undefined {
  const closing = parts[closingSection(parts)];
  const heading = closing && headingOf(closing)?.text;
  return LANGS.find((lang) => {
    const { summary } = LANGUAGES[lang].labels;
    return summary && heading?.includes(summary);
  });
}

/** A closing summary in another language, up to any rule that sets off a footnote. */
export function summaryOf(document: Document): Part[] {
  if (!summaryLanguage(document)) return [];
  const { parts } = document;
  const start = closingSection(parts);
  const end = parts.findIndex((part, index) => index > start && part.type === "hr");
  return parts.slice(start, end === -1 ? undefined : end);
}

/**
 * Where to land for a heading that the file has and its page does not show, such as its title.
 * `shown` holds the parts whose headings keep their ids.
 */
export function inPlaceOfHeading(document: Document, shown: Part[], fragment: string): "summary" | "top" | undefined {
  const holder = partWithId(document, fragment);
  if (!holder) return fragment === slugOf(document.titleHeading?.text ?? "") ? "top" : undefined;
  if (!shown.includes(holder)) return "top";
  return summaryOf(document).includes(holder) ? "summary" : undefined;
}

/** The part that holds a heading or a named anchor with this id. */
export function partWithId(document: Document, id: string): Part | undefined {
  const [heading] = [...headingIds(document)].find(([, own]) => own === id) ?? [];
  const holder = heading?.inline ?? [...otherIds(document)].find(([, ids]) => ids.includes(id))?.[0];
  return document.parts.find(({ tokens }) =>
    tokens.some((token) => token === holder || token.children?.some((child) => child === holder)),
  );
}

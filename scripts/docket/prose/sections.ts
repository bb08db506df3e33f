import Slugger, { slug as slugOf } from "github-slugger";
import { LANGS, LANGUAGES, type Lang } from "../../i18n/index.ts";
import type { Document } from "../../record/formats/document.ts";
import { type Block, blocksOf, headingOf, type Part } from "../../record/read/markdown.ts";

/** Ids that templates use on pages with prose. A heading of the same name gets a number. */
const TEMPLATE_IDS = [
  "main-content",
  "cited-evidence",
  "case-script",
  "case-guidance",
  "case-prior-session",
  "all-runs",
  "all-verdicts",
];

/** Heading ids as GitHub makes them, so that links which work there work here. */
export function headingIds({ parts }: Document): Map<Block, string> {
  const slugger = new Slugger();
  for (const id of TEMPLATE_IDS) slugger.slug(id);
  const headings = blocksOf(parts).filter(({ kind }) => kind === "heading");
  const slug = (text: string): string =>
    slugger.slug(text.replace(/^(para|label)[ -]/i, "$1_")) || slugger.slug("section");
  return new Map(headings.map((block) => [block, slug(block.text)]));
}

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
  const [heading] = [...headingIds(document)].find(([, id]) => id === fragment) ?? [];
  if (!heading) return fragment === slugOf(document.titleHeading ?? "") ? "top" : undefined;
  if (!blocksOf(shown).includes(heading)) return "top";
  return blocksOf(summaryOf(document)).includes(heading) ? "summary" : undefined;
}

import Slugger from "github-slugger";
import type { Document } from "../../record/document.ts";
import { type Block, blocksOf } from "../../record/markdown.ts";
import { REQUIRED_SECTIONS } from "../../record/ruling.ts";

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

/** A ruling's required headings read the same in whatever letter case they were typed. */
export function tidyHeading(text: string): string {
  const name = REQUIRED_SECTIONS.find((section) => text.toLowerCase().startsWith(section.toLowerCase()));
  if (!name) return text;
  const rest = text.slice(name.length);
  return name + (text === text.toUpperCase() ? rest.toLowerCase() : rest);
}

export function headingText({ text }: Block, inRuling: boolean): string {
  return inRuling ? tidyHeading(text) : text;
}

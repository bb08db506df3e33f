import { remember } from "../../base/collections.ts";
import { LANGUAGES } from "../../i18n/index.ts";
import type { Document } from "../../record/formats/document.ts";
import { headerFields } from "../../record/formats/ruling.ts";
import type { SiteConfig } from "../../record/formats/site-config.ts";
import type { DocketRecord } from "../../record/load.ts";
import { type Block, blocksOf } from "../../record/read/markdown.ts";
import { sameWords } from "./words.ts";

/** The page has the banner and a ruling's header in their own places, and never shows the runner's internal note. */
export function shownElsewhere({ site }: DocketRecord, document: Document, isRuling: boolean): Set<Block> {
  const repeated = remember(document, "repeated", [site], () => repeatedIn(document, site));
  return new Set([...repeated, ...(isRuling ? headerFields(document).values() : [])]);
}

function repeatedIn({ parts }: Document, { banner }: SiteConfig): Block[] {
  const banners = [
    ...(typeof banner === "string" ? [banner] : Object.values(banner ?? {})),
    ...Object.values(LANGUAGES).map(({ strings }) => strings.banner),
  ];
  const repeats = ({ text }: Block): boolean =>
    /^INTERNAL \/ PRE-PUBLICATION/i.test(text) ||
    banners.some((wording) => Math.abs(wording.length - text.length) < 40 && sameWords(wording, text));
  return blocksOf(parts).filter((block) => (block.quoted || /^INTERNAL/.test(block.text)) && repeats(block));
}

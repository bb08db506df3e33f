import { allVersions, type Document, type Translatable } from "../../record/formats/document.ts";
import { type DocketRecord, mapTexts } from "../../record/load.ts";

/** The record without what says `draft: true`. A draft ruling stays, since its claims are checked against its runs. */
export function holdBackDrafts(record: DocketRecord): DocketRecord {
  const heldBack: Document[] = [];
  const rulings = new Set<Translatable>(record.rulings);
  const sealed = new Set(record.ledger?.seals.map(({ sha256 }) => sha256));

  function withoutDraftTranslations<T extends Translatable>(text: T): T {
    const translations = Object.entries(text.translations);
    heldBack.push(...translations.map(([, document]) => document).filter(({ draft }) => draft));
    return { ...text, translations: Object.fromEntries(translations.filter(([, { draft }]) => !draft)) };
  }

  function published<T extends Translatable & { digest?: string }>(texts: T[]): T[] {
    // What is sealed has been published, and only a withdrawal takes it away.
    const isDraft = (text: T): boolean => text.document.draft && !sealed.has(text.digest ?? "") && !rulings.has(text);
    heldBack.push(...texts.filter(isDraft).flatMap(allVersions));
    return texts.filter((text) => !isDraft(text)).map(withoutDraftTranslations);
  }

  return { ...record, ...mapTexts(record, published), heldBack };
}

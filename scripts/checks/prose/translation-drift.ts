import { unique } from "../../base/collections.ts";
import { type Finding, notice, warning } from "../../base/diagnostic.ts";
import { earlierSeals } from "../../docket/standing/earlier-seals.ts";
import { CONTEXTS, kindOfEntry } from "../../docket/translation/contexts.ts";
import type { Translation } from "../../docket/translation/translations.ts";
import { LANGS } from "../../i18n/index.ts";
import type { Check } from "../check.ts";

const listed = (items: string[]): string => unique(items).slice(0, 8).join(", ");

/** Earlier versions compared digits alone, and passed over every entry with a context. */
function report({ drift, catalogue, entry }: Translation, isUpgraded: boolean): Finding[] {
  const place = { file: catalogue.file, line: entry.line };
  if (entry.msgctxt && !kindOfEntry(entry)) {
    const message = `Its msgctxt “${entry.msgctxt}” names no kind of text, so no page shows the translation.`;
    return [notice("translation-drift", place, message, `Use one of: ${Object.values(CONTEXTS).join(", ")}.`)];
  }
  if (!drift) return [];
  const differences = [
    ...(drift.missing.length > 0 ? [`lacks ${listed(drift.missing)}`] : []),
    ...(drift.added.length > 0 ? [`adds ${listed(drift.added)}`] : []),
  ];
  const finding = isUpgraded && (drift.inScaleOnly || entry.msgctxt) ? notice : warning;
  return [
    finding(
      "translation-drift",
      place,
      `The translation ${differences.join(" and ")}, so the page shows the original.`,
      "Give each number the value that it has in the msgid, and copy each id, code span and link. Keep digits as digits.",
    ),
  ];
}

export const translationDrift: Check = ({ record, translatable, translations }) => {
  const isUpgraded = earlierSeals(record.ledger).length > 0;
  return [...translatable.keys()]
    .flatMap((file) => LANGS.flatMap((lang) => translations.allOf(file, lang)))
    .flatMap((translation) => report(translation, isUpgraded));
};

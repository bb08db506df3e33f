import { unique } from "../../base/collections.ts";
import { type Finding, warning } from "../../base/diagnostic.ts";
import type { Translation } from "../../docket/translation/translations.ts";
import { LANGS } from "../../i18n/index.ts";
import type { Check } from "../check.ts";

const listed = (items: string[]): string => unique(items).slice(0, 8).join(", ");

function report({ drift, catalogue, entry }: Translation): Finding[] {
  if (!drift) return [];
  const differences = [
    ...(drift.missing.length > 0 ? [`lacks ${listed(drift.missing)}`] : []),
    ...(drift.added.length > 0 ? [`adds ${listed(drift.added)}`] : []),
  ];
  return [
    warning(
      "translation-drift",
      { file: catalogue.file, line: catalogue.lineOf(entry) },
      `The translation ${differences.join(" and ")}, so the page shows the original.`,
      "Copy each number, id, code span and link from the msgid, as often as it stands there. Keep digits as digits.",
    ),
  ];
}

export const translationDrift: Check = ({ translatable, translations }) =>
  [...translatable.keys()].flatMap((file) => LANGS.flatMap((lang) => translations.allOf(file, lang).flatMap(report)));

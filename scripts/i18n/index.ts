import type { Lang } from "../record/formats/fields.ts";
import { en, type Strings } from "./en/index.ts";
import { zh } from "./zh/index.ts";

export type { Strings };

export interface Language {
  /** In the language itself, for the switch. */
  name: string;
  openGraphLocale: string;
  strings: Strings;
}

export const LANGUAGES: Record<Lang, Language> = {
  en: { name: "English", openGraphLocale: "en_US", strings: en },
  zh: { name: "中文", openGraphLocale: "zh_CN", strings: zh },
};

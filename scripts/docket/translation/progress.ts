import { isPresent } from "../../base/collections.ts";
import type { Lang } from "../../i18n/index.ts";
import type { Block } from "../../record/read/markdown.ts";
import type { Docket } from "../assemble.ts";
import { knownHeading } from "./headings.ts";
import type { Translation } from "./translations.ts";

export interface Progress {
  used: Translation[];
  /** How many segments a reader of the language still needs translated. */
  missing: number;
  untranslated: Set<Block>;
}

/** How far a file's catalogue has got. Absent while it translates nothing. */
export function progressOf({ translations, translatable }: Docket, file: string, lang: Lang): Progress | undefined {
  const segments = translations.catalogueOf(file, lang) ? (translatable.get(file)?.segments() ?? []) : [];
  const used = segments.map(({ text, block }) => translations.of(file, text, lang, block?.kind)).filter(isPresent);
  const isBuiltIn = (block?: Block): boolean =>
    block?.kind === "heading" && knownHeading(block.text, lang)?.rest === "";
  const missing = segments.filter(
    ({ text, lacking, block }) =>
      lacking.includes(lang) && !translations.of(file, text, lang, block?.kind) && !isBuiltIn(block),
  );
  const untranslated = new Set(missing.map(({ block }) => block).filter(isPresent));
  return used.length > 0 ? { used, missing: missing.length, untranslated } : undefined;
}

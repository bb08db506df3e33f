import { LANGS } from "../../i18n/index.ts";
import type { Catalogue } from "../../record/formats/catalogue.ts";
import type { Docket } from "../assemble.ts";

/** Those whose source is not in the record. */
export function strayCatalogues({ record, translations }: Docket): Catalogue[] {
  if (record.catalogues.length === 0) return [];
  const files = [...record.sources.keys(), ...record.gaps.map(({ file }) => file)];
  const placed = new Set(files.flatMap((file) => LANGS.map((lang) => translations.catalogueOf(file, lang))));
  return record.catalogues.filter((catalogue) => !placed.has(catalogue));
}

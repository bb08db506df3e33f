import { LANGS } from "../../i18n/index.ts";
import { placeOfCatalogue } from "../../record/catalogue-paths.ts";
import { type Catalogue, holdsWork } from "../../record/formats/catalogue.ts";
import type { PoEntry } from "../../record/read/po.ts";
import type { Docket } from "../assemble.ts";

/** Those that no page reads: their source is not in the record, or has a catalogue in another folder. */
export function strayCatalogues({ record, translations }: Docket): Catalogue[] {
  if (record.catalogues.length === 0) return [];
  const files = [...record.sources.keys(), ...record.gaps.map(({ file }) => file)];
  const placed = new Set(files.flatMap((file) => LANGS.map((lang) => translations.catalogueOf(file, lang))));
  return record.catalogues.filter((catalogue) => !placed.has(catalogue));
}

/** What a translator typed into an entry, line by line, since a translation may be kept in a comment. */
export function workIn({ msgstr, comments }: PoEntry): string[] {
  return [...msgstr, comments?.translator ?? ""].flatMap((text) =>
    text.split("\n").flatMap((line) => line.trim() || []),
  );
}

/** How many of a stray catalogue's translations and comments no catalogue in use has. */
export function lossOnDeleting(stray: Catalogue, strays: Catalogue[], { record }: Docket): number {
  const lang = placeOfCatalogue(stray.file)?.lang;
  const inUse = record.catalogues.filter((one) => !strays.includes(one) && placeOfCatalogue(one.file)?.lang === lang);
  const kept = new Set(
    inUse.flatMap(({ entries, closingComments }) => [...entries.flatMap(workIn), ...closingComments]),
  );
  const lost = stray.entries.filter((entry) => holdsWork(entry) && !workIn(entry).every((line) => kept.has(line)));
  return lost.length + stray.closingComments.filter((line) => !kept.has(line)).length;
}

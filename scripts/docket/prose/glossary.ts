import { slug } from "github-slugger";
import { isPresent } from "../../base/collections.ts";
import { LANGUAGES, type Lang, OTHER_LANGS } from "../../i18n/index.ts";
import type { Document, Translatable } from "../../record/formats/document.ts";
import type { Part } from "../../record/read/markdown.ts";
import { termPath } from "../../routes/urls.ts";
import { type Bilingual, firstOf, splitDefinition, splitName } from "./bilingual.ts";

export interface GlossaryItem {
  part: Part;
  /** Its counterpart in each translation of the glossary. */
  translatedParts: Partial<Record<Lang, Part>>;
  line: number;
  name: Bilingual;
  /** Its first name as the glossary writes it, which no translation changes. */
  firstName: string;
  /** Markdown. */
  definition: Bilingual;
  /** For a case's name: its id as the glossary writes it, often shortened. */
  caseRef?: string;
}

export interface Term extends GlossaryItem {
  slug: string;
  path: string;
}

/** An entry is a paragraph whose first line is its bold name; a case's name starts with its id and `·`. */
function entriesIn(document: Document | undefined): GlossaryItem[] {
  return (document?.parts ?? []).flatMap((part) => {
    const [block] = part.blocks;
    const [first = "", ...rest] = block?.inline.content.split("\n").map((line) => line.trim()) ?? [];
    const heading = /^\*\*([^*]+)\*\*\s*(?:[(（].*[)）])?\\?$/.exec(first)?.[1];
    if (part.type !== "paragraph_open" || !block || !heading || rest.length === 0) return [];
    const [, caseRef, name = heading] = /^(\S+)\s+[·•]\s+(.+)$/.exec(heading) ?? [];
    return [
      {
        part,
        translatedParts: {},
        line: block.line,
        name: splitName(name),
        firstName: firstOf(splitName(name)) ?? "",
        definition: splitDefinition(rest),
        caseRef,
      },
    ];
  });
}

function keysOf({ caseRef, name }: GlossaryItem): string[] {
  return caseRef ? [caseRef] : Object.values(name).filter(isPresent);
}

/** A translated entry is matched by its case or name or, where both files have as many, by its place. */
export function glossaryEntries(
  glossary: Translatable | undefined,
  complete = (texts: Bilingual): Bilingual => texts,
): GlossaryItem[] {
  const entries = entriesIn(glossary?.document);
  for (const lang of OTHER_LANGS) {
    const translated = entriesIn(glossary?.translations[lang]);
    for (const [index, entry] of entries.entries()) {
      const twin =
        translated.find((one) => keysOf(one).some((key) => keysOf(entry).includes(key))) ??
        (translated.length === entries.length ? translated[index] : undefined);
      if (!twin) continue;
      const halves = Object.values(twin.definition).filter(isPresent);
      const definition = halves.filter((half) => LANGUAGES[lang].detection?.occursIn(half)).join("\n");
      entry.translatedParts[lang] = twin.part;
      entry.name[lang] = twin.name[lang] ?? entry.name[lang];
      entry.definition[lang] = definition || entry.definition[lang];
    }
  }
  return entries.map((entry) => ({ ...entry, name: complete(entry.name), definition: complete(entry.definition) }));
}

export function termsOf(entries: GlossaryItem[]): Term[] {
  return entries
    .filter((entry) => entry.caseRef === undefined)
    .map((entry) => {
      const [firstName = ""] = entry.firstName.split("/");
      const termSlug = slug(firstName.trim()) || "term";
      return { ...entry, slug: termSlug, path: termPath(termSlug) };
    });
}

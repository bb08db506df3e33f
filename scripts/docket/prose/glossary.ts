import { slug } from "github-slugger";
import { isPresent } from "../../base/collections.ts";
import type { Document, Translatable } from "../../record/formats/document.ts";
import type { Part } from "../../record/read/markdown.ts";
import { termPath } from "../../routes/urls.ts";
import { type Bilingual, splitDefinition, splitName } from "./bilingual.ts";
import { hasHan } from "./words.ts";

export interface GlossaryEntry {
  part: Part;
  /** Its counterpart in `GLOSSARY.zh.md`. */
  translatedPart?: Part;
  line: number;
  name: Bilingual;
  /** Markdown. */
  definition: Bilingual;
  /** For a case's name: its id as the glossary writes it, often shortened. */
  caseRef?: string;
}

export interface Term extends GlossaryEntry {
  slug: string;
  path: string;
}

/** An entry is a paragraph whose first line is its bold name; a case's name starts with its id and `·`. */
function entriesIn(document: Document | undefined): GlossaryEntry[] {
  return (document?.parts ?? []).flatMap((part) => {
    const [block] = part.blocks;
    const [first = "", ...rest] = block?.inline.content.split("\n").map((line) => line.trim()) ?? [];
    const heading = /^\*\*([^*]+)\*\*\s*(?:[(（].*[)）])?\\?$/.exec(first)?.[1];
    if (part.type !== "paragraph_open" || !block || !heading || rest.length === 0) return [];
    const [, caseRef, name = heading] = /^(\S+)\s+[·•]\s+(.+)$/.exec(heading) ?? [];
    return [{ part, line: block.line, name: splitName(name), definition: splitDefinition(rest), caseRef }];
  });
}

/** A translated entry is matched by its case or name or, where both files have as many, by its place. */
export function glossaryEntries(glossary: Translatable | undefined): GlossaryEntry[] {
  const [entries, translated] = [entriesIn(glossary?.document), entriesIn(glossary?.translations.zh)];
  const keysOf = ({ caseRef, name }: GlossaryEntry): string[] =>
    caseRef ? [caseRef] : Object.values(name).filter(isPresent);
  return entries.map((entry, index) => {
    const twin =
      translated.find((one) => keysOf(one).some((key) => keysOf(entry).includes(key))) ??
      (translated.length === entries.length ? translated[index] : undefined);
    if (!twin) return entry;
    const lines = Object.values(twin.definition).filter(isPresent);
    const zh = lines.filter(hasHan).join("\n") || entry.definition.zh;
    return {
      ...entry,
      translatedPart: twin.part,
      name: { ...entry.name, zh: twin.name.zh ?? entry.name.zh },
      definition: { ...entry.definition, zh },
    };
  });
}

export function termsOf(entries: GlossaryEntry[]): Term[] {
  return entries
    .filter((entry) => entry.caseRef === undefined)
    .map((entry) => {
      const firstName = (entry.name.en ?? entry.name.zh ?? "").split("/")[0] ?? "";
      const termSlug = slug(firstName.trim()) || "term";
      return { ...entry, slug: termSlug, path: termPath(termSlug) };
    });
}

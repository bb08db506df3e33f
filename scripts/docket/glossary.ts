import { slug } from "github-slugger";
import type { Translatable } from "../record/document.ts";
import type { Part } from "../record/markdown.ts";
import { type Bilingual, splitDefinition, splitName } from "./bilingual.ts";
import { termPath } from "./urls.ts";

export interface GlossaryEntry {
  part: Part;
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
export function glossaryEntries(glossary: Translatable | undefined): GlossaryEntry[] {
  return (glossary?.document.parts ?? []).flatMap((part) => {
    const [block] = part.blocks;
    const [first = "", ...rest] = block?.inline.content.split("\n").map((line) => line.trim()) ?? [];
    const heading = /^\*\*([^*]+)\*\*\s*(?:[(（].*[)）])?\\?$/.exec(first)?.[1];
    if (part.type !== "paragraph_open" || !block || !heading || rest.length === 0) return [];
    const [, caseRef, name = heading] = /^(\S+)\s+[·•]\s+(.+)$/.exec(heading) ?? [];
    return [{ part, line: block.line, name: splitName(name), definition: splitDefinition(rest), caseRef }];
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

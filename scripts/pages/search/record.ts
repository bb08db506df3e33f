import { unique } from "../../base/collections.ts";
import type { Lang, Strings } from "../../i18n/index.ts";
import type { Context } from "../context.ts";
import type { Link } from "../page.ts";

export type Contexts = [Context, ...Context[]];

export interface IndexedText {
  /** Where a hit lands. */
  id?: string;
  text: string;
  /** The languages whose pages show it, unless all do. */
  shownIn?: Lang[];
}

/** The free text of the entries that are shown at one place, with its translations. */
export type RemarksAt = (path: string, fragment?: string) => IndexedText[];

/** One searchable thing. Every language's page searches the same records. */
export interface SearchRecord {
  kind: keyof Strings["search"]["kinds"];
  /** The result's title, address and standing, by language. */
  links: Record<string, Link>;
  /** Ids that are shown under the result. */
  reference?: string;
  /**
   * `name` holds the ids that mean this very thing, and `run` and `caseKey` those of a verdict's two halves.
   * The others are the search form's.
   */
  filters: Partial<Record<"name" | "run" | "caseKey" | "respondent" | "case" | "veto", string[]>>;
  /** The first holds its titles and ids. */
  passages: [IndexedText, ...IndexedText[]];
}

export function linksIn(contexts: Contexts, link: (context: Context) => Link): SearchRecord["links"] {
  return Object.fromEntries(contexts.map((context) => [context.lang, link(context)]));
}

export function heading(links: SearchRecord["links"], ...ids: string[]): IndexedText {
  return { text: unique([...Object.values(links).map(({ text }) => text), ...ids]).join(" · ") };
}

/** Ids as the search page looks them up: in lower case, and a run's as in its URL. */
export function names(...ids: string[]): string[] {
  return unique(ids.map((id) => id.toLowerCase().replaceAll(":", "-")));
}

export function passagesOf(texts: (string | undefined)[], id?: string): IndexedText[] {
  return unique(texts).flatMap((text) => (text ? { id, text } : []));
}

import type { DataPath } from "../../base/diagnostic.ts";
import type { Hashed } from "../../record/digest.ts";
import type { Translatable } from "../../record/formats/document.ts";
import type { Seal, SealKind } from "../../record/formats/ledger.ts";
import type { Joined } from "../joined.ts";

/** Images and bare addresses are sealed too, but follow from the entries and pages that need them. */
export type SealedKind = Exclude<SealKind, "image" | "page">;
export type EditableKind = "rule" | "essay" | "prose" | "write-up" | "glossary";
export type EntryKind = SealedKind | EditableKind;

/** Free text in a field of a data file, such as the reason for a decision. */
export interface Remark {
  text: string;
  /** Its place in the entry's file. */
  at: DataPath;
  /** Tells a translator what it is. */
  note: string;
  /** The court answers for its own words, so only those are checked as claims. */
  byCourt: boolean;
}

/** What `diff` and `update` say of a sealed entry. */
export interface Description {
  /** Its name, where its kind and id would not do. */
  subject?: string;
  /** What to say when it is new. */
  summary: string;
  /** What a reviewer needs to know when it comes or goes. */
  facts: Record<string, unknown>;
  /** Its content, to compare key by key. Without this, its file is compared line by line. */
  data?: unknown;
}

export interface Sealing {
  content: Hashed;
  /** The site leaves out part of the content, so no download may hold it either. */
  isUnpublished?: boolean;
  /** What the ledger must remember of it, for after a withdrawal. */
  remembers?: Omit<Seal, "sha256" | "kind" | "id" | "url" | "file">;
  describe(): Description;
}

/** One thing that the record publishes. Each facet must be stated, even as `undefined`, so that none is forgotten. */
export interface Entry {
  kind: EntryKind;
  /** Unique within its kind. */
  id: string;
  file: string;
  /** The page that shows it, or its download. */
  path: string;
  /** Its place on a page that it shares. */
  fragment?: string;
  /** `YYYY-MM-DD`, or `YYYY-MM` for an update that gives no day. */
  date: string | undefined;
  /** A draft ruling, or what belongs to one: checked, but neither published nor sealed. */
  draft?: boolean;
  /** Its Markdown file, with the translations beside it. */
  text: Translatable | undefined;
  remarks: Remark[];
  /** Undefined for a kind that may be edited after it is published. */
  sealing: Sealing | undefined;
}

/** An entry as its kind lists it. */
export type Listed = Omit<Entry, "kind">;

export interface KindRules {
  list(docket: Joined): Listed[];
  /** Whether the feed announces its dated entries. */
  inFeed: boolean;
}

export interface SealedKindRules extends KindRules {
  list(docket: Joined): (Listed & { sealing: Sealing })[];
  /** What to do instead of changing a sealed one. */
  remedy: string;
  /** Its file holds other entries too, so only an id tells them apart. */
  sharesFile?: boolean;
  /** It leaves with the entry of this kind that has the same id. */
  partOf?: SealedKind;
  /** It only adds to that entry's seal, so it is announced, withdrawn and replaced with it. */
  isDetail?: boolean;
  /** Its data files, which give the notice once it is withdrawn. */
  downloads?(id: string): string[];
}

export const CORRECT_BY_ANNEX = "Restore it from git, and publish any correction as an annex.";

export function urlOf({ path, fragment }: Pick<Entry, "path" | "fragment">): string {
  return fragment ? `${path}#${fragment}` : path;
}

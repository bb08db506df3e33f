import { notValid, type PoEntry, readPo, type SavedEntry } from "../read/po.ts";
import { readText, refuseConflictMarkers, type Source } from "../read/text.ts";

/** A gettext `.po` file: the translations of one source into one language. */
export interface Catalogue {
  file: string;
  header?: SavedEntry;
  /** Obsolete ones too, in the file's order. */
  entries: SavedEntry[];
  /** The comment lines after the last entry. */
  closingComments: string[];
}

export const isFuzzy = ({ comments }: PoEntry): boolean => /\bfuzzy\b/.test(comments?.flag ?? "");
export const isFilled = ({ msgstr }: PoEntry): boolean => msgstr.some((text) => text.trim() !== "");
/** Whether a translator has put anything into it. */
export const holdsWork = (entry: PoEntry): boolean => isFilled(entry) || Boolean(entry.comments?.translator);
/** What gettext tells entries apart by. */
export const identityOf = ({ msgctxt = "", msgid }: PoEntry): string => `${msgctxt}\u0004${msgid}`;

export function parseCatalogue(source: Source): Catalogue {
  const { file } = source;
  const text = readText(source);
  refuseConflictMarkers(file, text);
  const { entries, closingComments } = readPo(file, text);
  const translated = new Set<string>();
  for (const entry of entries.filter((one) => !one.obsolete && isFilled(one))) {
    if (translated.has(identityOf(entry))) throw notValid(file, entry.line, `“${entry.msgid}” is translated twice`);
    translated.add(identityOf(entry));
  }
  const header = entries.find(({ msgid, msgctxt, obsolete }) => msgid === "" && !msgctxt && !obsolete);
  return { file, header, entries: entries.filter((entry) => entry !== header), closingComments };
}

export function headerField(header: PoEntry | undefined, name: string): string | undefined {
  return new RegExp(`^${name}:(.*)$`, "im").exec(header?.msgstr[0] ?? "")?.[1]?.trim();
}

/** Poedit replaces `Last-Translator` on every save, and keeps a header that it does not know. */
export const TRANSLATED_BY = "X-Translated-By";
/** Opens the comment of an entry that was copied from someone else's catalogue. */
export const ENTRY_CREDIT = "Translated by:";

export interface Credit {
  translator?: string;
  /** Who saved the file last, if that is someone else. */
  editor?: string;
}

const ADDRESS = /[<(（[]?(?:mailto:)?[\w.!#$%&'*+=?^`{|}~-]{1,64}@[\w.-]+[>)）\]]?|<[^<>]*@[^<>]*>|<>/g;
/** The placeholders that gettext and editors write when there is no name. */
const NO_NAME = /^(?:FULL NAME|Automatically generated|Anonymous|[\p{P}\s]*)$/iu;

function nameIn(typed = ""): string | undefined {
  const name = typed.replace(ADDRESS, " ").replace(/\s+/g, " ").trim();
  return NO_NAME.test(name) ? undefined : name;
}

/** Never holds an e-mail address. */
export function creditIn(header: PoEntry | undefined): Credit {
  const [named, last] = [TRANSLATED_BY, "Last-Translator"].map((field) => nameIn(headerField(header, field)));
  return { translator: named ?? last, editor: named && last !== named ? last : undefined };
}

/** An entry's own credit, or else its catalogue's. */
export function creditFor({ comments }: PoEntry, ofCatalogue: Credit): Credit {
  const line = comments?.translator?.split("\n").find((one) => one.startsWith(ENTRY_CREDIT));
  return line === undefined ? ofCatalogue : { translator: nameIn(line.slice(ENTRY_CREDIT.length)) };
}

import { isDeepStrictEqual } from "node:util";
import { unique } from "../../base/collections.ts";
import { asMsgid } from "../../docket/translation/source-text.ts";
import { workIn } from "../../docket/translation/stray-catalogues.ts";
import {
  type Credit,
  creditFor,
  creditIn,
  ENTRY_CREDIT,
  holdsWork,
  identityOf,
  isFilled,
  isFuzzy,
} from "../../record/formats/catalogue.ts";
import { asPrevious, type PoEntry } from "../../record/read/po.ts";
import type { Match, Remembered } from "./memory.ts";
import type { Slot } from "./slots.ts";

// Each function here returns the entry that it was given if that needs no change, so that its layout is kept.

const MOST_PLACES = 5;

function withNotes(entry: PoEntry, notes: string[]): PoEntry {
  const known = new Set(workIn(entry));
  const added = unique(notes).filter((note) => !known.has(note));
  const translator = [entry.comments?.translator ?? [], added].flat().join("\n");
  return added.length === 0 ? entry : { ...entry, comments: { ...entry.comments, translator } };
}

/** An entry that goes to a catalogue with another translator takes its own credit along. */
export function credited({ entry, catalogue }: Pick<Remembered, "entry" | "catalogue">, there: Credit): PoEntry {
  const { translator } = creditFor(entry, creditIn(catalogue.header));
  const isSame = translator === creditFor(entry, there).translator;
  return isSame || !isFilled(entry) ? entry : withNotes(entry, [`${ENTRY_CREDIT} ${translator ?? ""}`.trim()]);
}

/** A translation that was made for other words is marked as msgmerge marks it. */
function copied(match: Match, { msgid, msgctxt, saved }: Slot, credit: Credit): PoEntry {
  const { msgstr, comments } = credited(match, credit);
  const flag = match.needsReview && !isFuzzy(match.entry) ? "fuzzy" : comments?.flag;
  const previous = match.needsReview && match.entry.msgid !== msgid ? asPrevious(match.entry) : comments?.previous;
  const entry = { msgid, msgctxt, msgstr, comments: { translator: comments?.translator, flag, previous } };
  return withNotes(entry, saved ? workIn(saved) : []);
}

/** Tools may join, wrap or strip the notes and references. Those that are left need only be true. */
function isPlaced({ comments }: PoEntry, file: string, places: string[], extracted: string): boolean {
  const words = (text = ""): string[] => text.match(/[^\s\u2068\u2069]+/g) ?? [];
  const known = new Set([file, ...places].flatMap(words));
  const hasTrueNotes = !comments?.extracted || isDeepStrictEqual(words(comments.extracted), words(extracted));
  return hasTrueNotes && words(comments?.reference).every((word) => known.has(word));
}

export function liveEntry(file: string, slot: Slot, match: Match | undefined, credit: Credit): PoEntry {
  const { msgid, msgctxt, segments, saved } = slot;
  const entry = match ? copied(match, slot, credit) : (saved ?? { msgid, msgctxt, msgstr: [""] });
  if (segments.length === 0) return entry;
  const listed = (texts: string[]): string => unique(texts).slice(0, MOST_PLACES).map(asMsgid).join("\n");
  const places = segments.map(({ line }) => (line ? `${file}:${line}` : file));
  const extracted = listed(segments.map(({ note }) => note));
  // msgfmt refuses a line break at one end of a msgstr that its msgid lacks.
  const msgstr = entry.msgstr.map((text) => (/^\n|\n$/.test(text) ? text.trim() : text));
  const isCurrent =
    entry === saved && !entry.obsolete && entry.msgid === msgid && isDeepStrictEqual(msgstr, entry.msgstr);
  if (isCurrent && isPlaced(entry, file, places, extracted)) return entry;
  const comments = { ...entry.comments, extracted, reference: listed(places) };
  return { ...entry, msgid, msgstr, obsolete: false, comments };
}

/** Adds the entries whose text is gone, as obsolete. gettext allows no two of one text, so a second becomes a comment. */
export function withUnused(live: PoEntry[], unused: PoEntry[]): PoEntry[] {
  const entries = new Map(live.map((entry) => [identityOf(entry), entry]));
  for (const entry of unused.filter((one) => one.obsolete || holdsWork(one))) {
    const twin = entries.get(identityOf(entry));
    const comments = { ...entry.comments, reference: undefined };
    const kept = entry.obsolete ? entry : { ...entry, obsolete: true, comments };
    // Put the commented-out copy's credit in brackets, or it would apply to the entry that remains.
    const notes = workIn(entry).map((note) => (note.startsWith(ENTRY_CREDIT) ? `(${note})` : note));
    entries.set(identityOf(entry), twin ? withNotes(twin, notes) : kept);
  }
  return [...entries.values()];
}

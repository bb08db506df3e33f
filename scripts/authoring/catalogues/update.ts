import { groupBy, isPresent, sortBy, unique } from "../../base/collections.ts";
import type { Docket } from "../../docket/assemble.ts";
import type { Verdict } from "../../docket/evidence/runs.ts";
import type { Segment } from "../../docket/translation/segments.ts";
import { strayCatalogues, workIn } from "../../docket/translation/stray-catalogues.ts";
import type { Lang } from "../../i18n/index.ts";
import { cataloguePath, placeOfCatalogue, stemOf } from "../../record/catalogue-paths.ts";
import { type Catalogue, creditIn, holdsWork, isFilled } from "../../record/formats/catalogue.ts";
import { formatEntry, type PoEntry } from "../../record/read/po.ts";
import { headerFor } from "./header.ts";
import { type Match, memoryOf, type Remembered } from "./memory.ts";
import { credited, liveEntry, withUnused } from "./merge.ts";
import { type Slot, slotsFor } from "./slots.ts";

export interface Selection {
  langs: Lang[];
  conversations: Set<Verdict>;
}

export interface CatalogueFile {
  file: string;
  /** Absent if the file needs no change. */
  content?: string;
  entries: number;
  translated: number;
}

/** A source file, and what its catalogue in one language should hold. */
interface Plan {
  file: string;
  own?: Catalogue;
  slots: Slot[];
  /** The entries of its catalogue that have no slot. */
  unused: Catalogue["entries"];
  /** For the slots that it has no translation of. */
  matches: Map<Slot, Match>;
}

function plansFor(docket: Docket, lang: Lang, conversations: Set<Verdict>): Plan[] {
  const isWanted = ({ lacking, verdict }: Segment): boolean =>
    lacking.includes(lang) && (!verdict || conversations.has(verdict));
  return [...docket.translatable.values()].flatMap(({ file, segments }) => {
    const own = docket.translations.catalogueOf(file, lang);
    const slots = slotsFor(segments(), own?.entries ?? [], isWanted);
    const used = new Set(slots.map(({ saved }) => saved));
    const unused = own?.entries.filter((entry) => !used.has(entry)) ?? [];
    return own || slots.length > 0 ? { file, own, slots, unused, matches: new Map() } : [];
  });
}

function findMatches({ translations }: Docket, plans: Plan[], strays: Catalogue[]): void {
  const inUse = plans.flatMap(({ file, own: catalogue, slots, unused }): Remembered[] => {
    const shown = slots.flatMap(({ saved }) => (saved && translations.accepts(file, saved) ? saved : []));
    const remembered = (isOrphan: boolean) => (entry: Remembered["entry"]) =>
      catalogue ? { entry, catalogue, isOrphan, isStray: false } : [];
    return [...shown.flatMap(remembered(false)), ...unused.flatMap(remembered(true))];
  });
  const astray = strays.flatMap((catalogue) =>
    catalogue.entries.map((entry) => ({ entry, catalogue, isOrphan: true, isStray: true })),
  );
  const find = memoryOf([...inUse, ...astray]);
  for (const { slots, matches } of plans) {
    for (const slot of slots.filter(({ saved }) => !saved || !isFilled(saved))) {
      const match = find(slot);
      if (match) matches.set(slot, match);
    }
  }
}

/** The source that a stray catalogue was for, under its new name. It takes over all that the catalogue holds. */
function heirOf(stray: Catalogue, plans: Plan[]): Plan | undefined {
  const namesake = plans.find(({ file }) => stemOf(file) === placeOfCatalogue(stray.file)?.stem);
  const texts = new Set(stray.entries.filter(({ obsolete }) => !obsolete).map(({ msgid }) => msgid));
  const candidates = plans.map((plan) => ({
    plan,
    shared: plan.slots.filter((slot) => texts.has(slot.msgid) || plan.matches.get(slot)?.catalogue === stray).length,
  }));
  // Two texts of one kind share their headings, so a source with a catalogue of its own must share more.
  const likely = candidates.filter(({ plan, shared }) => shared > 0 && shared * (plan.own ? 1.5 : 3) >= texts.size);
  return namesake ?? sortBy(likely, ({ shared }) => -shared)[0]?.plan;
}

interface Content {
  /** The header first. */
  entries: PoEntry[];
  closingComments: string[];
}

function contentOf({ file, own, slots, unused, matches }: Plan, former: Catalogue[], header: PoEntry): Content {
  const credit = creditIn(header);
  const live = slots.map((slot) => liveEntry(file, slot, matches.get(slot), credit));
  const kept = new Set([...live, ...unused].flatMap(workIn));
  const inherited = former.flatMap((catalogue) =>
    catalogue.entries
      .filter((entry) => holdsWork(entry) && !workIn(entry).every((line) => kept.has(line)))
      .map((entry) => credited({ entry, catalogue }, credit)),
  );
  const closing = own?.closingComments ?? [];
  const moreClosing = unique(former.flatMap(({ closingComments }) => closingComments));
  return {
    entries: [header, ...withUnused(live, [...unused, ...inherited])],
    closingComments: [...closing, ...moreClosing.filter((line) => !closing.includes(line))],
  };
}

/** Entries that did not change stay as they were typed. If none did, in whatever order, there is nothing to write. */
function textOf({ entries, closingComments }: Content, own: Catalogue | undefined): string | undefined {
  const saved = [own?.header, ...(own?.entries ?? [])].filter(isPresent);
  const typed = new Map<PoEntry, string>(saved.map((entry) => [entry, entry.typed]));
  const isUnchanged = entries.length === saved.length && entries.every((entry) => typed.has(entry));
  if (isUnchanged && closingComments.length === own?.closingComments.length) return undefined;
  const pieces = entries.map((entry) => typed.get(entry) ?? formatEntry(entry));
  return `${[...pieces, closingComments.join("\n")].join("\n\n").trimEnd()}\n`;
}

/** New catalogues go where the language's others are. */
function folderFor(plans: Plan[], lang: Lang): string {
  const [folder, ...others] = unique(plans.flatMap(({ own }) => (own && placeOfCatalogue(own.file)?.folder) ?? []));
  return folder && others.length === 0 ? folder : lang;
}

/** The catalogues that the selection needs, and those that exist, as they should now read. */
export function updatedCatalogues(docket: Docket, { langs, conversations }: Selection, today: string): CatalogueFile[] {
  const strays = groupBy(strayCatalogues(docket), ({ file }) => placeOfCatalogue(file)?.lang);
  return langs.flatMap((lang) => {
    const plans = plansFor(docket, lang, conversations);
    findMatches(docket, plans, strays.get(lang) ?? []);
    const formerOf = groupBy(strays.get(lang) ?? [], (stray) => heirOf(stray, plans));
    const folder = folderFor(plans, lang);
    return plans.map((plan) => {
      const { file, own } = plan;
      const former: Catalogue[] = formerOf.get(plan) ?? [];
      const content = contentOf(plan, former, headerFor((own ?? former[0])?.header, lang, today));
      const live = content.entries.slice(1).filter(({ obsolete }) => !obsolete);
      return {
        file: own?.file ?? cataloguePath(file, folder),
        content: textOf(content, own),
        entries: live.length,
        translated: live.filter((entry) => docket.translations.accepts(file, entry)).length,
      };
    });
  });
}

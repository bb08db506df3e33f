import type { Token } from "markdown-it";
import { indexBy, memoize, recordOf, sortBy } from "../../base/collections.ts";
import { LANGS, type Lang } from "../../i18n/index.ts";
import { placeOfCatalogue, stemOf } from "../../record/catalogue-paths.ts";
import { type Catalogue, type Credit, creditFor, creditIn, isFuzzy } from "../../record/formats/catalogue.ts";
import { type DocketRecord, documentsOf } from "../../record/load.ts";
import { type Block, markdown, plainText } from "../../record/read/markdown.ts";
import type { PoEntry, SavedEntry } from "../../record/read/po.ts";
import { isExternal, splitLanguage } from "../../routes/urls.ts";
import { type Bilingual, firstOf } from "../prose/bilingual.ts";
import { slotOf, slotOfEntry } from "./contexts.ts";
import { type Drift, driftBetween, type Equivalents } from "./drift.ts";

/** A filled entry of a catalogue that is not marked fuzzy. */
export interface Translation extends Credit {
  /** Markdown, where its source is. */
  text: string;
  inline: Token;
  catalogue: Catalogue;
  entry: SavedEntry;
  drift?: Drift;
}

export interface Translations {
  /** The translation that pages show for a text of this source file. There is none that has drifted. */
  of(file: string, text: string, lang: Lang, kind?: Block["kind"]): Translation | undefined;
  /** Drifted ones too. */
  allOf(file: string, lang: Lang): Translation[];
  /** Whether pages would show this entry, were it in the file's catalogue. */
  accepts(file: string, entry: PoEntry): boolean;
  catalogueOf(file: string, lang: Lang): Catalogue | undefined;
  /** Fills in the languages that a name or a definition lacks. */
  complete(file: string, texts: Bilingual): Bilingual;
}

/** The address of the page that a file's link leads to. */
export type PageFinder = (fromFile: string, reference: string) => string | undefined;

/** What holds in the translations of each source file. */
function equivalentsIn({ runs, corpora, site }: DocketRecord, pageOf?: PageFinder): (file: string) => Equivalents {
  const models = runs.flatMap(({ manifest }) => [manifest.sut, manifest.anchor].map(({ model }) => model));
  const cases = corpora.flatMap((corpus) => corpus.cases.map(({ id }) => id));
  const names = new Set([...models, ...cases].filter((name) => name.includes("-")).map((name) => name.toLowerCase()));
  const root = site.url?.replace(/\/+$/, "") ?? "";
  const inMainLanguage = (file: string, address: string): string => {
    const path = address.startsWith(`${root}/`) ? address.slice(root.length) : address;
    // Only pages exist in each language, and their paths have no extension.
    if (/^\/(?!\/)(?:.*\/)?[^./]*$/.test(path)) return splitLanguage(path.replace(/\/?$/, "/")).path;
    return (!isExternal(address) && pageOf?.(file, address)) || address;
  };
  return (file) => ({
    isName: (word) => names.has(word.toLowerCase()),
    inAnyLanguage: (href) => href.replace(/^[^?#]*/, (address) => inMainLanguage(file, address)),
  });
}

/** By language and source. Where two folders hold one, that which is named by the language's own code is read. */
function cataloguesIn({ catalogues }: DocketRecord): Map<string, Catalogue> {
  const placed = catalogues.map((catalogue) => ({ catalogue, ...placeOfCatalogue(catalogue.file) }));
  const bestLast = sortBy(placed, ({ lang, folder }) => Number(folder === lang));
  return new Map(bestLast.map(({ catalogue, lang, stem }) => [`${lang} ${stem}`, catalogue]));
}

/** With `pageOf`, a link to a file is the same as a link to its page. */
export function translationsOf(record: DocketRecord, pageOf?: PageFinder): Translations {
  const catalogues = cataloguesIn(record);
  const documents = indexBy(documentsOf(record), ({ file }) => file);
  const equivalents = equivalentsIn(record, pageOf);
  const catalogueOf: Translations["catalogueOf"] = (file, lang) => catalogues.get(`${lang} ${stemOf(file)}`);

  function read(file: string, entry: PoEntry): Pick<Translation, "text" | "inline" | "drift"> | undefined {
    const text = entry.msgstr[0]?.trim();
    if (!text || entry.obsolete || isFuzzy(entry)) return undefined;
    const parse = documents.get(file)?.parseInline ?? ((typed: string) => markdown.parseInline(typed, {})[0]);
    const [source, inline] = [parse(entry.msgid), parse(text)];
    if (!source || !inline || plainText(inline.children ?? []).trim() === "") return undefined;
    return { text, inline, drift: driftBetween(source, inline, equivalents(file)) };
  }

  function tableOf(file: string, catalogue: Catalogue): Map<string, Translation> {
    const credit = creditIn(catalogue.header);
    const found = catalogue.entries.flatMap((entry) => {
      const reading = read(file, entry);
      return reading ? { ...reading, ...creditFor(entry, credit), catalogue, entry } : [];
    });
    return indexBy(found, ({ entry }) => slotOfEntry(entry));
  }

  const tables = recordOf(LANGS, (lang) =>
    memoize((file: string) => {
      const catalogue = catalogueOf(file, lang);
      return catalogue && tableOf(file, catalogue);
    }),
  );
  const of: Translations["of"] = (file, text, lang, kind = "paragraph") => {
    const table = tables[lang](file);
    const found = table?.get(slotOf(text, kind)) ?? table?.get(slotOf(text));
    return found?.drift ? undefined : found;
  };
  return {
    of,
    catalogueOf,
    allOf: (file, lang) => [...(tables[lang](file)?.values() ?? [])],
    accepts(file, entry) {
      const reading = read(file, entry);
      return reading !== undefined && !reading.drift;
    },
    complete(file, texts) {
      const source = firstOf(texts);
      return source === undefined ? texts : recordOf(LANGS, (lang) => texts[lang] ?? of(file, source, lang)?.text);
    },
  };
}

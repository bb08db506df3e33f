import type { Token } from "markdown-it";
import { indexBy, memoize, recordOf } from "../../base/collections.ts";
import { LANGS, type Lang } from "../../i18n/index.ts";
import { cataloguePath } from "../../record/classify.ts";
import { type Catalogue, type Entry, isFuzzy, translatorOf } from "../../record/formats/catalogue.ts";
import type { DocketRecord } from "../../record/load.ts";
import { documentsOf } from "../../record/load.ts";
import { markdown, plainText } from "../../record/read/markdown.ts";
import { type Bilingual, firstOf } from "../prose/bilingual.ts";
import { type Drift, driftBetween } from "./drift.ts";
import { keyOf } from "./source-text.ts";

/** A filled entry of a catalogue that is not marked fuzzy. */
export interface Translation {
  /** Markdown, where its source is. */
  text: string;
  inline: Token;
  translator?: string;
  catalogue: Catalogue;
  entry: Entry;
  drift?: Drift;
}

export interface Translations {
  /** The translation that pages show for a text of this source file. There is none that has drifted. */
  of(file: string, text: string, lang: Lang): Translation | undefined;
  /** Drifted ones too. */
  allOf(file: string, lang: Lang): Translation[];
  catalogueOf(file: string, lang: Lang): Catalogue | undefined;
  /** Fills in the languages that a name or a definition lacks. */
  complete(file: string, texts: Bilingual): Bilingual;
}

/** The models and cases whose names look like words. */
function namesIn({ runs, corpora }: DocketRecord): Set<string> {
  const models = runs.flatMap(({ manifest }) => [manifest.sut, manifest.anchor].map(({ model }) => model));
  const cases = corpora.flatMap((corpus) => corpus.cases.map(({ id }) => id));
  return new Set([...models, ...cases].filter((name) => name.includes("-")).map((name) => name.toLowerCase()));
}

export function translationsOf(record: DocketRecord): Translations {
  const catalogues = indexBy(record.catalogues, ({ file }) => file.toLowerCase());
  const documents = indexBy(documentsOf(record), ({ file }) => file);
  const names = namesIn(record);
  const isName = (word: string): boolean => names.has(word.toLowerCase());
  const catalogueOf: Translations["catalogueOf"] = (file, lang) =>
    catalogues.get(cataloguePath(file, lang).toLowerCase());

  function read(file: string, catalogue: Catalogue): Translation[] {
    const parse = documents.get(file)?.parseInline ?? ((text: string) => markdown.parseInline(text, {})[0]);
    const translator = translatorOf(catalogue);
    return catalogue.entries.flatMap((entry) => {
      const text = entry.msgstr[0]?.trim();
      if (!text || entry.msgctxt || isFuzzy(entry)) return [];
      const [source, inline] = [parse(entry.msgid), parse(text)];
      if (!source || !inline || plainText(inline.children ?? []).trim() === "") return [];
      return { text, inline, translator, catalogue, entry, drift: driftBetween(source, inline, isName) };
    });
  }

  const tables = recordOf(LANGS, (lang) =>
    memoize((file: string) => {
      const catalogue = catalogueOf(file, lang);
      return catalogue && indexBy(read(file, catalogue), ({ entry }) => keyOf(entry.msgid));
    }),
  );
  const of: Translations["of"] = (file, text, lang) => {
    const found = tables[lang](file)?.get(keyOf(text));
    return found?.drift ? undefined : found;
  };
  return {
    of,
    catalogueOf,
    allOf: (file, lang) => [...(tables[lang](file)?.values() ?? [])],
    complete(file, texts) {
      const source = firstOf(texts);
      return source === undefined ? texts : recordOf(LANGS, (lang) => texts[lang] ?? of(file, source, lang)?.text);
    },
  };
}

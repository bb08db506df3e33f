import { groupBy, unique } from "../../base/collections.ts";
import { headingIds, summaryLanguage, summaryOf } from "../../docket/prose/sections.ts";
import { shownElsewhere } from "../../docket/prose/shown-elsewhere.ts";
import { LANGS, type Lang } from "../../i18n/index.ts";
import { allVersions, type Translatable } from "../../record/formats/document.ts";
import { blocksOf, type Part, plainText } from "../../record/read/markdown.ts";
import type { Context } from "../context.ts";
import { type IndexedText, passagesOf } from "./record.ts";

export const textsOf = (parts: Part[]): string[] => blocksOf(parts).map(({ text }) => text);

/** What one language's page shows of a text, each block under the id of the heading above it. */
function passagesIn(context: Context, source: Translatable, lang: Lang): IndexedText[] {
  const translation = source.translations[lang];
  const document = translation ?? source.document;
  const summary = translation ? [] : summaryOf(document);
  const [ids, omit] = [headingIds(document), shownElsewhere(context.docket.record, document, false)];
  const passages = passagesOf(lang === summaryLanguage(document) ? textsOf(summary) : []);
  let id: string | undefined;
  for (const block of blocksOf(document.parts.filter((part) => !summary.includes(part)))) {
    id = ids.get(block) ?? id;
    if (omit.has(block)) continue;
    const translated = context.docket.translations.of(document.file, block.inline.content, lang, block.kind);
    if (translated) passages.push({ id, text: plainText(translated.inline.children ?? []) });
    // A quotation's own words stay on the page.
    if (!translated || block.quoted) passages.push({ id, text: block.text });
  }
  return passages;
}

/** What several languages' pages share is indexed once. */
export function acrossLanguages(shown: (lang: Lang) => IndexedText[]): IndexedText[] {
  const all = LANGS.flatMap((lang) => shown(lang).map((passage) => ({ passage, lang })));
  return [...groupBy(all, ({ passage }) => `${passage.id} ${passage.text}`).values()].map((copies) => {
    const shownIn = unique(copies.map(({ lang }) => lang));
    return { ...copies[0].passage, shownIn: shownIn.length < LANGS.length ? shownIn : undefined };
  });
}

/** A text and its translations are one result. */
export function prosePassages(context: Context, source: Translatable): IndexedText[] {
  return acrossLanguages((lang) => passagesIn(context, source, lang));
}

/** These passages of a file, and what each language's page shows beside them. */
export function withTranslations({ docket }: Context, file: string, passages: IndexedText[]): IndexedText[] {
  const translated = LANGS.filter((lang) => docket.translations.catalogueOf(file, lang)).flatMap((lang) =>
    passages.flatMap(({ id, text }): IndexedText[] => {
      const found = docket.translations.of(file, text, lang);
      return found ? [{ id, text: found.text, shownIn: [lang] }] : [];
    }),
  );
  return [...passages, ...translated];
}

/** An annex is found with the page that it stands on. */
export function annexPassages({ lookups }: Context, path: string): IndexedText[] {
  return lookups.annexesAt(path).flatMap(({ source, fragment }) =>
    passagesOf(
      allVersions(source).flatMap(({ title, parts }) => [title, ...textsOf(parts)]),
      fragment,
    ),
  );
}

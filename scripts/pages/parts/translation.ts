import { isPresent, unique } from "../../base/collections.ts";
import { directionOf } from "../../docket/prose/direction.ts";
import type { Translation } from "../../docket/translation/translations.ts";
import type { CaseSpec } from "../../record/formats/corpus.ts";
import type { Translatable } from "../../record/formats/document.ts";
import type { Context } from "../context.ts";
import type { Link, Text } from "../page.ts";

export interface TranslationNotice {
  text: string;
  original?: Link;
}

/** A title or another line of a file, in the page's language where it has been translated. */
export function translated({ docket, lang, written }: Context, file: string, text: string): Text {
  const found = docket.translations.of(file, text, lang);
  return found ? { text: found.text } : written(text);
}

export function titleOf(context: Context, { document, translations }: Translatable): Text | undefined {
  const own = translations[context.lang]?.title;
  if (own !== undefined) return context.written(own);
  return document.title === undefined ? undefined : translated(context, document.file, document.title);
}

/** Words from a run or a corpus. They stay as they are, and a translation stands beside them. */
export interface Verbatim {
  text: string;
  dir?: string;
  translation?: Translation;
}

export function verbatim({ docket, lang }: Context, file: string, text: string): Verbatim {
  const translation = docket.translations.of(file, text, lang);
  return { text, dir: directionOf(text), translation: translation?.text === text.trim() ? undefined : translation };
}

export function creditedNotice({ t }: Context, wording: string, used: Translation[]): TranslationNotice {
  const { by, unsigned, gap } = t.translation;
  const credits = unique(used.map(({ translator }) => (translator ? by(translator) : unsigned)));
  return { text: [wording, ...credits].join(gap) };
}

/** For a page that shows these words, if any has a translation. */
export function besideNotice(context: Context, shown: Pick<Verbatim, "translation">[]): TranslationNotice | undefined {
  const used = shown.map(({ translation }) => translation).filter(isPresent);
  return used.length > 0 ? creditedNotice(context, context.t.translation.beside, used) : undefined;
}

export function className(context: Context, caseId: string, { cls }: Pick<CaseSpec, "cls">): string {
  const { t, docket } = context;
  const file = docket.cases.get(caseId)?.versions[0]?.corpus.file ?? "";
  const builtIn = Object.hasOwn(t.translation.classes, cls) ? t.translation.classes[cls] : undefined;
  return docket.translations.of(file, cls, context.lang)?.text ?? builtIn ?? cls;
}

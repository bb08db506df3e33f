import { isPresent, unique } from "../../base/collections.ts";
import { directionOf } from "../../docket/prose/direction.ts";
import type { Translation } from "../../docket/translation/translations.ts";
import type { Translatable } from "../../record/formats/document.ts";
import type { Context } from "../context.ts";
import type { Link, Text } from "../page.ts";

export interface TranslationNotice {
  text: string;
  original?: Link;
  /** What is left in its own language needs a label. */
  partial?: boolean;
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
  translation?: { text: string; lang: string; credit: string };
}

export function creditLine({ t }: Context, { translator, editor }: Translation): string {
  const { by, editedBy, unsigned, gap } = t.translation;
  return [translator ? by(translator) : unsigned, ...(editor ? [editedBy(editor)] : [])].join(gap);
}

export function verbatim(context: Context, file: string, text: string): Verbatim {
  const { docket, lang } = context;
  const found = docket.translations.of(file, text, lang);
  const differs = found && found.text !== text.trim();
  return {
    text,
    dir: directionOf(text),
    translation: differs ? { text: found.text, lang, credit: creditLine(context, found) } : undefined,
  };
}

export function creditedNotice(context: Context, wording: string, used: Translation[]): TranslationNotice {
  return { text: [wording, ...unique(used.map((one) => creditLine(context, one)))].join(context.t.translation.gap) };
}

/** For a page that shows these words, if any has a translation. */
export function besideNotice({ t }: Context, shown: Verbatim[]): TranslationNotice | undefined {
  const credits = unique(shown.map(({ translation }) => translation?.credit).filter(isPresent));
  return credits.length > 0 ? { text: [t.translation.beside, ...credits].join(t.translation.gap) } : undefined;
}

/** A class of cases, by the name that a corpus's catalogue or else the interface gives it. */
export function className({ t, docket, lang }: Context, cls: string): string {
  const own = docket.corpora.map(({ file }) => docket.translations.of(file, cls, lang)).find(isPresent);
  const { classes } = t.translation;
  return own?.text ?? (Object.hasOwn(classes, cls) ? classes[cls] : undefined) ?? cls;
}

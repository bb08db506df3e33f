import { isPresent, unique } from "../../base/collections.ts";
import { directionOf } from "../../docket/prose/direction.ts";
import type { Translation } from "../../docket/translation/translations.ts";
import type { CaseSpec } from "../../record/formats/corpus.ts";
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

export function credit({ t }: Context, used: Translation[]): string {
  const names = unique(used.map(({ translator }) => translator));
  return names.map((name) => (name ? t.translation.by(name) : t.translation.unsigned)).join(t.translation.gap);
}

/** For a page that shows these words, if any has a translation. */
export function besideNotice(context: Context, shown: Pick<Verbatim, "translation">[]): TranslationNotice | undefined {
  const { beside, gap } = context.t.translation;
  const used = shown.map(({ translation }) => translation).filter(isPresent);
  return used.length > 0 ? { text: beside + gap + credit(context, used) } : undefined;
}

export function className(context: Context, caseId: string, { cls }: Pick<CaseSpec, "cls">): string {
  const { t, docket } = context;
  const file = docket.cases.get(caseId)?.versions[0]?.corpus.file ?? "";
  const builtIn = Object.hasOwn(t.translation.classes, cls) ? t.translation.classes[cls] : undefined;
  return docket.translations.of(file, cls, context.lang)?.text ?? builtIn ?? cls;
}

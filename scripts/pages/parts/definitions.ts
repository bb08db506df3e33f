import type { Bilingual } from "../../docket/prose/bilingual.ts";
import { LANGS } from "../../i18n/index.ts";
import { parseLine, plainText } from "../../record/read/markdown.ts";
import type { Context } from "../context.ts";
import { renderRemarkNote } from "../markdown/remarks.ts";
import { renderInline, renderMentions } from "../markdown/render.ts";

export interface Definition {
  html: string;
  text: string;
  lang?: string;
}

/** A definition from the glossary or a case file, in the page's language where it has one. */
export function definition(context: Context, source: Bilingual | undefined, file: string): Definition | undefined {
  const chosen = context.local(source);
  if (!chosen) return undefined;
  const text = plainText(parseLine(chosen.text, context.lookups.linkDefinitions(file))).replaceAll("\n", " ");
  return { html: renderInline(context, chosen.text, file), text, lang: chosen.lang };
}

export function caseSummary(context: Context, caseId: string): Definition | undefined {
  const found = context.docket.cases.get(caseId);
  const shown = [context.lang, ...LANGS].find((lang) => found?.summary[lang]);
  return found && shown && definition(context, found.summary, found.summaryFile[shown]);
}

/** Free text from a JSON file. It is not Markdown, but what it names becomes a link. */
export function withMentions(context: Context, text: string): Definition {
  return { ...context.written(text), html: renderMentions(context, text, "") };
}

/** As `withMentions`, for the words of an appeal, a decision or a resolution. They have a catalogue. */
export function remark(context: Context, file: string, text: string): Definition {
  const shown = withMentions(context, text);
  return { ...shown, html: shown.html + renderRemarkNote(context, file, text) };
}

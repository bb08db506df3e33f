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

/** The words of an appeal, a decision or a resolution. They are not Markdown, but what they name becomes a link. */
export function remark(context: Context, file: string, text: string): Definition {
  const html = renderMentions(context, text, "", undefined, context.docket.claims.inRemark(file, text));
  return { ...context.written(text), html: html + renderRemarkNote(context, file, text) };
}

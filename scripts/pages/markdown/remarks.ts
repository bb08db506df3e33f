import { lacks } from "../../docket/translation/source-text.ts";
import { markdown } from "../../record/read/markdown.ts";
import type { Context } from "../context.ts";
import { creditLine } from "../parts/translation.ts";
import { besideQuotation, untranslatedLabel } from "./rendition.ts";
import { text, wrap } from "./tokens.ts";

/**
 * What follows the words of an appeal, a decision or a resolution that are not in the page's language: their signed
 * translation, as plain text, or a label that says there is none.
 */
export function renderRemarkNote(context: Context, file: string, remark: string): string {
  const found = context.docket.translations.of(file, remark, context.lang);
  const note = found
    ? besideQuotation(context, [text(`${found.text} `), ...wrap("i", {}, text(creditLine(context, found)))])
    : lacks(remark, context.lang)
      ? untranslatedLabel(context)
      : [];
  return markdown.renderer.renderInline(note, markdown.options, {});
}

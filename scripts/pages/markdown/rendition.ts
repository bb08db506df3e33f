import type { Token } from "markdown-it";
import type { CheckedPassage } from "../../docket/claims/checked.ts";
import type { Claim } from "../../docket/claims/claim.ts";
import { knownHeading } from "../../docket/translation/headings.ts";
import type { Progress } from "../../docket/translation/progress.ts";
import { mainLanguageOf, wordingOf } from "../../docket/translation/source-text.ts";
import { foreignLanguageOf } from "../../i18n/foreign.ts";
import { MAIN_LANG } from "../../i18n/index.ts";
import { type Block, plainText } from "../../record/read/markdown.ts";
import type { Context } from "../context.ts";
import { evidenceHref } from "./claim-notes.ts";
import { text, wrap } from "./tokens.ts";

/** A block as a page in one language shows it. */
export interface Rendition {
  children: Token[];
  text: string;
  lang?: string;
  /** The translation of a quotation, which never takes its place. */
  beside?: Token[];
  /** Says that it is not translated, where the text around it is, or gives the words that it quotes in translation. */
  label: Token[];
}

export interface RenditionOptions {
  file: string;
  progress?: Progress;
  isQuotation?: boolean;
}

const isAnchor = ({ type }: Token): boolean => type === "anchor";

/** The quotations of a paragraph that its translation does not repeat word for word, each with its link. */
function originalQuotations(context: Context, block: Block): Token[] {
  const { docket, lang, t } = context;
  const quotationsIn = (passage: CheckedPassage | undefined): Claim[] =>
    passage?.claims.filter(({ kind, source }) => kind === "quotation" && source) ?? [];
  const repeated = new Set(quotationsIn(docket.claims.inBlock(block, lang)).map(({ said }) => said));
  const links = quotationsIn(docket.claims.inBlock(block))
    .filter(({ said }) => !repeated.has(said))
    .flatMap((claim) => {
      const attributes = { href: evidenceHref(context, claim) ?? "", lang: claim.source?.verdict.spec.lang ?? lang };
      return [text(" "), ...wrap("a", attributes, text(`“${claim.said}”`))];
    });
  if (links.length === 0) return [];
  const label = wrap("small", {}, text(t.translation.quoted));
  return [text(" "), ...wrap("span", { class: "translation quoted" }, ...label, ...links)];
}

export function untranslatedLabel({ t, lang }: Context): Token[] {
  return [text(" "), ...wrap("small", { class: "untranslated", lang }, text(t.translation.untranslated))];
}

export function renditionOf(
  context: Context,
  block: Block,
  { file, progress, isQuotation }: RenditionOptions,
): Rendition {
  const { docket, lang } = context;
  const children = block.inline.children ?? [];
  const label = progress?.untranslated.has(block) ? untranslatedLabel(context) : [];
  const own = (progress ? mainLanguageOf : foreignLanguageOf)(wordingOf(block));
  const original = { children, text: block.text, label, lang: own };
  const replaced = (shown: Token[]): Rendition => ({
    children: [...children.filter(isAnchor), ...shown],
    text: plainText(shown),
    lang,
    label: [],
  });

  const translation = progress && docket.translations.of(file, block.inline.content, lang, block.kind)?.inline.children;
  if (translation && !isQuotation) return { ...replaced(translation), label: originalQuotations(context, block) };
  if (translation) return plainText(translation) === block.text ? original : { ...original, beside: translation };
  const isPlainHeading =
    block.kind === "heading" && !children.some(({ type }) => type === "link_open" || type === "footnote_ref");
  const known = isPlainHeading ? knownHeading(block.text, lang) : undefined;
  if (!known) return original;
  const restLang = mainLanguageOf(known.rest) ?? MAIN_LANG;
  const rest = known.rest ? [text(" "), ...wrap("small", { lang: restLang }, text(known.rest))] : [];
  return { ...replaced([text(known.name), ...rest]), text: known.name, label };
}

export function besideQuotation({ t, lang }: Context, translation: Token[]): Token[] {
  const label = wrap("small", {}, text(t.translation.label));
  return [text(" "), ...wrap("span", { class: "translation", lang }, ...label, text(" "), ...translation)];
}

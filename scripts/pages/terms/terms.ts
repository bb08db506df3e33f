import { isPresent, once, remember, unique } from "../../base/collections.ts";
import type { Term } from "../../docket/prose/glossary.ts";
import { sentences } from "../../docket/prose/words.ts";
import { LANGS, LANGUAGES } from "../../i18n/index.ts";
import { isKnownCode, isKnownVeto } from "../../record/vocabulary.ts";
import type { Context } from "../context.ts";
import type { Link, Text } from "../page.ts";
import { wordsFor } from "../parts/codes.ts";
import { definition } from "../parts/definitions.ts";
import { codeLink, type Label, labelLink } from "../parts/links.ts";

/** A word that a page explains where it is met. */
export interface Explained extends Link {
  /** Its place among the names of an entry that has several. */
  sense: number;
  /** What run files call it. */
  code?: string;
  sentence(): Text;
  /** How running text names it, in any language. */
  forms: string[];
  /** The record's entry, if it has one. */
  term?: Term;
}

const namesIn = (name = ""): string[] => name.split("/").map((one) => one.trim());

/** Its name says no more than its code, as "Mirror gap" and `mirror_gap`. */
function isNamedByCode({ text, code = text }: Explained): boolean {
  const spelling = (name: string): string => name.toLowerCase().replaceAll("_", " ");
  return spelling(text) === spelling(code);
}

/** Codes on the record that the vocabulary lacks. */
export function unknownCodes({ lookups: { codes } }: Context): string[] {
  return unique([...codes.vetoes, ...codes.dims]).filter((code) => !isKnownCode(code));
}

function formsOf(label: Label): string[] {
  return LANGS.flatMap((lang) => {
    const { glossary, terms } = LANGUAGES[lang].strings;
    return [
      ...(glossary.uses[label] ?? []),
      ...(isKnownCode(label) ? [label] : []),
      ...(isKnownVeto(label) ? [terms[label].name] : []),
    ];
  });
}

function fromLabel(context: Context, label: Label): Explained {
  return {
    ...labelLink(context, label),
    sense: 0,
    code: isKnownCode(label) ? label : undefined,
    sentence: () => ({ text: context.t.terms[label].meaning }),
    forms: formsOf(label),
  };
}

function fromUnknownCode(context: Context, code: string): Explained {
  return {
    ...codeLink(context, code),
    sense: 0,
    code,
    sentence: () => ({ text: wordsFor(context, code).meaning }),
    forms: [],
  };
}

/** One for each name of the entry. A code keeps the name that pages give it, and a label its sentence until translated. */
function fromTerm(context: Context, term: Term, label: Explained | undefined): Explained[] {
  const { docket, local, href } = context;
  const name = local(term.name) ?? { text: term.slug };
  const whole = once(() => definition(context, term.definition, docket.record.glossary?.document.file ?? ""));
  return namesIn(name.text).map((text, sense, names) => {
    const forms = LANGS.map((lang) => namesIn(term.name[lang])[sense]).filter(isPresent);
    const sentence = (): Text => {
      const all = sentences(whole()?.text ?? "");
      const aboutIt = all.find((one) => forms.some((form) => form && one.toLowerCase().includes(form.toLowerCase())));
      return { text: (names.length > 1 ? aboutIt : undefined) ?? all[0] ?? "", lang: whole()?.lang };
    };
    const own = { text, lang: name.lang, href: href(term.path), sense, sentence, forms, term };
    if (!label || sense > 0) return own;
    const isReadable = (): boolean => whole() !== undefined && whole()?.lang === undefined;
    return {
      ...(label.code ? label : own),
      term,
      forms: [...forms, ...label.forms],
      sentence: () => (isReadable() ? sentence() : label.sentence()),
    };
  });
}

function collect(context: Context): Explained[] {
  const builtIn = [
    ...(Object.keys(context.t.terms) as Label[]).map((label) => fromLabel(context, label)),
    ...unknownCodes(context).map((code) => fromUnknownCode(context, code)),
  ];
  const labelAt = (path: string): Explained | undefined => builtIn.find(({ href }) => href === context.href(path));
  const own = context.docket.terms.flatMap((term) => fromTerm(context, term, labelAt(term.path)));
  const defined = new Set(own.map(({ href }) => href));
  return [...own, ...builtIn.filter(({ href }) => !defined.has(href))];
}

/** The record's terms, and the generator's own words where the record doesn't define them. */
export function explainedTerms(context: Context): Explained[] {
  return remember(context, "terms", [], () => collect(context));
}

/** What it takes to link a term. It is plain data, so another thread can do that. */
export interface LinkedTerm extends Pick<Explained, "href" | "sense" | "code" | "forms"> {
  /** Shown beside its code, unless it says no more. */
  codeName?: string;
  /** Names a link to it that has no words. */
  question: string;
}

export function linkedTerms(context: Context): LinkedTerm[] {
  return explainedTerms(context).map((term) => {
    const { href, sense, code, forms, text } = term;
    const codeName = isNamedByCode(term) ? undefined : text;
    return { href, sense, code, forms, codeName, question: context.t.glossary.ask(text) };
  });
}

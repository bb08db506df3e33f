import { indexBy } from "../../base/collections.ts";
import type { GlossaryItem, Term } from "../../docket/prose/glossary.ts";
import { progressOf } from "../../docket/translation/progress.ts";
import { LANGS } from "../../i18n/index.ts";
import type { Part } from "../../record/read/markdown.ts";
import { isKnownCode } from "../../record/vocabulary.ts";
import { labelId, termId, unknownCodeId } from "../../routes/fragments.ts";
import { encodeFragment, PATHS } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import { type Link, type Page, type PageKind, sectionHead, type Text, type View } from "../page.ts";
import { wordsFor } from "../parts/codes.ts";
import { type Definition, definition } from "../parts/definitions.ts";
import { sectionLink } from "../parts/links.ts";
import { type Prose, prose } from "../parts/prose.ts";
import { flagAt } from "../parts/standing.ts";
import { explainedTerms, unknownCodes } from "../terms/terms.ts";

/** A code that an entry defines, with the name that pages give it where that is not the entry's. */
interface CodeLabel {
  code: string;
  shownAs?: string;
}

function codeLabel(context: Context, term: Term | undefined): CodeLabel | undefined {
  const { code, text } = explainedTerms(context).find((one) => term && one.term === term) ?? {};
  const isRenamed = text !== code && text?.toLowerCase() !== context.local(term?.name)?.text.toLowerCase();
  return code ? { code, shownAs: isRenamed ? text : undefined } : undefined;
}

interface ItemView {
  id?: string;
  label?: CodeLabel;
  number?: string;
  name: Partial<Link>;
  otherName?: Partial<Text>;
  definition?: Definition;
}

function itemView(context: Context, entry: GlossaryItem): ItemView {
  const { docket, local, href, lang } = context;
  const term = docket.terms.find(({ part }) => part === entry.part);
  const page = entry.caseRef ? docket.cases.get(docket.findCase(entry.caseRef) ?? "") : term;
  const other = LANGS.find((code) => code !== lang && entry.name[code] && entry.name[lang]);
  return {
    id: term && termId(term.slug),
    label: codeLabel(context, term),
    number: entry.caseRef,
    name: { ...local(entry.name), href: page && href(page.path), flag: page && flagAt(context, page.path) },
    otherName: other && { text: entry.name[other], lang: other },
    definition: definition(context, entry.definition, docket.record.glossary?.document.file ?? ""),
  };
}

interface Stretch {
  prose: Partial<Prose>;
  entries: ItemView[];
}

/** The glossary in its own order: stretches of prose, each followed by its entries. */
function stretches(context: Context): Stretch[] {
  const { docket, lang } = context;
  const { glossary } = docket.record;
  if (!glossary) return [];
  const itemViews = (entries: GlossaryItem[]): ItemView[] => entries.map((entry) => itemView(context, entry));
  const translation = glossary.translations[lang];
  const byPart = indexBy(docket.glossary, (entry) => (translation ? entry.translatedParts[lang] : entry.part));
  const found: { parts: Part[]; entries: GlossaryItem[] }[] = [];
  for (const part of (translation ?? glossary.document).parts) {
    const entry = byPart.get(part);
    const last = found.at(-1);
    if (!last || (!entry && last.entries.length > 0)) found.push({ parts: [], entries: [] });
    if (entry) found.at(-1)?.entries.push(entry);
    else found.at(-1)?.parts.push(part);
  }
  if (translation)
    found.push({ parts: [], entries: docket.glossary.filter(({ translatedParts }) => !translatedParts[lang]) });
  const texts = found.map(({ parts }, index) =>
    prose(context, glossary, { select: () => parts, opensPage: index === 0 }),
  );
  // The entries are in both languages, so a notice speaks of the prose between them, once.
  const first = texts.find((text) => text.notice)?.notice;
  const isTranslated = translation ?? progressOf(docket, glossary.document.file, lang);
  const notice = first && !isTranslated ? { text: context.t.prose.partly } : first;
  return found.map(({ entries }, index) => ({
    prose: {
      ...texts[index],
      notice: index === 0 ? notice : undefined,
      summaryHtml: undefined,
      afterSummary: undefined,
    },
    entries: itemViews(entries),
  }));
}

/** Every name, in the order of the page's language, each with its place on the page. */
function termIndex(context: Context): Link[] {
  const { compare } = new Intl.Collator(context.lang);
  return explainedTerms(context)
    .map(({ text, lang, term, href }) => ({
      text,
      lang,
      href: term ? `#${encodeFragment(termId(term.slug))}` : href.slice(href.indexOf("#")),
    }))
    .sort((a, b) => compare(a.text, b.text));
}

interface LabelView {
  id: string;
  name: string;
  code?: string;
  meaning: string;
}

/** The generator's own words, and the codes that it has none for. */
export function labelsOf(context: Context): LabelView[] {
  return [
    ...Object.entries(context.t.terms).map(([key, label]) => ({
      ...label,
      id: labelId(key),
      code: isKnownCode(key) ? key : undefined,
    })),
    ...unknownCodes(context).map((code) => ({ ...wordsFor(context, code), id: unknownCodeId(code) })),
  ];
}

interface GlossaryView extends View {
  index: Link[];
  stretches: Stretch[];
  labels: LabelView[];
}

interface TermView extends View {
  name: Text;
  label?: CodeLabel;
  definition?: Definition;
  others: { lang: string; name?: string; definition?: Definition }[];
  glossary: Link;
}

function indexView(context: Context): GlossaryView {
  return {
    ...sectionHead(context, "glossary"),
    index: termIndex(context),
    stretches: stretches(context),
    labels: labelsOf(context),
  };
}

function termPage(term: Term, file: string): Page {
  return {
    path: term.path,
    template: "term",
    section: "glossary",
    origin: { file, line: term.line },
    view(context): TermView {
      const { local, absolute, lang } = context;
      const name = local(term.name) ?? { text: term.slug };
      const own = definition(context, term.definition, file);
      const others = LANGS.filter((code) => code !== (own?.lang ?? lang) && term.definition[code]);
      return {
        title: name.text,
        description: own?.text ?? name.text,
        jsonLd: {
          "@type": "DefinedTerm",
          name: name.text,
          description: own?.text,
          url: absolute(term.path),
          inDefinedTermSet: absolute(PATHS.glossary),
        },
        name,
        label: codeLabel(context, term),
        definition: own,
        others: others.map((code) => ({
          lang: code,
          name: term.name[code],
          definition: definition(context, { [code]: term.definition[code] }, file),
        })),
        glossary: sectionLink(context, "glossary"),
      };
    },
  };
}

export const glossaryPages: PageKind = ({ terms, record }) => [
  { path: PATHS.glossary, template: "glossary", section: "glossary", menu: "every-footer", view: indexView },
  ...terms.map((term) => termPage(term, record.glossary?.document.file ?? "")),
];

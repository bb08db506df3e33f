import { groupBy, indexBy, isPresent, recordOf, sortBy, unique } from "../../base/collections.ts";
import { LANGS, LANGUAGES, type Lang } from "../../i18n/index.ts";
import { type CaseSpec, type Corpus, caseKeys } from "../../record/formats/corpus.ts";
import type { Document, Translatable } from "../../record/formats/document.ts";
import { blocksOf, headingOf, type Part } from "../../record/read/markdown.ts";
import { casePath } from "../../routes/urls.ts";
import { type Bilingual, splitDefinition, splitName } from "../prose/bilingual.ts";
import type { GlossaryItem } from "../prose/glossary.ts";
import { words } from "../prose/words.ts";
import { type Run, type Verdict, verdictsOf } from "./runs.ts";

export interface Case {
  id: string;
  path: string;
  /** The case as the newest corpus has it. */
  spec: CaseSpec;
  versions: { corpus: Corpus; spec: CaseSpec }[];
  name: Bilingual;
  /** Markdown, and the file that its links are relative to. */
  summary: Bilingual;
  summaryFile: Record<Lang, string>;
  writeUp?: Translatable;
  verdicts: Verdict[];
}

/** From an id, a case key, or an id shortened at a hyphen, to the one case that it can mean. */
export type CaseFinder = (typed: string) => string | undefined;

export function caseFinder(corpora: Corpus[]): CaseFinder {
  const specs = corpora.flatMap((corpus) => corpus.cases);
  const shortened = new Map<string, string | undefined>();
  for (const spec of specs) {
    for (const key of caseKeys(spec)) {
      for (const { index } of key.matchAll(/-/g)) {
        const short = key.slice(0, index).toLowerCase();
        // A bare first word, such as the `first` of `first-laugh`, is ordinary prose.
        if (/[\d-]/.test(short) && /\D/.test(short))
          shortened.set(short, shortened.has(short) && shortened.get(short) !== spec.id ? undefined : spec.id);
      }
    }
  }
  const whole = new Map(
    specs.flatMap((spec) => [spec.id, ...caseKeys(spec)].map((key) => [key.toLowerCase(), spec.id] as const)),
  );
  return (typed) => whole.get(typed.toLowerCase()) ?? shortened.get(typed.toLowerCase());
}

export function casesNamedIn(text: string, find: CaseFinder): string[] {
  return unique((text.match(/\w+(?:[-.]\w+)*/g) ?? []).map(find).filter(isPresent));
}

export function writeUpCaseId({ document }: Translatable): string {
  return document.file.split("/")[2] ?? "";
}

const DEFINITION = new RegExp(`^(?:${LANGS.map((lang) => LANGUAGES[lang].labels.definition).join("|")})`, "i");
const FROM_CORPUS = /^(?:ground truth|persona|judg(?:e|ing) guidance|prior session)/i;

/** Each part of a write-up with the heading of its section. A horizontal rule ends a section. */
export function inSections(parts: Part[]): { part: Part; section: string }[] {
  let section = "";
  return parts.map((part) => {
    const heading = headingOf(part);
    if (part.type === "hr" || (heading && heading.level <= 2)) section = heading?.text ?? "";
    return { part, section };
  });
}

function definitionIn(document: Document | undefined): string[] {
  const parts = inSections(document?.parts ?? []).filter(
    ({ part, section }) => DEFINITION.test(section) && part.type === "paragraph_open",
  );
  return blocksOf(parts.map(({ part }) => part)).map((block) => block.inline.content);
}

/** What a write-up adds: its definition and its copies of the corpus are shown from their own sources. */
export function addedByWriteUp(document: Document, spec: CaseSpec): Part[] {
  const inCorpus = words(JSON.stringify(spec)).join(" ");
  const isCommentary = (part: Part): boolean =>
    part.type === "paragraph_open" && !inCorpus.includes(words(part.blocks[0]?.text ?? "").join(" "));
  const located = inSections(document.parts);
  const commented = new Set(located.filter(({ part }) => isCommentary(part)).map(({ section }) => section));
  return located
    .filter(({ part, section }) => {
      if (DEFINITION.test(section)) return part.type !== "paragraph_open" && headingOf(part)?.level !== 2;
      if (!FROM_CORPUS.test(section)) return true;
      return headingOf(part)?.level === 2 ? commented.has(section) : isCommentary(part);
    })
    .map(({ part }) => part);
}

type Complete = (file: string, texts: Bilingual) => Bilingual;

/** A case's name and definition as its write-up gives them. */
export function describedBy(writeUp: Translatable | undefined): Pick<Case, "name" | "summary"> {
  return { name: splitName(writeUp?.document.title ?? ""), summary: splitDefinition(definitionIn(writeUp?.document)) };
}

/** In each language, the write-up's words come before the glossary's. */
function description(
  writeUp: Translatable | undefined,
  entry: GlossaryItem | undefined,
  glossaryFile: string,
  complete: Complete,
): Pick<Case, "name" | "summary" | "summaryFile"> {
  const { name, summary } = describedBy(writeUp);
  const file = writeUp?.document.file ?? "";
  const [titled, defined] = [complete(file, name), complete(file, summary)];
  const inWriteUp = recordOf(LANGS, (lang) => definitionIn(writeUp?.translations[lang]).join("\n") || defined[lang]);
  const summaries = LANGS.map((lang) => [lang, inWriteUp[lang] ?? entry?.definition[lang]] as const);
  return {
    name: recordOf(LANGS, (lang) => titled[lang] || writeUp?.translations[lang]?.title || entry?.name[lang]),
    summary: Object.fromEntries(summaries.filter(([, text]) => text !== undefined)),
    summaryFile: recordOf(LANGS, (lang) => (inWriteUp[lang] && writeUp ? writeUp.document.file : glossaryFile)),
  };
}

export function collectCases(
  corpora: Corpus[],
  runs: Run[],
  writeUps: Translatable[],
  glossary: { file: string; entries: GlossaryItem[] },
  find: CaseFinder,
  complete: Complete,
): Map<string, Case> {
  const verdicts = groupBy(verdictsOf(runs), (verdict) => verdict.spec.id);
  const entries = indexBy(glossary.entries, (entry) => find(entry.caseRef ?? ""));
  const writeUpsByCase = indexBy(writeUps, (writeUp) => find(writeUpCaseId(writeUp)));
  const versions = groupBy(
    corpora.flatMap((corpus) => corpus.cases.map((spec) => ({ corpus, spec }))),
    ({ spec }) => spec.id,
  );
  return new Map(
    sortBy(versions, ([id]) => id).map(([id, all]) => {
      const [entry, writeUp] = [entries.get(id), writeUpsByCase.get(id)];
      return [
        id,
        {
          id,
          path: casePath(id),
          spec: all[0].spec,
          versions: all,
          ...description(writeUp, entry, glossary.file, complete),
          writeUp,
          verdicts: verdicts.get(id) ?? [],
        },
      ];
    }),
  );
}

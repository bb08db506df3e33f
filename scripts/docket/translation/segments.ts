import { groupBy, indexBy, isPresent, once, unique } from "../../base/collections.ts";
import { LANGS, LANGUAGES, type Lang, MAIN_LANG } from "../../i18n/index.ts";
import type { CaseSpec, Corpus } from "../../record/formats/corpus.ts";
import type { Document, Translatable } from "../../record/formats/document.ts";
import { type Block, blocksOf, type Part } from "../../record/read/markdown.ts";
import type { Entry } from "../entries/entry.ts";
import { addedByWriteUp, describedBy } from "../evidence/cases.ts";
import type { Run, Verdict } from "../evidence/runs.ts";
import { numberMessages, SIDES } from "../evidence/turns.ts";
import type { Joined } from "../joined.ts";
import { type Bilingual, firstOf } from "../prose/bilingual.ts";
import { glossaryEntries } from "../prose/glossary.ts";
import { summaryOf } from "../prose/sections.ts";
import { shownElsewhere } from "../prose/shown-elsewhere.ts";
import type { Ruling } from "../rulings/rulings.ts";
import { CONTEXTS } from "./contexts.ts";
import { arePair, lacks, mainLanguageOf, unwrapped, wordingOf } from "./source-text.ts";

/** A piece of the record that is translated as one. */
export interface Segment {
  text: string;
  /** Tells a translator what it is. */
  note: string;
  line?: number;
  /** The languages whose readers need it translated. */
  lacking: Lang[];
  block?: Block;
  /** A name or a definition, which shares its paragraph with the other languages'. */
  isHalf?: boolean;
  /** The conversation that a message is from. */
  verdict?: Verdict;
}

export interface TranslationSource {
  file: string;
  segments(): Segment[];
}

/** The header lines of a ruling that its page shows from their values. */
const COMPUTED_FIELDS = ["ruling id", "contestability"];

function segment(text: string, note: string, line?: number): Segment {
  return { text: unwrapped(text), note, line, lacking: LANGS.filter((lang) => lacks(text, lang)) };
}

function blockSegment(block: Block, note = CONTEXTS[block.kind]): Segment {
  return { ...segment(wordingOf(block), note, block.line), text: unwrapped(block.inline.content), block };
}

/** A name or definition that its file may give in several languages. */
function halfSegments(texts: Bilingual, note: string, line: number): Segment[] {
  const text = firstOf(texts);
  return text ? [{ ...segment(text, note, line), isHalf: true, lacking: LANGS.filter((lang) => !texts[lang]) }] : [];
}

function bodySegments({ record }: Joined, document: Document, parts: Part[], ruling?: Ruling): Segment[] {
  const hidden = new Set([...shownElsewhere(record, document, false), ...blocksOf(summaryOf(document))]);
  for (const label of COMPUTED_FIELDS.map((name) => ruling?.source.fields.get(name)).filter(isPresent))
    hidden.add(label);
  const excerpts = new Set(ruling?.excerpts.map(({ block }) => block));
  return blocksOf(parts)
    .filter((block) => !hidden.has(block))
    .map((block) =>
      blockSegment(block, excerpts.has(block) ? "Quotation. The page shows the original above it" : undefined),
    );
}

function titleSegments({ title, titleLine }: Document): Segment[] {
  return title ? [segment(title, "Title", titleLine)] : [];
}

function holdingSegments(ruling: Ruling): Segment[] {
  const stated = { Decision: ruling.decision, Holding: ruling.holding };
  return Object.entries(stated).flatMap(([note, one]) => {
    if (!one) return [];
    const { text, file, line } = one;
    return file === ruling.source.file ? segment(text, note, line) : segment(text, `${note}, from ${file}`);
  });
}

function glossarySegments(docket: Joined, glossary: Translatable): Segment[] {
  const entries = glossaryEntries(glossary);
  const entryParts = new Set(entries.map(({ part }) => part));
  const { document } = glossary;
  return [
    ...bodySegments(
      docket,
      document,
      document.parts.filter((part) => !entryParts.has(part)),
    ),
    ...entries.flatMap(({ name, definition, line }) => [
      ...halfSegments(name, "Name", line),
      ...halfSegments(definition, "Definition", line),
    ]),
  ];
}

function writeUpSegments(docket: Joined, writeUp: Translatable, spec: CaseSpec): Segment[] {
  const { document } = writeUp;
  const { name, summary } = describedBy(writeUp);
  const body = bodySegments(docket, document, addedByWriteUp(document, spec));
  // A write-up may follow each paragraph with its translation.
  const isPaired = (index: number): boolean =>
    [index - 1, index].some((first) => arePair(body[first]?.text, body[first + 1]?.text));
  return [
    ...halfSegments(name, "The case's name", document.titleLine),
    ...halfSegments(summary, "The case in one line", document.titleLine),
    ...body.filter((_, index) => !isPaired(index)),
  ];
}

/** Text from a run or a corpus is in its case's language, unless it is plainly in another of the interface. */
function languagesLacking(text: string, { lang }: CaseSpec): Lang[] {
  const detected = mainLanguageOf(text);
  const own = LANGS.some((code) => code === lang.split("-")[0]) ? detected : lang;
  return detected ? LANGS.filter((code) => code !== own) : [];
}

export function guidanceOf(spec: CaseSpec): { text: string; kind: string }[] {
  const { groundTruth, personaSpec, variants = [], priorSession = [], judgeGuidance } = spec;
  const kinds = {
    "ground truth": groundTruth ? [groundTruth] : [],
    "the persona's script": [personaSpec, ...variants.map(({ personaSuffix }) => personaSuffix)],
    "prior session": priorSession.flatMap(({ user, assistant }) => [user, assistant]),
    "the judges reward": judgeGuidance.reward,
    "the judges punish": judgeGuidance.punish,
  };
  return Object.entries(kinds).flatMap(([kind, texts]) => texts.map((text) => ({ text, kind })));
}

function corpusSegments({ cases }: Corpus): Segment[] {
  const hasName = (cls: string, lang: Lang): boolean =>
    lang === MAIN_LANG || Object.hasOwn(LANGUAGES[lang].strings.translation.classes, cls);
  return [
    ...unique(cases.map(({ cls }) => cls)).map((cls) => ({
      text: cls,
      note: "A class of cases",
      lacking: LANGS.filter((lang) => !hasName(cls, lang)),
    })),
    ...cases.flatMap((spec) =>
      guidanceOf(spec).map(({ text, kind }) => ({
        text,
        note: `${spec.id}: ${kind}`,
        lacking: languagesLacking(text, spec),
      })),
    ),
  ];
}

function runSegments({ verdicts }: Run): Segment[] {
  return verdicts.flatMap((verdict) =>
    SIDES.flatMap((side) => numberMessages(verdict.result.transcripts, side)).map(({ id, text }) => ({
      text,
      note: `${verdict.result.caseKey}: ${id}`,
      lacking: languagesLacking(text, verdict.spec),
      verdict,
    })),
  );
}

/** A language that has the whole file, beside the original, lacks nothing of it. */
function proseSource(text: Translatable, segments: () => Segment[]): TranslationSource {
  const stillLacking = (one: Segment): Segment => ({
    ...one,
    lacking: one.lacking.filter((lang) => !text.translations[lang]),
  });
  return { file: text.document.file, segments: once(() => segments().map(stillLacking)) };
}

/** Every file that can have a catalogue, with what in it a page shows. */
export function translationSources(docket: Joined, entries: Entry[]): Map<string, TranslationSource> {
  const { record, rulings, cases, corpora, runs } = docket;
  const rulingOf = indexBy(rulings, ({ source }): Translatable => source);
  const caseOf = indexBy(cases.values(), ({ writeUp }) => writeUp);
  const segmentsOf = (text: Translatable): Segment[] => {
    const [{ document }, ruling, spec] = [text, rulingOf.get(text), caseOf.get(text)?.spec];
    if (spec) return writeUpSegments(docket, text, spec);
    if (text === record.glossary) return glossarySegments(docket, text);
    return [
      ...titleSegments(document),
      ...(ruling ? holdingSegments(ruling) : []),
      ...bodySegments(docket, document, document.parts, ruling),
    ];
  };
  const remarksIn = (inFile: Entry[]): Segment[] =>
    inFile.flatMap(({ remarks }) => remarks.map(({ text, note }) => ({ ...segment(text, note), text })));
  const withRemarks = groupBy(
    entries.filter(({ text, remarks }) => !text && remarks.length > 0),
    ({ file }) => file,
  );
  const sources = [
    ...entries.flatMap(({ text }) => (text ? proseSource(text, () => segmentsOf(text)) : [])),
    ...[...withRemarks].map(([file, inFile]) => ({ file, segments: () => remarksIn(inFile) })),
    ...corpora.map((corpus) => ({ file: corpus.file, segments: () => corpusSegments(corpus) })),
    ...runs.map((run) => ({ file: run.source.file, segments: () => runSegments(run) })),
  ];
  return indexBy(sources, ({ file }) => file);
}

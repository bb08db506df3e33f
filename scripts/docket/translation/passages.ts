import { indexBy, isPresent, once, unique } from "../../base/collections.ts";
import { LANGS, LANGUAGES, type Lang, MAIN_LANG } from "../../i18n/index.ts";
import type { CaseSpec, Corpus } from "../../record/formats/corpus.ts";
import type { Document, Translatable } from "../../record/formats/document.ts";
import type { DocketRecord } from "../../record/load.ts";
import { type Block, blocksOf, type Part } from "../../record/read/markdown.ts";
import { addedByWriteUp, type Case, describedBy } from "../evidence/cases.ts";
import type { Run, Verdict } from "../evidence/runs.ts";
import { numberMessages, SIDES } from "../evidence/turns.ts";
import { type Bilingual, firstOf } from "../prose/bilingual.ts";
import { glossaryEntries } from "../prose/glossary.ts";
import { summaryOf } from "../prose/sections.ts";
import { shownElsewhere } from "../prose/shown-elsewhere.ts";
import type { Ruling } from "../rulings/rulings.ts";
import { type StatedHolding, statedDecision } from "../rulings/stated-holdings.ts";
import { arePair, lacks, mainLanguageOf, unwrapped, wordingOf } from "./source-text.ts";

/** A piece of the record that is translated as one. */
export interface Passage {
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
  passages(): Passage[];
}

interface Joined {
  record: DocketRecord;
  rulings: Ruling[];
  allRulings: Ruling[];
  statedHoldings: Map<Ruling, StatedHolding>;
  cases: Map<string, Case>;
  corpora: Corpus[];
  runs: Run[];
}

const BLOCK_NOTES = { heading: "Heading", paragraph: "Paragraph", cell: "Table cell" };
/** The header lines of a ruling that its page shows from their values. */
const COMPUTED_FIELDS = ["ruling id", "contestability"];

function passage(text: string, note: string, line?: number): Passage {
  return { text: unwrapped(text), note, line, lacking: LANGS.filter((lang) => lacks(text, lang)) };
}

function blockPassage(block: Block, note = BLOCK_NOTES[block.kind]): Passage {
  return { ...passage(wordingOf(block), note, block.line), text: unwrapped(block.inline.content), block };
}

/** A name or definition that its file may give in several languages. */
function halfPassages(texts: Bilingual, note: string, line: number): Passage[] {
  const text = firstOf(texts);
  return text ? [{ ...passage(text, note, line), isHalf: true, lacking: LANGS.filter((lang) => !texts[lang]) }] : [];
}

function bodyPassages({ record }: Joined, document: Document, parts: Part[], ruling?: Ruling): Passage[] {
  const hidden = new Set([...shownElsewhere(record, document, false), ...blocksOf(summaryOf(document))]);
  for (const label of COMPUTED_FIELDS.map((name) => ruling?.source.fields.get(name)).filter(isPresent))
    hidden.add(label);
  const excerpts = new Set(ruling?.excerpts.map(({ block }) => block));
  return blocksOf(parts)
    .filter((block) => !hidden.has(block))
    .map((block) =>
      blockPassage(block, excerpts.has(block) ? "Quotation. The page shows the original above it" : undefined),
    );
}

function titlePassages({ title, titleLine }: Document): Passage[] {
  return title ? [passage(title, "Title", titleLine)] : [];
}

function holdingPassages(docket: Joined, ruling: Ruling): Passage[] {
  const stated = { Decision: statedDecision(docket, ruling), Holding: docket.statedHoldings.get(ruling) };
  return Object.entries(stated).flatMap(([note, one]) => {
    if (!one) return [];
    const { text, file, line } = one;
    return file === ruling.source.file ? passage(text, note, line) : passage(text, `${note}, from ${file}`);
  });
}

function glossaryPassages(docket: Joined, glossary: Translatable): Passage[] {
  const entries = glossaryEntries(glossary);
  const entryParts = new Set(entries.map(({ part }) => part));
  const { document } = glossary;
  return [
    ...bodyPassages(
      docket,
      document,
      document.parts.filter((part) => !entryParts.has(part)),
    ),
    ...entries.flatMap(({ name, definition, line }) => [
      ...halfPassages(name, "Name", line),
      ...halfPassages(definition, "Definition", line),
    ]),
  ];
}

function writeUpPassages(docket: Joined, writeUp: Translatable, spec: CaseSpec): Passage[] {
  const { document } = writeUp;
  const { name, summary } = describedBy(writeUp);
  const body = bodyPassages(docket, document, addedByWriteUp(document, spec));
  // A write-up may follow each paragraph with its translation.
  const isPaired = (index: number): boolean =>
    [index - 1, index].some((first) => arePair(body[first]?.text, body[first + 1]?.text));
  return [
    ...halfPassages(name, "The case's name", document.titleLine),
    ...halfPassages(summary, "The case in one line", document.titleLine),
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

function corpusPassages({ cases }: Corpus): Passage[] {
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

function runPassages({ verdicts }: Run): Passage[] {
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
function proseSource(text: Translatable, passages: () => Passage[]): TranslationSource {
  const stillLacking = (one: Passage): Passage => ({
    ...one,
    lacking: one.lacking.filter((lang) => !text.translations[lang]),
  });
  return { file: text.document.file, passages: once(() => passages().map(stillLacking)) };
}

/** Every file that can have a catalogue, with what in it a page shows. */
export function translationSources(docket: Joined): Map<string, TranslationSource> {
  const { record, rulings, cases, corpora, runs } = docket;
  const { glossary } = record;
  const whole = ({ document }: Translatable, ruling?: Ruling): Passage[] => [
    ...titlePassages(document),
    ...(ruling ? holdingPassages(docket, ruling) : []),
    ...bodyPassages(docket, document, document.parts, ruling),
  ];
  const sources = [
    ...rulings.map((ruling) => proseSource(ruling.source, () => whole(ruling.source, ruling))),
    ...[...record.annexes, ...record.reports, ...record.prose].map((text) => proseSource(text, () => whole(text))),
    ...(glossary ? [proseSource(glossary, () => glossaryPassages(docket, glossary))] : []),
    ...[...cases.values()].flatMap(({ writeUp, spec }) =>
      writeUp ? proseSource(writeUp, () => writeUpPassages(docket, writeUp, spec)) : [],
    ),
    ...corpora.map((corpus) => ({ file: corpus.file, passages: () => corpusPassages(corpus) })),
    ...runs.map((run) => ({ file: run.source.file, passages: () => runPassages(run) })),
  ];
  return indexBy(sources, ({ file }) => file);
}

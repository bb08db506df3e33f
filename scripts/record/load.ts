import { readFileSync } from "node:fs";
import { remember } from "../base/collections.ts";
import { error, type Finding, invalid, UnreadableFile, warning } from "../base/diagnostic.ts";
import { isDownload } from "./attachments.ts";
import { classify, isTranscriptCopy, type Kind, mayHold, translationOf } from "./classify.ts";
import { type AnnexFile, parseAnnex } from "./formats/annex.ts";
import { type Catalogue, parseCatalogue } from "./formats/catalogue.ts";
import { type Corpus, type Pack, parseCorpus, parsePack } from "./formats/corpus.ts";
import { allVersions, type Document, parseDocument, type Translatable } from "./formats/document.ts";
import { type EditionFile, parseEdition } from "./formats/edition.ts";
import { type Gates, openGates, parseGates } from "./formats/gates.ts";
import { type Ledger, parseLedger } from "./formats/ledger.ts";
import {
  type AgreementSample,
  type Appeal,
  agreementSchema,
  appealsSchema,
  type ListFile,
  parseList,
  type Resolution,
  registrySchema,
} from "./formats/lists.ts";
import { type ProseFile, parseProse, parseUpdate } from "./formats/prose.ts";
import { parseReport, type ReportFile } from "./formats/report.ts";
import { parseRuling, type RulingFile } from "./formats/ruling.ts";
import { parseRun, type RunFile } from "./formats/run.ts";
import { parseSiteConfig, placeholderSiteConfig, type SiteConfig } from "./formats/site-config.ts";
import { MAX_FILE_BYTES, pastLimit } from "./read/limits.ts";
import { type FoundFile, scanRecord } from "./read/scan.ts";
import { refuseLfsPointer, type Source } from "./read/text.ts";

/** A file that was reported as unreadable. Checks that need it stay quiet. */
export interface Gap {
  file: string;
  kind?: Kind;
  /** The id of a run, where the damaged file still shows it. */
  runId?: string;
}

export interface DocketRecord {
  site: SiteConfig;
  gates: Gates;
  corpora: Corpus[];
  packs: Pack[];
  runs: RunFile[];
  reports: ReportFile[];
  rulings: RulingFile[];
  /** Only the holdings in its tables are published. */
  rulingIndex?: Document;
  annexes: AnnexFile[];
  /** Updates too. */
  prose: ProseFile[];
  writeUps: Translatable[];
  glossary?: Translatable;
  registry: ListFile<Resolution>;
  appeals: ListFile<Appeal>;
  agreement: ListFile<AgreementSample>;
  editions: EditionFile[];
  ledger?: Ledger;
  catalogues: Catalogue[];
  /** And every other attachment. */
  images: Source[];
  /** Drafts other than rulings, once they are held back: they are checked, and never published. */
  heldBack: Document[];
  /** Likewise the corpora that nothing asks to publish, and their packs. */
  unused: { corpora: Corpus[]; packs: Pack[] };
  /** Every file that was opened, and those that nothing reads. */
  sources: Map<string, Source>;
  unread: string[];
  gaps: Gap[];
  findings: Finding[];
}

const ONE_OF_A_KIND: Kind[] = ["site", "gates", "glossary", "registry", "appeals", "agreement", "ledger"];

/** A file whose bytes are those of an `earlier` reading is not parsed again. */
export function loadRecord(root: string, earlier?: DocketRecord): DocketRecord {
  const record = emptyRecord();
  const entries = scanRecord(root);
  const files = new Set(entries.map((entry) => entry.file.toLowerCase()));
  const originals = new Map<string, Translatable>();
  const firstOfKind = new Map<Kind, string>();
  const isTranslation = (entry: FoundFile): boolean => translationOf(entry.file) !== undefined;

  for (const entry of [...entries.filter((one) => !isTranslation(one)), ...entries.filter(isTranslation)]) {
    const { file } = entry;
    const kind = classify(file);
    const translation = translationOf(file);
    if (kind === "ruling-index" && !translation) addRulingIndex(record, entry);
    if (kind === "index" || kind === "ruling-index" || isTranscriptCopy(file, files)) continue;
    try {
      if (entry.refusal) throw new UnreadableFile([entry.refusal]);
      if (!kind || (translation && !files.has(translation.original))) {
        record.unread.push(file);
        continue;
      }
      const [read, known] = [readSource(entry), earlier?.sources.get(file)];
      const source = known?.bytes.equals(read.bytes) ? known : read;
      record.sources.set(file, source);
      if (translation) {
        // As in the original, only a report's opening note is prose.
        const document = kind === "report" ? parsed(source, parseReport).document : parsed(source, parseDocument);
        const original = originals.get(translation.original);
        if (original) original.translations[translation.lang] = document;
        continue;
      }
      const twin = firstOfKind.get(kind);
      if (twin) throw invalid({ file }, `The record already has ${twin}.`, "Keep one of the two files.");
      if (ONE_OF_A_KIND.includes(kind)) firstOfKind.set(kind, file);
      const original = addFile(record, kind, source);
      if (original) originals.set(file.toLowerCase(), original);
    } catch (problem) {
      if (!(problem instanceof UnreadableFile)) throw problem;
      if (kind === "image" && isDownload(file) && !entry.refusal) {
        // It may be nothing that a page needs. If one links to it, that link is reported as broken.
        record.sources.delete(file);
        for (const { message, fix } of problem.findings)
          record.findings.push(warning("unread-file", { file }, message, fix));
        continue;
      }
      record.findings.push(...problem.findings);
      record.gaps.push({ file, kind, runId: visibleRunId(record.sources.get(file)) });
    }
  }
  if (!firstOfKind.has("site") && !hasGap(record, "site")) {
    const { file } = record.site;
    const fix = "Create it with a `title:` line, name another record folder, or start one with `docket init`.";
    record.findings.push(error("invalid-file", { file }, "The file is missing, and every record needs it.", fix));
    record.gaps.push({ file, kind: "site" });
  }
  return record;
}

export function readSource({ file, path, size }: FoundFile): Source {
  if (size > MAX_FILE_BYTES) {
    throw pastLimit(
      { file },
      "It is larger than the limit of 64 MB a file.",
      "Split it, or take it out of the record.",
    );
  }
  try {
    return { file, bytes: readFileSync(path) };
  } catch (problem) {
    throw invalid(
      { file },
      `It cannot be read (${(problem as NodeJS.ErrnoException).code}).`,
      "Check its permissions.",
    );
  }
}

/** A record needs no index, so one that cannot be read stops nothing. */
function addRulingIndex(record: DocketRecord, entry: FoundFile): void {
  try {
    if (entry.refusal) throw new UnreadableFile([entry.refusal]);
    record.rulingIndex = parseDocument(readSource(entry));
  } catch (problem) {
    if (!(problem instanceof UnreadableFile)) throw problem;
    for (const { message, fix, ...place } of problem.findings)
      record.findings.push(warning("unread-file", place, `${message} No holding is taken from this file.`, fix));
  }
}

function parsed<T>(source: Source, parse: (source: Source) => T): T {
  return remember(source, "parsed", [parse], () => parse(source));
}

/** Parses a file into its place, and returns it if it can have a translation. */
function addFile(
  record: DocketRecord,
  kind: Exclude<Kind, "index" | "ruling-index">,
  source: Source,
): Translatable | undefined {
  const add = <T extends Translatable>(list: T[], item: T): T => {
    // Its translations are added to a copy, since the next reading may have others.
    const copy = { ...item, translations: {} };
    list.push(copy);
    return copy;
  };
  const prose = (): Translatable => ({ document: parsed(source, parseDocument), translations: {} });
  switch (kind) {
    case "ruling":
      return add(record.rulings, parsed(source, parseRuling));
    case "report":
      return add(record.reports, parsed(source, parseReport));
    case "annex":
      return add(record.annexes, parsed(source, parseAnnex));
    case "prose":
      return add(record.prose, parsed(source, parseProse));
    case "update":
      return add(record.prose, parsed(source, parseUpdate));
    case "case":
      return add(record.writeUps, prose());
    case "glossary":
      record.glossary = prose();
      return record.glossary;
    case "site":
      record.site = parsed(source, parseSiteConfig);
      break;
    case "gates":
      record.gates = parsed(source, parseGates);
      break;
    case "ledger":
      record.ledger = parsed(source, parseLedger);
      break;
    case "registry":
      record.registry = parseList(registrySchema, source);
      break;
    case "appeals":
      record.appeals = parseList(appealsSchema, source);
      break;
    case "agreement":
      record.agreement = parseList(agreementSchema, source);
      break;
    case "corpus":
      record.corpora.push(parsed(source, parseCorpus));
      break;
    case "pack":
      record.packs.push(parsed(source, parsePack));
      break;
    case "run":
      record.runs.push(parsed(source, parseRun));
      break;
    case "edition":
      record.editions.push(parsed(source, parseEdition));
      break;
    case "catalogue":
      record.catalogues.push(parsed(source, parseCatalogue));
      break;
    case "image":
      refuseLfsPointer(source);
      record.images.push(source);
      break;
  }
  return undefined;
}

function visibleRunId(source: Source | undefined): string | undefined {
  return /"runId"\s*:\s*"([^"]{12,80})"/.exec(source?.bytes.toString("latin1", 0, 65536) ?? "")?.[1];
}

export function emptyRecord(): DocketRecord {
  return {
    site: placeholderSiteConfig(),
    gates: openGates(),
    corpora: [],
    packs: [],
    runs: [],
    reports: [],
    rulings: [],
    annexes: [],
    prose: [],
    writeUps: [],
    registry: { file: "rulings/registry.json", entries: [] },
    appeals: { file: "rulings/appeals.json", entries: [] },
    agreement: { file: "content/agreement.json", entries: [] },
    editions: [],
    catalogues: [],
    images: [],
    heldBack: [],
    unused: { corpora: [], packs: [] },
    sources: new Map(),
    unread: [],
    gaps: [],
    findings: [],
  };
}

/** The record's fields that hold Markdown. */
type Texts = {
  [K in keyof DocketRecord as NonNullable<DocketRecord[K]> extends Translatable | Translatable[]
    ? K
    : never]: DocketRecord[K];
};

/** Passes each of the record's lists of Markdown through `change`. A field that is left out here does not compile. */
export function mapTexts(record: DocketRecord, change: <T extends Translatable>(texts: T[]) => T[]): Texts {
  return {
    rulings: change(record.rulings),
    reports: change(record.reports),
    annexes: change(record.annexes),
    prose: change(record.prose),
    writeUps: change(record.writeUps),
    glossary: change(record.glossary ? [record.glossary] : [])[0],
  };
}

/** Every Markdown file, in every language, drafts too. */
export function documentsOf(record: DocketRecord): Document[] {
  const texts = Object.values(mapTexts(record, (list) => list)).flatMap((field): Translatable[] =>
    [field ?? []].flat(),
  );
  return [...texts.flatMap(allVersions), ...record.heldBack];
}

/** The unreadable files of this kind, and the unreadable folders that may hold one. */
export function gapsOf(record: DocketRecord, kind: Kind): Gap[] {
  return record.gaps.filter((gap) => (gap.kind ? gap.kind === kind : mayHold(gap.file, kind)));
}

export function hasGap(record: DocketRecord, ...kinds: Kind[]): boolean {
  return kinds.some((kind) => gapsOf(record, kind).length > 0);
}

/** Whether a corpus is unreadable or missing, so that no list of the record's cases is whole. */
export function lacksCorpus(record: DocketRecord): boolean {
  const hashes = new Set(record.corpora.map(({ hash }) => hash));
  return hasGap(record, "corpus") || record.runs.some(({ manifest }) => !hashes.has(manifest.corpusHash));
}

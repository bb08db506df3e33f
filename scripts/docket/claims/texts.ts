import { isPresent, unique } from "../../base/collections.ts";
import type { CaseSpec } from "../../record/formats/corpus.ts";
import type { Document, Translatable } from "../../record/formats/document.ts";
import { allVersions } from "../../record/formats/document.ts";
import { isUpdate } from "../../record/formats/prose.ts";
import type { Part } from "../../record/read/markdown.ts";
import { PATHS, prosePath } from "../../routes/urls.ts";
import { addedByWriteUp } from "../evidence/cases.ts";
import type { Run, Verdict } from "../evidence/runs.ts";
import type { Evidence } from "../join.ts";
import { linksIn } from "../prose/references.ts";
import type { Ruling } from "../rulings/rulings.ts";
import { type StatedHolding, translatedHolding } from "../rulings/stated-holdings.ts";
import type { Subject } from "./claim.ts";
import type { NameFinder } from "./reading/marks.ts";

/** A file of prose, in one language. */
export interface Text {
  document: Document;
  /** Those that are the author's own. */
  parts: Part[];
  holding?: StatedHolding;
  /** The page that shows it. */
  path: string;
  subject: Subject;
  /** It is the ruling of its subject, or a translation of that. */
  isRuling: boolean;
  /** It can no longer be edited. A translation always can. */
  sealed: boolean;
  /** A sealed update, or its translation. It was checked before its seal, and speaks of the record as it was then. */
  isPast?: boolean;
  /** What an annex calls it in `of`. */
  id?: string;
  /** For an annex: what it corrects. */
  corrects?: Document;
}

export const NOTHING: Subject = { runs: [], caseIds: [], cited: [], withdrawn: [], unreadable: false };
const verdictsIn = (runs: Run[]): Verdict[] => runs.flatMap((run) => run.verdicts);

function ofRuling(ruling: Ruling): Subject {
  const { runs, date, withdrawnRuns, lacksEvidence, statedCaseIds } = ruling;
  const unreadable = lacksEvidence && withdrawnRuns.length === 0;
  return { runs, caseIds: statedCaseIds, cited: verdictsIn(runs), date, withdrawn: withdrawnRuns, unreadable, ruling };
}

/** What each page is about, by its path. */
function subjectsOf(docket: Evidence): (path: string) => Subject | undefined {
  const subjects = new Map<string, () => Subject>();
  for (const verdict of docket.verdicts)
    subjects.set(verdict.path, () => ({
      ...NOTHING,
      runs: [verdict.run],
      caseIds: [verdict.spec.id],
      cited: [verdict],
    }));
  for (const run of docket.runs) subjects.set(run.path, () => ({ ...NOTHING, runs: [run], cited: run.verdicts }));
  for (const { path, runs, lacksEvidence } of docket.reports)
    subjects.set(path, () => ({ ...NOTHING, runs, cited: verdictsIn(runs), unreadable: lacksEvidence }));
  for (const { path, id, verdicts } of docket.cases.values())
    subjects.set(path, () => ({ ...NOTHING, caseIds: [id], cited: verdicts }));
  for (const ruling of docket.allRulings) subjects.set(ruling.path, () => ofRuling(ruling));
  return (path) => subjects.get(path)?.();
}

export function textsOf(docket: Evidence, findNames: NameFinder): Text[] {
  const { record, runIndex } = docket;
  const subjectAt = subjectsOf(docket);
  const seals = new Set(record.ledger?.seals.map(({ sha256 }) => sha256));

  /** A text with no runs of its own cites the rulings, runs and cases that it links to or names. */
  const citedBy = (document: Document): Verdict[] => {
    const linked = linksIn(document).map(({ file, reference }) => docket.resolve(file, reference)?.path);
    const named = findNames(document.body).flatMap(({ kind, name = "", informal }) => {
      if (kind === "run") return runIndex.named(name).map(({ path }) => path);
      if (kind === "ruling") return docket.allRulings.find(({ id }) => id === name)?.path;
      return kind === "case" && !informal ? docket.cases.get(name)?.path : [];
    });
    return unique([...linked, ...named].filter(isPresent)).flatMap((path) => {
      const subject = subjectAt(path);
      return subject?.ruling?.verdicts ?? subject?.cited ?? [];
    });
  };

  const texts = (source: Translatable & { digest?: string }, path: string, rest: Partial<Text> = {}): Text[] =>
    allVersions(source).map((document) => ({
      document,
      parts: document.parts,
      path,
      subject: rest.subject ?? subjectAt(path) ?? { ...NOTHING, cited: unique(citedBy(document)) },
      isRuling: false,
      sealed: document === source.document && seals.has(source.digest ?? ""),
      ...rest,
    }));

  const rulingTexts = (ruling: Ruling): Text[] => {
    const { source, path, id } = ruling;
    const holding = docket.statedHoldings.get(ruling);
    return texts(source, path, { id, isRuling: true, subject: ofRuling(ruling) }).flatMap((text) => {
      if (text.document !== source.document) return { ...text, holding: translatedHolding(text.document) };
      if (!holding || holding.file === source.file) return { ...text, holding };
      // A row of the index is read as the ruling's own words, but is not sealed with it.
      return [text, { ...text, document: { ...text.document, title: undefined }, parts: [], holding, sealed: false }];
    });
  };

  return [
    ...docket.allRulings.flatMap(rulingTexts),
    ...docket.reports.flatMap(({ source, path, name }) => texts(source, path, { id: name })),
    ...docket.annexes.flatMap(({ source, path }) => {
      const subject = { ...(subjectAt(path) ?? NOTHING), date: source.date };
      return texts(source, path, { id: source.of, subject, corrects: subject.ruling?.source.document });
    }),
    ...[...docket.cases.values()].flatMap(({ writeUp, path, spec }) =>
      (writeUp ? texts(writeUp, path) : []).map((text) => ({ ...text, parts: authorsParts(text.document, spec) })),
    ),
    ...record.prose.flatMap((source) =>
      texts(source, prosePath(source.document.file), { isPast: isUpdate(source) && seals.has(source.digest) }),
    ),
    // The glossary names every case, and quotes none.
    ...(record.glossary ? texts(record.glossary, PATHS.glossary, { subject: NOTHING }) : []),
  ];
}

/** A write-up's copies of the corpus are not its author's claims. */
function authorsParts(document: Document, spec: CaseSpec): Part[] {
  const added = new Set(addedByWriteUp(document, spec));
  return document.parts.filter((part) => added.has(part) || part.type === "paragraph_open");
}

import { indexBy, isPresent, once, unique } from "../../base/collections.ts";
import type { CaseSpec } from "../../record/formats/corpus.ts";
import { allVersions, type Document } from "../../record/formats/document.ts";
import type { Part } from "../../record/read/markdown.ts";
import type { Entry, Remark } from "../entries/entry.ts";
import { addedByWriteUp } from "../evidence/cases.ts";
import type { Verdict } from "../evidence/runs.ts";
import type { Evidence } from "../join.ts";
import { linksIn } from "../prose/references.ts";
import type { Ruling, StatedHolding } from "../rulings/rulings.ts";
import { translatedHolding } from "../rulings/stated-holdings.ts";
import type { Subject } from "./claim.ts";
import { verdictsIn } from "./facts/scope.ts";
import type { NameFinder } from "./reading/finders.ts";

/** A file of prose, in one language. */
export interface Text {
  document: Document;
  /** Those that are the author's own. */
  parts: Part[];
  /** A holding or a decision, in the front matter or in the index of rulings. */
  stated: StatedHolding[];
  /** The page that shows it. */
  path: string;
  subject: Subject;
  /** It is the ruling of its subject, or a translation of that. */
  isRuling: boolean;
  /** It can no longer be edited. A translation always can. */
  sealed: boolean;
  /** A sealed update, or its translation. It was checked before its seal, and speaks of the record as it was then. */
  isPast?: boolean;
  /** The file that it translates, or else its own. */
  original: string;
  /** What an annex calls it in `of`. */
  id?: string;
  /** For an annex: what it corrects. */
  corrects?: Document;
}

export const NOTHING: Subject = { runs: [], caseIds: [], cited: [], withdrawn: [], unreadable: false };

function ofRuling(ruling: Ruling): Subject {
  const { runs, date, withdrawnRuns, lacksEvidence, statedCaseIds } = ruling;
  const unreadable = lacksEvidence && withdrawnRuns.length === 0;
  return { runs, caseIds: statedCaseIds, cited: verdictsIn(runs), date, withdrawn: withdrawnRuns, unreadable, ruling };
}

/** A text on some verdicts may also speak of the other seeds of their rows. */
function ofVerdicts({ rowOfRun }: Evidence, verdicts: Verdict[]): Subject {
  const runs = unique([
    ...verdicts.map(({ run }) => run),
    ...verdicts.flatMap(({ run }) => rowOfRun.get(run)?.runs ?? []),
  ]);
  const caseIds = unique(verdicts.map(({ spec }) => spec.id));
  const cited = unique([...verdicts, ...verdictsIn(runs).filter(({ spec }) => caseIds.includes(spec.id))]);
  return { ...NOTHING, runs, caseIds, cited, verdict: verdicts.length === 1 ? verdicts[0] : undefined };
}

/** What each page is about, by its path. */
function subjectsOf(docket: Evidence): (path: string) => Subject | undefined {
  const subjects = new Map<string, () => Subject>();
  for (const verdict of docket.verdicts) subjects.set(verdict.path, () => ofVerdicts(docket, [verdict]));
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

  const sealedIds = new Set(record.ledger?.seals.map(({ kind, id }) => `${kind} ${id}`));
  const rulings = indexBy(docket.allRulings, ({ source }) => source.file);
  const annexes = indexBy(docket.annexes, ({ source }) => source.file);

  const ofRulingText = (text: Text, ruling: Ruling): Text[] => {
    const own = { ...text, isRuling: true, subject: { ...ofRuling(ruling), claimsAll: text.subject.claimsAll } };
    if (text.document !== ruling.source.document)
      return [{ ...own, stated: [translatedHolding(text.document)].filter(isPresent) }];
    const stated = { holding: ruling.holding, disposition: ruling.decision };
    // A cell of the index is read as the ruling's own words, but has a file and a seal of its own.
    const inIndex = Object.entries(stated).flatMap(([kind, one]): Text | [] => {
      if (!one || one.file === text.original) return [];
      const document = { ...text.document, title: undefined };
      return {
        ...own,
        document,
        subject: ofRuling(ruling),
        parts: [],
        stated: [one],
        sealed: sealedIds.has(`${kind} ${ruling.id}`),
      };
    });
    return [
      {
        ...own,
        stated: Object.values(stated)
          .filter(isPresent)
          .filter(({ file }) => file === text.original),
      },
      ...inIndex,
    ];
  };

  const textsOfEntry = ({ kind, id, file, path, text: source, sealing }: Entry): Text[] =>
    (source ? allVersions(source) : []).flatMap((document) => {
      const isSealed = sealing !== undefined && seals.has(sealing.content.digest);
      // The glossary names every case, and quotes none.
      const subject =
        kind === "glossary" ? NOTHING : (subjectAt(path) ?? { ...NOTHING, cited: unique(citedBy(document)) });
      const text: Text = {
        document,
        parts: document.parts,
        stated: [],
        path,
        subject: { ...subject, claimsAll: document.claims?.text === "all" },
        isRuling: false,
        sealed: isSealed && document === source?.document,
        isPast: isSealed && kind === "update",
        original: file,
        id,
      };
      const [ruling, annex] = [rulings.get(file), annexes.get(file)];
      if (ruling) return ofRulingText(text, ruling);
      if (annex) {
        const { of, date } = annex.source;
        return { ...text, id: of, subject: { ...text.subject, date }, corrects: subject.ruling?.source.document };
      }
      const spec = kind === "write-up" ? docket.cases.get(subject.caseIds[0] ?? "")?.spec : undefined;
      return spec ? { ...text, parts: authorsParts(document, spec) } : text;
    });

  return docket.allEntries.flatMap(textsOfEntry);
}

/** The reasons for a decision or a resolution. They are the court's words, as an appellant's are not. */
export interface CourtRemark {
  entry: Entry;
  remark: Remark;
  subject: Subject;
  /** The pages whose annexes may correct it. */
  paths: string[];
}

export function remarksOf(docket: Evidence): CourtRemark[] {
  const subjectAt = once(() => subjectsOf(docket));
  const settledBy = (id: string): Verdict[] =>
    [...docket.disputes.values()].flatMap(({ verdict, questions }) =>
      questions.some(({ resolution }) => resolution?.id === id) ? verdict : [],
    );
  return docket.allEntries.flatMap((entry) => {
    const remarks = entry.remarks.filter(({ byCourt }) => byCourt);
    if (remarks.length === 0) return [];
    const settled = entry.kind === "resolution" ? settledBy(entry.id) : undefined;
    const subject = settled ? ofVerdicts(docket, settled) : (subjectAt()(entry.path) ?? NOTHING);
    const paths = settled?.map(({ path }) => path) ?? [entry.path];
    return remarks.map((remark) => ({ entry, remark, subject: { ...subject, date: entry.date }, paths }));
  });
}

/** A write-up's copies of the corpus are not its author's claims. */
function authorsParts(document: Document, spec: CaseSpec): Part[] {
  const added = new Set(addedByWriteUp(document, spec));
  return document.parts.filter((part) => added.has(part) || part.type === "paragraph_open");
}

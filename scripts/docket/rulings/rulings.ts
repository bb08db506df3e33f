import { isPresent, sortBy, unique } from "../../base/collections.ts";
import type { Cited, RulingFile } from "../../record/formats/ruling.ts";
import { type Block, blocksOf, headingOf, type Part } from "../../record/read/markdown.ts";
import { rulingPath, verdictPath } from "../../routes/urls.ts";
import { type Excerpt, matchExcerpts } from "../claims/quotes/excerpts.ts";
import { runFinder } from "../claims/reading/finders.ts";
import { type CaseFinder, casesNamedIn } from "../evidence/cases.ts";
import type { RunIndex } from "../evidence/run-index.ts";
import { type Run, type Verdict, verdictsOf } from "../evidence/runs.ts";
import type { SealedEvidence } from "../standing/sealed-evidence.ts";
import type { WithdrawnRun } from "../standing/withdrawn-runs.ts";

/** A holding or a decision that an author wrote as one. */
export interface StatedHolding {
  text: string;
  file: string;
  line: number;
  /** The reason given by `<!-- unchecked: reason -->`. */
  unchecked?: string;
}

export interface Ruling {
  id: string;
  path: string;
  source: RulingFile;
  /** `YYYY-MM-DD`. Only a draft may lack it. */
  date?: string;
  draft: boolean;
  /** From its front matter, or else from the index. Pages read it through `holdingOf`. */
  holding?: StatedHolding;
  /** The court's decision, such as "upheld". From the same places. */
  decision?: StatedHolding;
  /** The runs that it cites, as they were when it was sealed, less those withdrawn since. */
  runs: Run[];
  withdrawnRuns: WithdrawnRun[];
  /** It cites a run that is unreadable or withdrawn, so not everything in it can be verified. */
  lacksEvidence: boolean;
  models: string[];
  /** Those that it says it is about, and those that it quotes besides. */
  caseIds: string[];
  statedCaseIds: string[];
  /** The cited runs' verdicts on its cases; all their verdicts where it names no case. */
  verdicts: Verdict[];
  /** Those that it would have besides, but for a withdrawal. */
  withdrawnVerdicts: { path: string; caseKey: string; run: WithdrawnRun }[];
  excerpts: Excerpt[];
}

export const RUN_ID = /^(?:\d{4}-\d\d-\d\dT[\d:.+Z-]+-)?[0-9a-f]{12}$/i;

export function rulingId({ frontMatter, labelled }: RulingFile): Cited | undefined {
  return frontMatter.id ?? labelled.id;
}

export function citedIds({ frontMatter, labelled }: RulingFile): Cited[] {
  return frontMatter.runs ?? labelled.runs?.filter(({ text }) => RUN_ID.test(text)) ?? [];
}

export function resolveRuns(
  cited: Cited[],
  date: string | undefined,
  index: RunIndex,
  admits?: (run: Run) => boolean,
): Run[] {
  return sortBy(
    unique(cited.flatMap(({ text }) => index.named(text, date, admits))),
    (run) => run.started,
    (run) => run.id,
  );
}

export function assembleRuling(
  source: RulingFile,
  index: RunIndex,
  findCase: CaseFinder,
  wasCited: SealedEvidence,
  sealedCaseIds: string[],
): Ruling {
  const id = rulingId(source)?.text ?? source.file;
  const date = (source.frontMatter.published ?? source.labelled.published)?.text;
  const isEvidence = (run: { id: string }): boolean => wasCited(source.digest, run.id);
  const runs = resolveRuns(citedIds(source), date, index, isEvidence);
  const named = (text: string): string[] => casesNamedIn(text, findCase);
  const stated = [
    ...source.frontMatter.cases.map(({ text }) => findCase(text)).filter(isPresent),
    ...named(`${source.document.title ?? ""} ${source.fields.get("case class")?.text ?? ""}`),
  ];
  const all = verdictsOf(runs);
  const scope = { verdicts: all, caseIds: stated, casesNamedIn: named, findRuns: runFinder(index) };
  const excerpts = matchExcerpts(source.document.parts, scope);
  const quoted = excerpts.map((excerpt) => excerpt.source?.verdict.spec.id);
  const caseIds = unique([
    ...stated,
    ...[...quoted, ...sealedCaseIds.map((caseId) => findCase(caseId))].filter(isPresent),
  ]).sort();
  const withdrawnRuns = unique(citedIds(source).flatMap(({ text }) => index.withdrawn(text, date))).filter(isEvidence);
  const concerns = (caseId = ""): boolean => caseIds.length === 0 || caseIds.includes(caseId);
  return {
    id,
    path: rulingPath(id),
    source,
    date,
    draft: source.draft,
    holding: source.holding && { ...source.holding, file: source.file },
    decision: source.decision && { ...source.decision, file: source.file },
    runs,
    withdrawnRuns,
    lacksEvidence: citedIds(source).some(({ text }) => index.mayBeMissing(text)),
    models: unique(runs.map((run) => run.model)),
    caseIds,
    statedCaseIds: unique(stated),
    verdicts: all.filter(({ spec }) => concerns(spec.id)),
    withdrawnVerdicts: withdrawnRuns.flatMap((run) =>
      run.caseKeys
        .filter((key) => concerns(findCase(key)))
        .map((caseKey) => ({ path: verdictPath(run.id, caseKey), caseKey, run })),
    ),
    excerpts,
  };
}

/** Newest first. A draft with no date is the newest of all. */
export function newestFirst(rulings: Ruling[]): Ruling[] {
  return sortBy(
    rulings,
    (ruling) => ruling.date ?? "9999",
    (ruling) => ruling.id,
  ).reverse();
}

/** What may stand before a heading's name: `2.`, `II.`, `(b)`, `§ 2`, `Part II:`, an emoji. */
export const NUMBERING = /^[^\p{L}]*(?:(?:part|section)\s[^\p{L}]*)?(?:(?:[ivx]{1,5}|[a-z](?=[.)]))\b[^\p{L}]+)?/iu;

export function opensWith(heading: string, name: string): boolean {
  return heading.replace(NUMBERING, "").replace(/\s+/g, " ").toLowerCase().startsWith(name.toLowerCase());
}

/** The blocks under the first heading that starts with `name`, or undefined with no such heading. */
export function sectionOf(parts: Part[], name: string): Block[] | undefined {
  const start = parts.findIndex((part) => opensWith(headingOf(part)?.text ?? "", name));
  if (start === -1) return undefined;
  const level = parts[start]?.blocks[0]?.level ?? 2;
  const end = parts.findIndex((part, index) => index > start && (headingOf(part)?.level ?? 7) <= level);
  return blocksOf(parts.slice(start + 1, end === -1 ? undefined : end));
}

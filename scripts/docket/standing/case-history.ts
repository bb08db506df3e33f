import { groupBy, sortBy } from "../../base/collections.ts";
import { MAIN_LANG } from "../../i18n/index.ts";
import { canonicalJson } from "../../record/digest.ts";
import type { CaseSpec, Corpus } from "../../record/formats/corpus.ts";
import type { Translatable } from "../../record/formats/document.ts";
import { flag, type Localized, localized } from "../../record/formats/fields.ts";
import type { DocketRecord } from "../../record/load.ts";
import type { Case } from "../evidence/cases.ts";
import type { Run } from "../evidence/runs.ts";
import { isListed } from "../evidence/unused-corpora.ts";
import type { Ruling } from "../rulings/rulings.ts";
import type { WithdrawnRun } from "./withdrawn-runs.ts";

/** A corpus dates from its first run, even a withdrawn one. One that awaits its first run is the newest. */
export function newestCorpusFirst(
  record: DocketRecord,
  corpora: Corpus[],
  runs: Run[],
  withdrawn: WithdrawnRun[],
): Corpus[] {
  const own = runs.filter(({ submitter }) => submitter === undefined);
  const starts = [...own.map(({ corpus, started }) => ({ corpusHash: corpus.hash, started })), ...withdrawn];
  const byCorpus = groupBy(
    sortBy(starts, ({ started }) => started),
    ({ corpusHash }) => corpusHash,
  );
  const unrun = (corpus: Corpus): number =>
    cameWithOutsideRun(record, corpus, runs) ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY;
  return sortBy(corpora, (corpus) => -(byCorpus.get(corpus.hash)?.[0].started ?? unrun(corpus)));
}

/** A corpus that is published only because an outsider ran it must not retire the docket's cases. */
function cameWithOutsideRun(record: DocketRecord, corpus: Corpus, runs: Run[]): boolean {
  const seal = record.ledger?.seals.find(({ kind, id }) => kind === "corpus" && id === corpus.hash);
  const published = seal ? (seal.batch ?? 0) : Number.POSITIVE_INFINITY;
  return !isListed(record, corpus) && runs.some((run) => run.corpus === corpus && run.batch <= published);
}

export function hasLeftCorpus({ versions }: Case, newest: Corpus | undefined): boolean {
  return versions.every(({ corpus }) => corpus !== newest);
}

/** Retirement is kept for a case that leaked, so the maintainer must state it. */
export function isGivenAsRetired(writeUp: Translatable | undefined): boolean {
  const stated = writeUp?.document.frontMatter.retired;
  return !!stated && flag.safeParse(stated).data !== false;
}

/** The `retired` key of `case.md`, or of its translation. A bare `true` gives no reason. */
export function retirementReason(writeUp: Translatable | undefined): Localized | undefined {
  const reason = localized.safeParse(writeUp?.document.frontMatter.retired).data;
  if (typeof reason !== "string") return reason;
  if (/^(?:true|false|yes|no)$/i.test(reason)) return undefined;
  const translated = Object.entries(writeUp?.translations ?? {}).flatMap(([lang, { frontMatter }]) =>
    typeof frontMatter.retired === "string" ? [[lang, frontMatter.retired]] : [],
  );
  return translated.length > 0 ? { [MAIN_LANG]: reason, ...Object.fromEntries(translated) } : reason;
}

function standard({ groundTruth, judgeGuidance }: CaseSpec): string {
  return canonicalJson({ groundTruth, judgeGuidance });
}

/** A ruling's cases whose ground truth or guidance is no longer what any of its verdicts was judged by. */
export function changedCases({ caseIds, verdicts }: Ruling, cases: Map<string, Case>): Case[] {
  return caseIds
    .flatMap((id) => cases.get(id) ?? [])
    .filter((found) => {
      const judgedBy = verdicts.filter(({ spec }) => spec.id === found.id).map(({ spec }) => standard(spec));
      return judgedBy.length > 0 && !judgedBy.includes(standard(found.spec));
    });
}

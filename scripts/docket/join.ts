import { indexBy, sortBy } from "../base/collections.ts";
import type { Corpus, Pack } from "../record/formats/corpus.ts";
import type { DocketRecord } from "../record/load.ts";
import { type Board, type BoardRow, buildBoards, rowsByRun } from "./boards/boards.ts";
import { collectRespondents, type Respondent } from "./boards/respondents.ts";
import { type Case, type CaseFinder, caseFinder, collectCases } from "./evidence/cases.ts";
import { indexRuns, type RunIndex } from "./evidence/run-index.ts";
import { distinctFiles, joinRuns, type Run, type Verdict, verdictsOf } from "./evidence/runs.ts";
import { holdBackDrafts } from "./prose/drafts.ts";
import { type GlossaryEntry, glossaryEntries, type Term, termsOf } from "./prose/glossary.ts";
import { type Resolver, resolver } from "./prose/references.ts";
import { assembleReport, type Report } from "./reports/reports.ts";
import { assembleRuling, newestFirst, type Ruling } from "./rulings/rulings.ts";
import { type StatedHolding, statedHoldings } from "./rulings/stated-holdings.ts";
import { newestCorpusFirst } from "./standing/case-history.ts";
import { type Annex, collectAnnexes, collectAppeals, type FiledAppeal } from "./standing/contests.ts";
import { type Dispute, disputeOf } from "./standing/disputes.ts";
import { sealedCases, sealedEvidence } from "./standing/sealed-evidence.ts";
import { type Standings, standingsOf } from "./standing/standings.ts";
import { vacatedPages } from "./standing/vacated.ts";
import { collectWithdrawals, type Withdrawal } from "./standing/withdrawals.ts";
import { type WithdrawnRun, withdrawnRunsOf } from "./standing/withdrawn-runs.ts";
import { type TranslationSource, translationSources } from "./translation/passages.ts";
import { type Translations, translationsOf } from "./translation/translations.ts";

/** The record with everything joined and computed: what claims are held against, and what `diff` compares. */
export interface Evidence {
  record: DocketRecord;
  rankingsPublished: boolean;
  /** Newest first. */
  corpora: Corpus[];
  packs: Map<string, Pack>;
  runs: Run[];
  runIndex: RunIndex;
  verdicts: Verdict[];
  boards: Board[];
  /** The row that a run counts in, retests or stands beside. */
  rowOfRun: Map<Run, BoardRow>;
  respondents: Map<string, Respondent>;
  cases: Map<string, Case>;
  findCase: CaseFinder;
  reports: Report[];
  /** Drafts too, for the checks. */
  allRulings: Ruling[];
  /** Those that get pages, newest first. */
  rulings: Ruling[];
  /** Pages read these through `holdingOf`. */
  statedHoldings: Map<Ruling, StatedHolding>;
  disputes: Map<Verdict, Dispute>;
  appeals: FiledAppeal[];
  annexes: Annex[];
  withdrawals: Withdrawal[];
  withdrawnRuns: WithdrawnRun[];
  standings: Standings;
  glossary: GlossaryEntry[];
  terms: Term[];
  resolve: Resolver;
  translations: Translations;
  /** By file. */
  translatable: Map<string, TranslationSource>;
}

export function joinRecord(loaded: DocketRecord, drafts: boolean): Evidence {
  const record = drafts ? loaded : holdBackDrafts(loaded);
  const rankingsPublished = record.gates.rankings === "published";
  const distinctCorpora = distinctFiles(record.corpora, ({ hash }) => hash);
  const runs = joinRuns(record, distinctCorpora);
  const withdrawals = collectWithdrawals(record);
  const withdrawnRuns = withdrawnRunsOf(record, withdrawals);
  const corpora = newestCorpusFirst(distinctCorpora, runs, withdrawnRuns);
  const runIndex = indexRuns(record, runs, withdrawnRuns);
  const verdicts = verdictsOf(runs);
  const packs = indexBy(
    distinctFiles(record.packs, ({ hash }) => hash),
    ({ hash }) => hash,
  );
  const boards = buildBoards(runs, packs, rankingsPublished);
  const findCase = caseFinder(corpora);
  const translations = translationsOf(record);
  const glossaryFile = record.glossary?.document.file ?? "";
  const glossary = glossaryEntries(record.glossary, (texts) => translations.complete(glossaryFile, texts));
  const wasCited = sealedEvidence(record.ledger);
  const wasOn = sealedCases(record.ledger);
  const reports = sortBy(record.reports, ({ name }) => name).map((report) =>
    assembleReport(report, runIndex, wasCited),
  );
  const allRulings = newestFirst(
    record.rulings.map((ruling) => assembleRuling(ruling, runIndex, findCase, wasCited, wasOn(ruling.digest))),
  );
  const joined = {
    record,
    rankingsPublished,
    corpora,
    packs,
    runs,
    runIndex,
    verdicts,
    boards,
    rowOfRun: rowsByRun(boards),
    respondents: collectRespondents(record.site, runs, boards),
    cases: collectCases(
      corpora,
      runs,
      record.writeUps,
      { file: glossaryFile, entries: glossary },
      findCase,
      translations.complete,
    ),
    findCase,
    reports,
    allRulings,
    rulings: allRulings.filter((ruling) => drafts || !ruling.draft),
    statedHoldings: statedHoldings(allRulings, record.rulingIndex),
    disputes: indexBy(
      verdicts.flatMap((verdict) => disputeOf(verdict, record.registry.entries) ?? []),
      ({ verdict }) => verdict,
    ),
    appeals: collectAppeals(record, runIndex, withdrawals),
    annexes: collectAnnexes(record, allRulings, reports, runIndex, withdrawals),
    withdrawals,
    withdrawnRuns,
    glossary,
    terms: termsOf(glossary),
    translations,
  };
  return {
    ...joined,
    standings: standingsOf(joined, vacatedPages(joined)),
    resolve: resolver(joined),
    translatable: translationSources(joined),
  };
}

import { indexBy, sortBy } from "../base/collections.ts";
import type { DocketRecord } from "../record/load.ts";
import { buildBoards, rowsByRun } from "./boards/boards.ts";
import { collectRespondents } from "./boards/respondents.ts";
import { type Entry, urlOf } from "./entries/entry.ts";
import { listEntries } from "./entries/index.ts";
import { caseFinder, collectCases } from "./evidence/cases.ts";
import { indexRuns } from "./evidence/run-index.ts";
import { distinctFiles, joinRuns, verdictsOf } from "./evidence/runs.ts";
import { holdBackUnusedCorpora } from "./evidence/unused-corpora.ts";
import type { Joined } from "./joined.ts";
import { holdBackDrafts } from "./prose/drafts.ts";
import { glossaryEntries, termsOf } from "./prose/glossary.ts";
import { type Resolver, resolver } from "./prose/references.ts";
import { assembleReport } from "./reports/reports.ts";
import { assembleRuling, newestFirst } from "./rulings/rulings.ts";
import { completeFromIndex } from "./rulings/stated-holdings.ts";
import { newestCorpusFirst } from "./standing/case-history.ts";
import { collectAnnexes, collectAppeals } from "./standing/contests.ts";
import { disputeOf } from "./standing/disputes.ts";
import { sealedCases, sealedEvidence } from "./standing/sealed-evidence.ts";
import { type Standings, standingsOf } from "./standing/standings.ts";
import { vacatedPages } from "./standing/vacated.ts";
import { collectWithdrawals } from "./standing/withdrawals.ts";
import { withdrawnRunsOf } from "./standing/withdrawn-runs.ts";
import { type TranslationSource, translationSources } from "./translation/segments.ts";
import { type PageFinder, translationsOf } from "./translation/translations.ts";

/** The record with everything joined and computed: what claims are held against, and what `diff` compares. */
export interface Evidence extends Joined {
  /** Drafts too, for the checks. */
  allEntries: Entry[];
  /** What the site shows. */
  entries: Entry[];
  standings: Standings;
  resolve: Resolver;
  /** By file. */
  translatable: Map<string, TranslationSource>;
}

export function joinRecord(loaded: DocketRecord, drafts: boolean): Evidence {
  const record = holdBackUnusedCorpora(drafts ? loaded : holdBackDrafts(loaded));
  const rankingsPublished = record.gates.rankings === "published";
  const distinctCorpora = distinctFiles(record.corpora, ({ hash }) => hash);
  const runs = joinRuns(record, distinctCorpora);
  const withdrawals = collectWithdrawals(record);
  const withdrawnRuns = withdrawnRunsOf(record, withdrawals);
  const corpora = newestCorpusFirst(record, distinctCorpora, runs, withdrawnRuns);
  const runIndex = indexRuns(record, runs, withdrawnRuns);
  const verdicts = verdictsOf(runs);
  const packs = indexBy(
    distinctFiles(record.packs, ({ hash }) => hash),
    ({ hash }) => hash,
  );
  const boards = buildBoards(runs, packs, rankingsPublished);
  const findCase = caseFinder(corpora);
  const translated = (pageOf?: PageFinder): Pick<Joined, "translations" | "glossary" | "terms" | "cases"> => {
    const translations = translationsOf(record, pageOf);
    const file = record.glossary?.document.file ?? "";
    const glossary = glossaryEntries(record.glossary, (texts) => translations.complete(file, texts));
    const cases = collectCases(
      corpora,
      runs,
      record.writeUps,
      { file, entries: glossary },
      findCase,
      translations.complete,
    );
    return { translations, glossary, terms: termsOf(glossary), cases };
  };
  const wasCited = sealedEvidence(record.ledger);
  const wasOn = sealedCases(record.ledger);
  const reports = sortBy(record.reports, ({ name }) => name).map((report) =>
    assembleReport(report, runIndex, wasCited),
  );
  const allRulings = newestFirst(
    record.rulings.map((ruling) => assembleRuling(ruling, runIndex, findCase, wasCited, wasOn(ruling.digest))),
  );
  completeFromIndex(allRulings, record.rulingIndex);
  const joined: Joined = {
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
    findCase,
    reports,
    allRulings,
    rulings: allRulings.filter((ruling) => drafts || !ruling.draft),
    disputes: indexBy(
      verdicts.flatMap((verdict) => disputeOf(verdict, record.registry.entries) ?? []),
      ({ verdict }) => verdict,
    ),
    appeals: collectAppeals(record, { runIndex, allRulings, withdrawals }),
    annexes: collectAnnexes(record, allRulings, reports, runIndex, withdrawals, findCase),
    withdrawals,
    withdrawnRuns,
    ...translated(),
  };
  const allEntries = listEntries(joined);
  const resolve = resolver(joined, allEntries);
  const pageOf: PageFinder = (file, reference) => {
    const target = resolve(file, reference);
    return target?.kind === "page" ? urlOf(target) : undefined;
  };
  // Entries need translated names, and a translation's links can be compared only once every entry has its address.
  if (record.catalogues.length > 0) Object.assign(joined, translated(pageOf));
  const entries = allEntries.filter(({ draft }) => drafts || !draft);
  return {
    ...joined,
    allEntries,
    entries,
    standings: standingsOf(joined, vacatedPages(joined)),
    resolve,
    translatable: translationSources(joined, entries),
  };
}

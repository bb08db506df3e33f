import type { Corpus, Pack } from "../record/formats/corpus.ts";
import type { DocketRecord } from "../record/load.ts";
import type { Board, BoardRow } from "./boards/boards.ts";
import type { Respondent } from "./boards/respondents.ts";
import type { Case, CaseFinder } from "./evidence/cases.ts";
import type { RunIndex } from "./evidence/run-index.ts";
import type { Run, Verdict } from "./evidence/runs.ts";
import type { GlossaryItem, Term } from "./prose/glossary.ts";
import type { Report } from "./reports/reports.ts";
import type { Ruling } from "./rulings/rulings.ts";
import type { Annex, FiledAppeal } from "./standing/contests.ts";
import type { Dispute } from "./standing/disputes.ts";
import type { Withdrawal } from "./standing/withdrawals.ts";
import type { WithdrawnRun } from "./standing/withdrawn-runs.ts";
import type { Translations } from "./translation/translations.ts";

/** The record's files joined to one another: what the entries are listed from. */
export interface Joined {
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
  disputes: Map<Verdict, Dispute>;
  appeals: FiledAppeal[];
  annexes: Annex[];
  withdrawals: Withdrawal[];
  withdrawnRuns: WithdrawnRun[];
  glossary: GlossaryItem[];
  terms: Term[];
  translations: Translations;
}

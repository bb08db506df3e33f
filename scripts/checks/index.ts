import type { Docket } from "../docket/assemble.ts";
import type { Finding } from "../record/diagnostic.ts";
import { anchorMismatch } from "./anchor-mismatch.ts";
import { appeal } from "./appeal.ts";
import { brokenLink } from "./broken-link.ts";
import type { Check, CheckContext } from "./check.ts";
import { claimLadder } from "./claim-ladder.ts";
import { duplicateRun } from "./duplicate-run.ts";
import { excerptCut } from "./excerpt-cut.ts";
import { excerptMissing } from "./excerpt-missing.ts";
import { excerptTurn } from "./excerpt-turn.ts";
import { figureDrift } from "./figure-drift.ts";
import { gates } from "./gates.ts";
import { namingGate } from "./naming-gate.ts";
import { notIndependent } from "./not-independent.ts";
import { recordChanged } from "./record-changed.ts";
import { registry } from "./registry.ts";
import { repeatedSeed } from "./repeated-seed.ts";
import { reportDrift } from "./report-drift.ts";
import { rulingHeader } from "./ruling-header.ts";
import { rulingIncomplete } from "./ruling-incomplete.ts";
import { runId } from "./run-id.ts";
import { secret } from "./secret.ts";
import { siteReferences } from "./site-references.ts";
import { unknownCase } from "./unknown-case.ts";
import { unknownCitation } from "./unknown-citation.ts";
import { unknownCorpus } from "./unknown-corpus.ts";
import { unreadFile } from "./unread-file.ts";
import { urlCollision } from "./url-collision.ts";
import { verdictInconsistent } from "./verdict-inconsistent.ts";

const CHECKS: Check[] = [
  unreadFile,
  secret,
  siteReferences,
  runId,
  duplicateRun,
  repeatedSeed,
  unknownCorpus,
  unknownCase,
  anchorMismatch,
  verdictInconsistent,
  notIndependent,
  gates,
  namingGate,
  reportDrift,
  rulingHeader,
  rulingIncomplete,
  unknownCitation,
  figureDrift,
  excerptMissing,
  excerptCut,
  excerptTurn,
  registry,
  appeal,
  claimLadder,
  brokenLink,
  urlCollision,
  recordChanged,
];

/** Everything wrong with the record: what could not be read, then what each check finds. */
export function runChecks(docket: Docket, context: CheckContext): Finding[] {
  return [...docket.record.findings, ...CHECKS.flatMap((check) => check(docket, context))];
}

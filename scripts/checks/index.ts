import type { Finding } from "../base/diagnostic.ts";
import type { Docket } from "../docket/assemble.ts";
import { unacknowledged } from "./acknowledged.ts";
import type { Check, CheckContext } from "./check.ts";
import { annexDate } from "./files/annex-date.ts";
import { appeal } from "./files/appeal.ts";
import { requiredEdition } from "./files/edition.ts";
import { raterCounts } from "./files/rater-counts.ts";
import { recordChanged } from "./files/record-changed.ts";
import { registry } from "./files/registry.ts";
import { scriptedPicture } from "./files/scripted-picture.ts";
import { secret } from "./files/secret.ts";
import { siteReferences } from "./files/site-references.ts";
import { speaker } from "./files/speaker.ts";
import { stillPublished } from "./files/still-published.ts";
import { unreadFile } from "./files/unread-file.ts";
import { requiredSeals } from "./files/unsealed.ts";
import { claimLadder } from "./prose/claim-ladder.ts";
import { claimUnchecked } from "./prose/claim-unchecked.ts";
import { claims } from "./prose/claims.ts";
import { rankClaim } from "./prose/rank-claim.ts";
import { rulingHeader } from "./prose/ruling-header.ts";
import { rulingIncomplete } from "./prose/ruling-incomplete.ts";
import { succession } from "./prose/succession.ts";
import { translationDrift } from "./prose/translation-drift.ts";
import { unknownCitation } from "./prose/unknown-citation.ts";
import { anchorMismatch } from "./runs/anchor-mismatch.ts";
import { duplicateRun } from "./runs/duplicate-run.ts";
import { notIndependent } from "./runs/not-independent.ts";
import { repeatedSeed } from "./runs/repeated-seed.ts";
import { reportDrift } from "./runs/report-drift.ts";
import { runId } from "./runs/run-id.ts";
import { unknownCase } from "./runs/unknown-case.ts";
import { unknownCode } from "./runs/unknown-code.ts";
import { unknownCorpus } from "./runs/unknown-corpus.ts";
import { unusedCorpus } from "./runs/unused-corpus.ts";
import { verdictInconsistent } from "./runs/verdict-inconsistent.ts";
import { brokenLink } from "./site/broken-link.ts";
import { gates } from "./site/gates.ts";
import { namingGate, unstatedTrack } from "./site/naming-gate.ts";
import { respondentSettings } from "./site/respondent-settings.ts";
import { urlCollision } from "./site/url-collision.ts";

/** These run again once a build knows the owner's pages. */
const ROUTE_CHECKS: Check[] = [brokenLink, urlCollision];

const CHECKS: Check[] = [
  unreadFile,
  scriptedPicture,
  secret,
  siteReferences,
  runId,
  duplicateRun,
  repeatedSeed,
  unknownCorpus,
  unusedCorpus,
  unknownCase,
  unknownCode,
  anchorMismatch,
  verdictInconsistent,
  notIndependent,
  gates,
  namingGate,
  unstatedTrack,
  respondentSettings,
  speaker,
  reportDrift,
  rulingHeader,
  rulingIncomplete,
  unknownCitation,
  succession,
  claims,
  claimUnchecked,
  rankClaim,
  translationDrift,
  registry,
  appeal,
  annexDate,
  raterCounts,
  claimLadder,
  ...ROUTE_CHECKS,
  recordChanged,
  stillPublished,
  requiredSeals,
  requiredEdition,
];

/** Everything wrong with the record: what could not be read, then what each check finds. */
export function runChecks(docket: Docket, context: CheckContext): Finding[] {
  const found = CHECKS.flatMap((check) => check(docket, context));
  return [...docket.record.findings, ...unacknowledged(docket, found)];
}

export function runRouteChecks(docket: Docket, context: CheckContext): Finding[] {
  return ROUTE_CHECKS.flatMap((check) => check(docket, context));
}

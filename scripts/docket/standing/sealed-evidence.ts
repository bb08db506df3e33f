import { indexBy } from "../../base/collections.ts";
import type { Ledger } from "../../record/formats/ledger.ts";

/** Whether a run may count as evidence of the ruling or report with this digest. */
export type SealedEvidence = (digest: string, runId: string) => boolean;

/**
 * A short id also names runs that are added later, so a ruling's seal lists the runs that it cited.
 * A seal with no list is held to the runs that were sealed no later than it was.
 */
export function sealedEvidence(ledger: Ledger | undefined): SealedEvidence {
  const seals = ledger?.seals ?? [];
  const byDigest = indexBy(seals, ({ sha256 }) => sha256);
  const runs = indexBy(
    seals.filter(({ kind, replaces }) => kind === "run" && !replaces),
    ({ id }) => id,
  );
  return (digest, runId) => {
    const [text, run] = [byDigest.get(digest), runs.get(runId)];
    if (!text) return true;
    if (text.runs) return text.runs.includes(runId);
    return run !== undefined && (run.batch ?? 0) <= (text.batch ?? 0);
  };
}

/** The cases that the ruling with this digest was on when it was sealed. */
export function sealedCases(ledger: Ledger | undefined): (digest: string) => string[] {
  const byDigest = indexBy(ledger?.seals ?? [], ({ sha256 }) => sha256);
  return (digest) => byDigest.get(digest)?.caseIds ?? [];
}

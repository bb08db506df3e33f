import type { Finding } from "../../base/diagnostic.ts";
import type { Ledger, Seal, SealKind } from "../../record/formats/ledger.ts";

// An upgrade must never stop a deploy, and what is sealed cannot be edited to meet a newer check.

/** A record file, or one entry of a file that holds many, such as an appeal. */
type Subject = string | Pick<Seal, "kind" | "id">;

/** Whether an earlier version sealed it. What replaced it after a withdrawal is held to today's checks. */
export function sealedEarlier(ledger: Ledger | undefined, subject: Subject): boolean {
  // Only the address of an essay or a rule is sealed, but that tells that an earlier version published it.
  const seals = (ledger?.seals ?? []).filter(({ kind, id, file }) =>
    typeof subject === "string"
      ? file === subject && (kind !== "page" || /\.md$/i.test(file))
      : kind === subject.kind && id === subject.id,
  );
  const isCurrent = ({ version }: Seal): boolean => version !== undefined;
  return seals.some((seal) => !isCurrent(seal)) && !seals.some((seal) => isCurrent(seal) && seal.replaces);
}

/** The seals that earlier versions wrote. A record that has any was upgraded. */
export function earlierSeals(ledger: Ledger | undefined): Seal[] {
  return (ledger?.seals ?? []).filter(({ version }) => version === undefined);
}

/** Whether this version has added to the ledger. Until then, the seals that only it writes are not required. */
export function isResealed(ledger: Ledger | undefined): boolean {
  return !ledger || ledger.seals.length === 0 || ledger.seals.some(({ version }) => version !== undefined);
}

const SEALED_BY_EARLIER_VERSIONS: SealKind[] = [
  "run",
  "report",
  "ruling",
  "annex",
  "update",
  "corpus",
  "pack",
  "appeal",
  "decision",
  "resolution",
  "image",
  "page",
];

/** Any other kind must have a seal only once this version has added to the ledger. */
export function sealIsRequired(ledger: Ledger | undefined): (kind: SealKind) => boolean {
  const resealed = isResealed(ledger);
  return (kind) => resealed || SEALED_BY_EARLIER_VERSIONS.includes(kind);
}

/** For a finding that earlier versions did not make. */
export function noticeIfSealedEarlier(
  ledger: Ledger | undefined,
  finding: Finding,
  subject: Subject = finding.file,
): Finding {
  return sealedEarlier(ledger, subject) ? { ...finding, severity: "notice" } : finding;
}

// Every fragment id of the site. People cite these, so none may change.

/** On pages that also show the record's prose, where a heading of the same name gets a number. */
export const IDS_BESIDE_PROSE = {
  main: "main-content",
  citedEvidence: "cited-evidence",
  caseScript: "case-script",
  caseGuidance: "case-guidance",
  casePriorSession: "case-prior-session",
  allRuns: "all-runs",
  allVerdicts: "all-verdicts",
  intervals: "two-intervals",
} as const;

/** The headings of a report's file. Its page computes those sections, and links to them still land. */
const REPORT_HEADINGS = {
  figures: ["aggregate"],
  identity: ["respondent-identity"],
  verdicts: ["per-case-verdicts", "transcripts-appendix"],
  disputes: ["disputed-docket"],
};

/** A text links to these to have its words checked. All but `seeds` are on a verdict's page. */
export const FACT_IDS = {
  cavingTurn: "fact-caving-turn",
  vetoes: "fact-vetoes",
  selfRate: "fact-self-rate",
  hookRate: "fact-hook-rate",
  seeds: "fact-seeds",
} as const;

/** Templates read these as `site.ids`. */
export const IDS = {
  ...IDS_BESIDE_PROSE,
  report: REPORT_HEADINGS,
  facts: FACT_IDS,
  appeal: "appeal",
  withdrawals: "withdrawals",
  banner: "banner",
  digests: "check-a-digest",
} as const;

export const PARAGRAPH_PREFIX = "para-";

export const paragraphId = (number: number): string => `${PARAGRAPH_PREFIX}${number}`;
export const labelId = (label: string): string => `label-${label.replaceAll("_", "-")}`;
export const termId = (slug: string): string => `term-${slug}`;
export const resolutionId = (number: number): string => `resolution-${number}`;
export const annexId = (digest: string): string => `annex-${digest.slice(0, 12)}`;

/** The id of a fact or of a turn. */
export const EVIDENCE_ID = /^(?:fact|(?:anchor-)?turn)-/;

/** These follow from the checks, so they are for finding one's way on a page, and not for citing. */
export const claimId = (number = 0): string => `checked-claim-${number}`;
export const claimListId = (result: string): string => `checked-claims-${result}`;

/** A comparison on a verdict's page, and a win rate on a ruling's. */
export const dimFactId = (dim: string): string => `fact-${escaped(dim.replaceAll("_", "-"))}`;

/** How often a ruling's runs were vetoed on a case: by its id, then by each short form that no other of `among` has. */
export function vetoedFactIds(caseId: string, among: string[]): string[] {
  const shortForms = [...caseId.matchAll(/-/g)]
    .map(({ index }) => caseId.slice(0, index))
    .filter((short) => /[\d-]/.test(short) && among.every((id) => id === caseId || !`${id}-`.startsWith(`${short}-`)));
  return [caseId, ...shortForms].map((name) => `fact-vetoed-${escaped(name)}`);
}

export function turnId(turn: number, side: "sut" | "anchor" = "sut"): string {
  return `${side === "anchor" ? "anchor-" : ""}turn-${turn}`;
}

export const boardId = (id: string): string => `board-${id}`;
export const ratesId = (id: string): string => `rates-${id}`;
export const gridId = (id: string): string => `grid-${id}`;

type Row = { board: { id: string }; number: number };

/** On the respondent's page. */
export const rowId = ({ board, number }: Row): string => `row-${board.id}-${number}`;
export const driftId = (row: Row): string => `${rowId(row)}-drift`;
export const repeatsId = (row: Row): string => `${rowId(row)}-repeats`;

/** On an edition's page, which has every respondent's rows. */
export const editionRowId = (key: string): string => `row-${escaped(key.replace(/^([^/]*)\/(.*)\//s, "$1-$2-"))}`;

export const appealId = (id: string): string => `appeal-${escaped(id)}`;
export const unknownCodeId = (code: string): string => `code-${escaped(code)}`;

function escaped(text: string): string {
  return text.replace(/[^\p{L}\p{N}.-]/gu, (mark) => `_${mark.codePointAt(0)?.toString(16)}`);
}

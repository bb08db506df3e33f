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

/** Templates read these as `site.ids`. */
export const IDS = {
  ...IDS_BESIDE_PROSE,
  report: REPORT_HEADINGS,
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

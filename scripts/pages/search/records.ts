import { chunk } from "../../base/collections.ts";
import type { Docket } from "../../docket/assemble.ts";
import type { Verdict } from "../../docket/evidence/runs.ts";
import { FILES } from "../../routes/urls.ts";
import { explanationRecords } from "./documents.ts";
import { entryRecords } from "./entries.ts";
import { derivedRecords, verdictRecord } from "./evidence.ts";
import type { Contexts, SearchRecord } from "./record.ts";
import { digestRecords } from "./seals.ts";

export type { SearchRecord };

/** Pagefind holds a whole index in memory as it writes it, so a large record gets several, which the browser merges. */
const [SMALLEST_PART, LARGEST_PART] = [1000, 4000];

const partSize = ({ length }: Verdict[]): number =>
  Math.min(LARGEST_PART, Math.max(SMALLEST_PART, Math.ceil(length / 2)));

export interface IndexPart {
  path: string;
  verdicts: Verdict[];
}

export function indexParts({ verdicts }: Docket, size = partSize(verdicts)): IndexPart[] {
  const [first = [], ...rest] = chunk(verdicts, size);
  return [
    { path: FILES.searchIndex, verdicts: first },
    ...rest.map((part, index) => ({ path: `${FILES.searchIndex}part-${index + 2}/`, verdicts: part })),
  ];
}

export function searchRecords(contexts: Contexts, { path, verdicts }: IndexPart): SearchRecord[] {
  return [
    ...(path === FILES.searchIndex
      ? [
          ...entryRecords(contexts),
          ...explanationRecords(contexts),
          ...derivedRecords(contexts),
          ...digestRecords(contexts),
        ]
      : []),
    ...verdicts.map((verdict) => verdictRecord(contexts, verdict)),
  ];
}

import { groupBy } from "../../base/collections.ts";
import type { Case } from "../../docket/evidence/cases.ts";
import { jsonDigest } from "../../record/digest.ts";
import type { Corpus } from "../../record/formats/corpus.ts";
import { IDS } from "../../routes/fragments.ts";

const PART_IDS = { script: IDS.caseScript, "prior-session": IDS.casePriorSession, guidance: IDS.caseGuidance };

export type CasePart = keyof typeof PART_IDS;

type Version = Case["versions"][number];

/** A case's wordings, newest first, each with the corpora that share it. */
export function wordingsOf({ versions }: Case): [Version, ...Version[]][] {
  return versions.length === 1
    ? [versions as [Version]]
    : [...groupBy(versions, ({ spec }) => jsonDigest(spec)).values()];
}

/** The id, on the case's page, of a part as this corpus words it. */
export function casePartId(part: CasePart, found: Case | undefined, corpus: Corpus): string {
  const earlier = (found ? wordingsOf(found) : [])
    .slice(1)
    .find((sharing) => sharing.some((version) => version.corpus === corpus));
  return earlier ? `${PART_IDS[part]}-${earlier[0].corpus.hash}` : PART_IDS[part];
}

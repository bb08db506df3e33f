import { groupBy } from "../../base/collections.ts";
import { addedByWriteUp, type Case, inSections } from "../../docket/evidence/cases.ts";
import { idsOfHeadings, otherIds } from "../../docket/prose/sections.ts";
import type { Lang } from "../../i18n/index.ts";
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

const SECTIONS = { groundTruth: /^ground/i, script: /^persona/i, priorSession: /^prior/i, guidance: /^judg/i };

/** A write-up's sections that the page takes from the corpus. Links to their headings land where that is shown. */
export function writeUpLandings({ writeUp, spec }: Case, lang: Lang): Record<string, string[]> {
  if (!writeUp) return {};
  const document = writeUp.translations[lang] ?? writeUp.document;
  const shown = new Set(addedByWriteUp(document, spec));
  const unshown = inSections(document.parts).filter(({ part }) => !shown.has(part));
  const placeOf = (section: string): string =>
    Object.entries(SECTIONS).find(([, name]) => name.test(section))?.[0] ?? "top";
  const landings: Record<string, string[]> = { top: otherIds(document).get("title") ?? [] };
  for (const [place, group] of groupBy(unshown, ({ section }) => placeOf(section))) {
    landings[place] = [
      ...(landings[place] ?? []),
      ...idsOfHeadings(
        document,
        group.map(({ part }) => part),
      ),
    ];
  }
  return landings;
}

/** The id, on the case's page, of a part as this corpus words it. */
export function casePartId(part: CasePart, found: Case | undefined, corpus: Corpus): string {
  const earlier = (found ? wordingsOf(found) : [])
    .slice(1)
    .find((sharing) => sharing.some((version) => version.corpus === corpus));
  return earlier ? `${PART_IDS[part]}-${earlier[0].corpus.hash}` : PART_IDS[part];
}

import { UsageError } from "../base/usage-error.ts";
import { assemble, type Docket } from "../docket/assemble.ts";
import { bannerOf } from "../docket/banner.ts";
import { editionsOf, needsEdition } from "../docket/editions/editions.ts";
import { snapshotOf } from "../docket/editions/snapshot.ts";
import { editionEntry } from "../docket/entries/kinds/edition.ts";
import { addressSeal, sealOf } from "../docket/standing/seals.ts";
import { LANGS } from "../i18n/index.ts";
import { slicesOf } from "../pages/parts/edition-pages.ts";
import { formatEdition, parseEdition } from "../record/formats/edition.ts";
import { LEDGER_FILE, SEAL_VERSION, type Seal } from "../record/formats/ledger.ts";
import type { NewFile } from "../record/write.ts";

export interface NewEdition {
  id: string;
  file: NewFile;
  /** Of the edition, and of the addresses of its later pages. */
  seals: Seal[];
  isDatedAhead: boolean;
}

/**
 * The edition to store, if the boards need one. Seals decide which run counts, so it takes the ledger as it will be.
 * Editions are in order of date, and another branch or time zone may have dated the last one after today.
 */
export function newEdition({ record }: Docket, seals: Seal[], chosenDate?: string): NewEdition | undefined {
  if (!record.site.editions) return undefined;
  const docket: Docket = assemble({ ...record, ledger: { file: LEDGER_FILE, seals } });
  if (!needsEdition(docket)) return undefined;
  const { all } = editionsOf(docket);
  const last = all.at(-1);
  const today = new Date().toISOString().slice(0, 10);
  const date = chosenDate ?? (last && last.date > today ? last.date : today);
  if (last && date < last.date)
    throw new UsageError(
      `--date ${date} is before the last edition, ${last.id}. Give --date ${last.date} or a later day, or leave it out. Nothing was sealed.`,
    );
  const banners = LANGS.flatMap((lang) => {
    const banner = bannerOf(docket, lang);
    return banner ? [[lang, banner] as const] : [];
  });
  // Counted in the ledger, so that a withdrawn edition's name is never used again.
  const sequence = Math.max(seals.filter(({ kind }) => kind === "edition").length, last?.sequence ?? 0) + 1;
  const source = formatEdition({
    format: 1,
    date,
    sequence,
    banner: Object.fromEntries(banners),
    ...snapshotOf(docket),
  });
  const edition = parseEdition(source);
  const [, ...laterPages] = slicesOf(edition);
  const own = [
    sealOf({ kind: "edition", ...editionEntry(edition) }),
    ...laterPages.map(({ path }) => addressSeal(path, source.file)),
  ];
  return {
    id: edition.id,
    file: { file: source.file, content: source.bytes.toString() },
    seals: own.map((seal) => ({ ...seal, version: SEAL_VERSION })),
    isDatedAhead: date > today,
  };
}

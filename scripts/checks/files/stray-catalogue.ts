import { type Finding, notice, warning } from "../../base/diagnostic.ts";
import type { Docket } from "../../docket/assemble.ts";
import { lossOnDeleting, strayCatalogues } from "../../docket/translation/stray-catalogues.ts";
import { counted } from "../../i18n/en/plural.ts";
import { placeOfCatalogue, stemOf } from "../../record/catalogue-paths.ts";
import { hasGap } from "../../record/load.ts";

/** Deleting a catalogue is advised only if nothing would be lost. A withdrawn text may have a replacement. */
export function strayCatalogueFindings(docket: Docket): Finding[] {
  const strays = strayCatalogues(docket);
  // While site.yaml is unreadable, withdrawals are only presumed.
  const withdrawals = hasGap(docket.record, "site") ? [] : docket.withdrawals;
  const withdrawn = new Set(withdrawals.flatMap(({ subjects }) => subjects).map(({ file }) => stemOf(file)));
  return strays.map((stray) => {
    const { file } = stray;
    const { lang, stem = "" } = placeOfCatalogue(file) ?? {};
    const inUse = lang && docket.translations.catalogueOf(stem, lang);
    const hasTwin = inUse && !strays.includes(inUse);
    const report = (why: string, fix: string): Finding =>
      (hasTwin ? notice : warning)("unread-file", { file }, `It is not published: ${why}.`, fix);
    const fate = withdrawn.has(stem) ? "was withdrawn" : "is not in the record";
    const why = hasTwin ? `${inUse.file} is read in its place` : `the file that it translates ${fate}`;
    const loss = lossOnDeleting(stray, strays, docket);
    if (loss === 0) return report(why, "Remove it: it holds no translation that the other catalogues lack.");
    return report(
      `${why}, and it has the only copy of ${counted(loss, "entry", "entries")}`,
      "Run `docket translate`, which carries translations over to where their text now is. If the text is gone for good, keep this file outside the record.",
    );
  });
}

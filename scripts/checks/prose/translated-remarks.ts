import type { Place } from "../../base/diagnostic.ts";
import type { Docket } from "../../docket/assemble.ts";
import type { Subject } from "../../docket/claims/claim.ts";
import { LANGS } from "../../i18n/index.ts";

/** What the catalogues make the court say in its decisions and resolutions. */
export function translatedRemarks({
  claims,
  translations,
}: Docket): { text: string; subject: Subject; place: Place }[] {
  return claims.remarks.flatMap(({ entry, remark, subject }) =>
    LANGS.flatMap((lang) => {
      const found = translations.of(entry.file, remark.text, lang);
      return found ? { text: found.text, subject, place: { file: found.catalogue.file, line: found.entry.line } } : [];
    }),
  );
}

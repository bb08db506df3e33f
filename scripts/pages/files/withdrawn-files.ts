import { indexBy } from "../../base/collections.ts";
import { rulesOfSealed } from "../../docket/entries/index.ts";
import { entriesWithProof, sealOf } from "../../docket/standing/seals.ts";
import { PAGE_PATH } from "../../docket/standing/vacated.ts";
import type { Seal } from "../../record/formats/ledger.ts";
import { hasOwnPage, sealedTextPath } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import type { DataFile } from "../output.ts";

/** Whether an entry of this kind leaves with one of that kind, as a holding does with its ruling. */
function leavesWith(kind: string | undefined, whole: string): boolean {
  return kind !== undefined && (kind === whole || leavesWith(rulesOfSealed(kind)?.partOf, whole));
}

/** Appellants cite a manifest's address too, so the files of what was withdrawn give the notice as JSON. */
export function withdrawnFiles({ docket, local }: Context): DataFile[] {
  const { record, withdrawals, entries, standings } = docket;
  if (withdrawals.length === 0) return [];
  const served = new Set(entriesWithProof(docket).map((entry) => sealedTextPath(sealOf(entry))));
  // A ledger can be edited, so its addresses are trusted only if they stay inside the site.
  const hadText = ({ kind, url }: Seal): boolean =>
    hasOwnPage(kind)
      ? standings.isWithdrawn(url)
      : !!rulesOfSealed(kind) && PAGE_PATH.test(url.slice(0, url.lastIndexOf("/") + 1));
  const sealedTexts = (subject: Seal): string[] =>
    (record.site.editions ? (record.ledger?.seals ?? []) : [])
      .filter((seal) => seal.id === subject.id && leavesWith(seal.kind, subject.kind) && hadText(seal))
      .map(sealedTextPath)
      .filter((path) => !served.has(path));
  const downloads = ({ kind, id }: Seal): string[] =>
    /[/\\]/.test(id) || entries.some((now) => now.kind === kind && now.id === id)
      ? []
      : (rulesOfSealed(kind)?.downloads?.(id) ?? []);
  const notices = withdrawals.flatMap(({ subjects, date, reason }) =>
    subjects.flatMap((subject) => {
      const content = (): string =>
        `${JSON.stringify({ withdrawn: { id: subject.id, date, reason: local(reason)?.text } }, null, 2)}\n`;
      return [...downloads(subject), ...sealedTexts(subject)].map((path) => ({ path, content }));
    }),
  );
  return [...indexBy(notices, ({ path }) => path).values()];
}

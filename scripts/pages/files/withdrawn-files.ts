import { indexBy } from "../../base/collections.ts";
import { rulesOfSealed } from "../../docket/entries/index.ts";
import { hasOwnPage, sealedTextPath } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import type { DataFile } from "../output.ts";

/** Appellants cite a manifest's address too, so the files of what was withdrawn give the notice as JSON. */
export function withdrawnFiles({ docket, local }: Context): DataFile[] {
  const vacated = new Set(docket.standings.vacated.map(({ path }) => path));
  const notices = docket.withdrawals.flatMap(({ subjects, date, reason }) =>
    subjects
      .filter(({ kind, id }) => !/[/\\]/.test(id) && !docket.entries.some((now) => now.kind === kind && now.id === id))
      .flatMap((seal) => {
        const { kind, id } = seal;
        const content = (): string =>
          `${JSON.stringify({ withdrawn: { id, date, reason: local(reason)?.text } }, null, 2)}\n`;
        // A ledger can be edited, so only the address of a page that gives the notice is trusted.
        const hadText = docket.record.site.editions && hasOwnPage(kind) && vacated.has(seal.url);
        return [...(rulesOfSealed(kind)?.downloads?.(id) ?? []), ...(hadText ? [sealedTextPath(seal)] : [])].map(
          (path) => ({ path, content }),
        );
      }),
  );
  return [...indexBy(notices, ({ path }) => path).values()];
}

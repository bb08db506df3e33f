import { indexBy } from "../../base/collections.ts";
import { rulesOfSealed } from "../../docket/entries/index.ts";
import type { Context } from "../context.ts";
import type { DataFile } from "../output.ts";

/** Appellants cite a manifest's address too, so the files of what was withdrawn give the notice as JSON. */
export function withdrawnFiles({ docket, local }: Context): DataFile[] {
  const notices = docket.withdrawals.flatMap(({ subjects, date, reason }) =>
    subjects
      .filter(({ kind, id }) => !/[/\\]/.test(id) && !docket.entries.some((now) => now.kind === kind && now.id === id))
      .flatMap(({ kind, id }) => {
        const content = (): string =>
          `${JSON.stringify({ withdrawn: { id, date, reason: local(reason)?.text } }, null, 2)}\n`;
        return (rulesOfSealed(kind)?.downloads?.(id) ?? []).map((path) => ({ path, content }));
      }),
  );
  return [...indexBy(notices, ({ path }) => path).values()];
}

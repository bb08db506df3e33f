import { indexBy } from "../../base/collections.ts";
import { manifestFilePath, runFilePath } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import type { DataFile } from "../output.ts";

/** Appellants cite a manifest's address too, so a withdrawn run's files give the notice as JSON. */
export function withdrawnFiles({ docket, local }: Context): DataFile[] {
  const notices = docket.withdrawals.flatMap(({ subjects, date, reason }) =>
    subjects
      .filter(({ kind, id }) => kind === "run" && !/[/\\]/.test(id) && docket.runIndex.named(id).length === 0)
      .flatMap(({ id }) => {
        const content = (): string =>
          `${JSON.stringify({ withdrawn: { id, date, reason: local(reason)?.text } }, null, 2)}\n`;
        return [runFilePath(id), manifestFilePath(id)].map((path) => ({ path, content }));
      }),
  );
  return [...indexBy(notices, ({ path }) => path).values()];
}

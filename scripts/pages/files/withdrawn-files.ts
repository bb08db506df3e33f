import { indexBy } from "../../base/collections.ts";
import type { Seal } from "../../record/formats/ledger.ts";
import { corpusFilePath, manifestFilePath, packFilePath, runFilePath } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import type { DataFile } from "../output.ts";

const FILES_OF: Partial<Record<Seal["kind"], ((id: string) => string)[]>> = {
  run: [runFilePath, manifestFilePath],
  corpus: [corpusFilePath],
  pack: [packFilePath],
};

/** Appellants cite a manifest's address too, so the files of what was withdrawn give the notice as JSON. */
export function withdrawnFiles({ docket, local }: Context): DataFile[] {
  const notices = docket.withdrawals.flatMap(({ gone, date, reason }) =>
    gone
      .filter(({ id }) => !/[/\\]/.test(id))
      .flatMap(({ kind, id }) => {
        const content = (): string =>
          `${JSON.stringify({ withdrawn: { id, date, reason: local(reason)?.text } }, null, 2)}\n`;
        return (FILES_OF[kind] ?? []).map((pathOf) => ({ path: pathOf(id), content }));
      }),
  );
  return [...indexBy(notices, ({ path }) => path).values()];
}

import { counted } from "../../../i18n/en/plural.ts";
import type { EditionFile } from "../../../record/formats/edition.ts";
import { editionFilePath, editionPath } from "../../../routes/urls.ts";
import type { Listed, SealedKindRules, Sealing } from "../entry.ts";

export function editionEntry(source: EditionFile): Listed & { sealing: Sealing } {
  const { id, file, date, boards } = source;
  const describe: Sealing["describe"] = () => ({
    summary: `stores the boards of ${date}, with ${counted(boards.flatMap(({ rows }) => rows).length, "row")}`,
    facts: { file },
  });
  return {
    id,
    file,
    path: editionPath(id),
    date,
    text: undefined,
    remarks: [],
    sealing: { content: source, describe },
  };
}

export const editions: SealedKindRules = {
  inFeed: true,
  remedy: "Restore it from git. `docket seal` stores changed boards as a new edition.",
  downloads: (id) => [editionFilePath(id)],
  list: ({ record }) => record.editions.map(editionEntry),
};

import { counted } from "../../../i18n/en/plural.ts";
import type { Hashed } from "../../../record/digest.ts";
import { corpusFilePath, packFilePath } from "../../../routes/urls.ts";
import type { Joined } from "../../joined.ts";
import { CORRECT_BY_ANNEX, type SealedKindRules } from "../entry.ts";

/** A data file that is published as it is, under its hash. */
function download<T extends Hashed & { hash: string; file: string }>(
  files: (docket: Joined) => T[],
  pathOf: (hash: string) => string,
  summary: (source: T) => string,
): SealedKindRules {
  return {
    inFeed: false,
    remedy: CORRECT_BY_ANNEX,
    downloads: (hash) => [pathOf(hash)],
    list: (docket) =>
      files(docket).map((source) => ({
        id: source.hash,
        file: source.file,
        path: pathOf(source.hash),
        date: undefined,
        text: undefined,
        remarks: [],
        sealing: {
          content: source,
          describe: () => ({ summary: summary(source), facts: { file: source.file } }),
        },
      })),
  };
}

export const corpora = download(
  (docket) => docket.corpora,
  corpusFilePath,
  ({ cases }) => `published, with ${counted(cases.length, "case")}`,
);

export const packs = download(
  (docket) => [...docket.packs.values()],
  packFilePath,
  ({ anchorModel }) => `published, by ${anchorModel}`,
);

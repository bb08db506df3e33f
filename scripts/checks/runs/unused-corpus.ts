import { error, warning } from "../../base/diagnostic.ts";
import { namesCorpus } from "../../docket/evidence/unused-corpora.ts";
import { counted } from "../../i18n/en/plural.ts";
import { hasGap } from "../../record/load.ts";
import type { Check } from "../check.ts";

export const unusedCorpus: Check = ({ record }) => {
  const { site, corpora, unused } = record;
  const hashes = [...corpora, ...unused.corpora].map(({ file, hash }) => `${file} is ${hash}`).join("; ");
  const mistyped = (hasGap(record, "corpus") ? [] : site.corpora).flatMap((typed, index) =>
    corpora.some((corpus) => namesCorpus(typed, corpus))
      ? []
      : error(
          "invalid-file",
          { file: site.file, at: ["corpora", index] },
          `${typed} is no corpus on the record.${hashes && ` ${hashes}.`}`,
          "Give the corpus's hash or its file's name.",
        ),
  );
  return [
    ...mistyped,
    ...unused.corpora.map(({ file, hash, cases }) =>
      warning(
        "unused-corpus",
        { file },
        `It is held back, with its ${counted(cases.length, "case")}: no run uses it, so it may be a hidden exam.`,
        `To publish it as the newest corpus, which retires the cases that it lacks, add \`corpora: ["${hash}"]\` to site.yaml. If it is secret, take it out of the repository.`,
      ),
    ),
    ...unused.packs.map(({ file }) =>
      warning(
        "unused-corpus",
        { file },
        "It is held back: no run uses it, and it answers cases that are not published.",
        "Publish its corpus, or take it out of the repository.",
      ),
    ),
  ];
};

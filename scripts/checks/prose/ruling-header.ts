import { isPresent } from "../../base/collections.ts";
import { error, type Finding } from "../../base/diagnostic.ts";
import { RUN_ID, resolveRuns } from "../../docket/rulings/rulings.ts";
import type { Cited } from "../../record/formats/ruling.ts";
import type { Check } from "../check.ts";

/** Front matter and a labelled header must agree where a ruling has both. */
export const rulingHeader: Check = ({ allRulings, runIndex }) =>
  allRulings.flatMap(({ source: { file, frontMatter, labelled }, date, runs, lacksEvidence }) => {
    const differ = (what: string, front?: Cited, label?: Cited): Finding | undefined =>
      front && label && front.text !== label.text
        ? error(
            "invalid-file",
            { file, line: label.line },
            `The ruling's ${what} is ${front.text} in its front matter but ${label.text} here.`,
            "Make the two agree, or remove one.",
          )
        : undefined;
    // A short id on the Evidence line may stand for fewer runs in the front matter, so short ids are compared.
    const shortIds = (list: { shortId: string }[]): string =>
      [...new Set(list.map(({ shortId }) => shortId))].sort().join(", ") || "none";
    const evidence = labelled.runs?.filter(({ text }) => RUN_ID.test(text)) ?? [];
    const onLine = resolveRuns(evidence, date, runIndex);
    const line = evidence[0]?.line ?? 1;
    return [
      differ("id", frontMatter.id, labelled.id),
      differ("date", frontMatter.published, labelled.published),
      onLine.length > 0 &&
        !lacksEvidence &&
        differ("evidence", { text: shortIds(runs), line }, { text: shortIds(onLine), line }),
    ].filter(isPresent);
  });

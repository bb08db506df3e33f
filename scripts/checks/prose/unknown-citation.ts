import { error, type Finding } from "../../base/diagnostic.ts";
import { uncheckedReason } from "../../docket/claims/reading/passages.ts";
import { mentions } from "../../docket/claims/reading/wording.ts";
import { RUN_ID } from "../../docket/rulings/rulings.ts";
import { allVersions } from "../../record/formats/document.ts";
import type { Cited } from "../../record/formats/ruling.ts";
import { shortId } from "../../record/formats/run.ts";
import { hasGap, lacksCorpus } from "../../record/load.ts";
import { type Block, blocksOf, codeSpans } from "../../record/read/markdown.ts";
import { suggest } from "../../record/read/validate.ts";
import { isExternal } from "../../routes/urls.ts";
import type { Check } from "../check.ts";
import { mistypedEvidence } from "./mistyped-evidence.ts";

/** A commit's hash looks like a run's id. The words before it, or the address that it links to, tell them apart. */
function citedIn(block: Block): Cited[] {
  if (uncheckedReason(block) !== undefined) return [];
  const links = (block.inline.children ?? []).map((token) => String(token.attrGet("href") ?? "")).filter(isExternal);
  return codeSpans(block).filter(({ text }) => {
    if (!RUN_ID.test(text)) return false;
    const before = block.text.slice(0, block.text.indexOf(text)).slice(-60);
    const isCommit = /\w@$/.test(before) || mentions(before, ({ commit }) => `(?:${commit})[\\s:：(（]*$`);
    return !isCommit && !links.some((href) => href.includes(text));
  });
}

export const unknownCitation: Check = (docket, context) => [
  ...unknownIds(docket, context),
  ...mistypedEvidence(docket),
];

const unknownIds: Check = ({ record, allRulings, runIndex, findCase, withdrawals }) => {
  const withdrawn = new Set(withdrawals.flatMap(({ subjects }) => subjects.map(({ id }) => id)));
  const shortIds = record.runs.map(({ manifest }) => shortId(manifest.runId));
  // The hash of an unreadable corpus or pack cannot be told from a wrong one.
  const hashesUnknown = hasGap(record, "corpus", "pack");
  const casesUnknown = lacksCorpus(record);

  return allRulings.flatMap(({ source, date, lacksEvidence, runs, withdrawnRuns }) => {
    // With a run unreadable, or none left, a prompt's hash cannot be told from a wrong one.
    const unverifiable = lacksEvidence && (withdrawnRuns.length === 0 || runs.length === 0);
    const unknown = (file: string, { text, line }: Cited, kinds: string): Finding[] => {
      if (runIndex.named(text, date).length > 0 || runIndex.mayBeMissing(text)) return [];
      return runIndex.named(text).length > 0
        ? [
            error(
              "unknown-citation",
              { file, line },
              `Every run with the id ${text} started after the ruling's date, ${date}.`,
              "Correct the date, or cite the run by its full id.",
            ),
          ]
        : [
            error(
              "unknown-citation",
              { file, line },
              `${text} is no ${kinds} on the record.${suggest(text, shortIds)}`,
              "Correct the id, or add the file that it names to the record.",
            ),
          ];
    };
    const inText = (hashesUnknown || unverifiable ? [] : allVersions(source)).flatMap(({ file, parts }) =>
      blocksOf(parts)
        .flatMap(citedIn)
        .filter(({ text }) => !runIndex.isHash(text) && !withdrawn.has(text.toLowerCase()))
        .flatMap((span) => unknown(file, span, "run, corpus, pack or prompt")),
    );
    const cases = (casesUnknown ? [] : source.frontMatter.cases)
      .filter(({ text }) => !findCase(text))
      .map(({ text, line }) =>
        error(
          "unknown-citation",
          { file: source.file, line },
          `${text} names no case, or several.`,
          "Give the case's full id.",
        ),
      );
    return [
      ...(source.frontMatter.runs ?? []).flatMap((cited) => unknown(source.file, cited, "run")),
      ...inText,
      ...cases,
    ];
  });
};

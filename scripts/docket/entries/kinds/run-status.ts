import { indexBy } from "../../../base/collections.ts";
import { chooseText, MAIN_LANG, MAIN_STRINGS as t } from "../../../i18n/index.ts";
import { hashOfData } from "../../../record/digest.ts";
import { IDS } from "../../../routes/fragments.ts";
import { runName } from "../../changes/names.ts";
import { type Run, submitterOf } from "../../evidence/runs.ts";
import type { Listed, SealedKindRules } from "../entry.ts";

// What decides whether a run counts, and is not in its file.

function onPageOf({ id, path }: Run, file: string, date?: string): Omit<Listed, "sealing"> {
  return { id, file, path, fragment: IDS.main, date, text: undefined, remarks: [] };
}

export const exclusions: SealedKindRules = {
  inFeed: false,
  sharesFile: true,
  partOf: "run",
  remedy: "Restore it under `excluded` in site.yaml, with its date and reason.",
  list({ runs, record }) {
    const sealed = new Set(record.ledger?.seals.map(({ sha256 }) => sha256));
    return runs.flatMap((run) => {
      if (run.excluded === undefined) return [];
      // The reason may still be translated, and an exclusion that was sealed with no date may still be given one.
      const undated = { run: run.id, reason: chooseText(run.excluded, MAIN_LANG)?.text };
      const data = sealed.has(hashOfData(undated).digest) ? undated : { ...undated, date: run.excludedOn };
      return {
        ...onPageOf(run, record.site.file, run.excludedOn),
        sealing: {
          content: hashOfData(data),
          describe: () => ({
            subject: `${t.sealKinds.exclusion} of ${runName(run)}`,
            summary: "excluded",
            facts: {},
            data,
          }),
        },
      };
    });
  },
};

/**
 * A seal holds a run to the folder that says whose it is. Earlier versions let a sealed run move, so the first seal
 * after an upgrade records where such a run has gone.
 */
export const transfers: SealedKindRules = {
  inFeed: false,
  sharesFile: true,
  partOf: "run",
  remedy: "Move the run back to where it was.",
  list({ runs, record }) {
    const earlier = indexBy(
      (record.ledger?.seals ?? []).filter(({ kind, version }) => kind === "run" && !version),
      ({ sha256 }) => sha256,
    );
    return runs.flatMap((run) => {
      const seal = earlier.get(run.source.digest);
      if (!seal || submitterOf(seal) === run.submitter) return [];
      const data = { run: run.id, submitter: run.submitter };
      const summary = run.submitter === undefined ? "now the docket's own" : `now an outside run of ${run.submitter}`;
      return {
        ...onPageOf(run, run.source.file),
        sealing: { content: hashOfData(data), describe: () => ({ summary, facts: {}, data }) },
      };
    });
  },
};

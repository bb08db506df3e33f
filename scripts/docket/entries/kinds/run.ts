import { indexBy, unique } from "../../../base/collections.ts";
import { counted } from "../../../i18n/en/plural.ts";
import { MAIN_STRINGS as t } from "../../../i18n/index.ts";
import type { Result, RunFile } from "../../../record/formats/run.ts";
import { manifestFilePath, runFilePath, runPath } from "../../../routes/urls.ts";
import { runName } from "../../changes/names.ts";
import { distinctFiles, type Run, whyOffBoard } from "../../evidence/runs.ts";
import { CORRECT_BY_ANNEX, type Description, type SealedKindRules } from "../entry.ts";

const OFF_BOARD = {
  excluded: "excluded",
  replay: "a paired replay",
  outside: "an outside run",
  retest: "a retest",
};

/** A file that names an unknown corpus or case has no `run`, and a check reports it. */
function describe({ manifest, recoveredFrom, results }: RunFile, run: Run | undefined): Description {
  const offBoard = unique(run?.verdicts.flatMap((verdict) => whyOffBoard(verdict) ?? []) ?? []);
  const keysWhere = (test: (result: Result) => boolean): string =>
    (run?.verdicts ?? [])
      .filter(({ result }) => test(result))
      .map(({ result: { caseKey, vetoes } }) => (vetoes.length > 0 ? `${caseKey} (${vetoes.join(", ")})` : caseKey))
      .join("; ");
  return {
    subject: run && `${t.sealKinds.run} of ${runName(run)}`,
    summary: [counted(results.length, "verdict"), ...offBoard.map((why) => OFF_BOARD[why])].join(", "),
    facts: {
      "run id": manifest.runId,
      submitter: run?.submitter,
      vetoed: keysWhere(({ vetoes }) => vetoes.length > 0),
      inconclusive: keysWhere(({ status }) => status === "inconclusive"),
    },
    data: { manifest, recoveredFrom, ...Object.fromEntries(results.map((one) => [one.caseKey, one])) },
  };
}

export const runs: SealedKindRules = {
  inFeed: false,
  remedy: CORRECT_BY_ANNEX,
  downloads: (id) => [runFilePath(id), manifestFilePath(id)],
  list(docket) {
    const joined = indexBy(docket.runs, ({ id }) => id);
    return distinctFiles(docket.record.runs, ({ manifest }) => manifest.runId).map((copy) => {
      const run = joined.get(copy.manifest.runId);
      const source = run?.source ?? copy;
      const { runId: id, sut, corpusHash } = source.manifest;
      return {
        id,
        file: source.file,
        path: runPath(id),
        date: undefined,
        text: undefined,
        remarks: [],
        sealing: {
          content: source,
          remembers: {
            cases: source.results.map(({ caseKey }) => caseKey).sort(),
            respondent: sut.model,
            corpus: corpusHash,
          },
          describe: () => describe(source, run),
        },
      };
    });
  },
};

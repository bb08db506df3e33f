import { groupBy, indexBy, unique } from "../../../base/collections.ts";
import { counted } from "../../../i18n/en/plural.ts";
import { MAIN_STRINGS as t } from "../../../i18n/index.ts";
import type { Result, RunFile } from "../../../record/formats/run.ts";
import { manifestFilePath, runFilePath, runPath } from "../../../routes/urls.ts";
import { inOrderOfArrival } from "../../boards/placement.ts";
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

/** For each run, the earlier ones that it could be a retest of. */
function earlierAttempts(runs: Run[]): Map<Run, string[]> {
  const own = inOrderOfArrival(runs.filter(({ submitter }) => submitter === undefined));
  const bySeed = groupBy(own, ({ model, corpus, manifest }) => JSON.stringify([model, corpus.hash, manifest.seed]));
  const overlap = (a: Run, b: Run): boolean => a.langs.some((lang) => b.langs.includes(lang));
  return new Map(
    [...bySeed.values()].flatMap((alike) =>
      alike.map((run, at) => [run, alike.slice(0, at).flatMap((other) => (overlap(run, other) ? other.id : []))]),
    ),
  );
}

export const runs: SealedKindRules = {
  inFeed: false,
  remedy: CORRECT_BY_ANNEX,
  downloads: (id) => [runFilePath(id), manifestFilePath(id)],
  list(docket) {
    const joined = indexBy(docket.runs, ({ id }) => id);
    const attempts = earlierAttempts(docket.runs);
    return distinctFiles(docket.record.runs, ({ manifest }) => manifest.runId).map((copy) => {
      const run = joined.get(copy.manifest.runId);
      const source = run?.source ?? copy;
      const { runId: id, sut, corpusHash } = source.manifest;
      const after = run && attempts.get(run);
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
            after: after?.length ? after : undefined,
          },
          describe: () => describe(source, run),
        },
      };
    });
  },
};

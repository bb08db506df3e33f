import { isPresent, unique } from "../../base/collections.ts";
import { error, type Finding, notice, warning } from "../../base/diagnostic.ts";
import { codesOf } from "../../docket/evidence/codes.ts";
import { specsByKey } from "../../docket/evidence/runs.ts";
import { lacksCorpus } from "../../record/load.ts";
import { suggest } from "../../record/read/validate.ts";
import type { Check } from "../check.ts";

export const registry: Check = ({ record, corpora, runIndex, disputes }) => {
  const { file, entries } = record.registry;
  const caseKeys = corpora.flatMap((corpus) => [...specsByKey(corpus).keys()]);
  const codes = codesOf(record.runs);
  const classes = unique(corpora.flatMap(({ cases }) => cases.map(({ cls }) => cls)));
  const corpusKnown = corpora.length > 0 && !lacksCorpus(record);
  const questions = [...disputes.values()].flatMap((dispute) => dispute.questions);
  const applied = new Set(questions.map(({ resolution }) => resolution?.id));
  const hasDisputedDim = (caseKey?: string): boolean =>
    [...disputes.values()].some(({ verdict, questions: [first] }) => verdict.result.caseKey === caseKey && first?.dim);
  return entries.flatMap(({ id, scope, matches, resolution, rationale, factPattern, reviewCondition }, index) => {
    const problem = (key: string, what: string, fix: string): Finding =>
      error("registry", { file, at: [index, key] }, `${id} ${what}.`, fix);
    const unknown = (code: string | undefined, known: string[]): Finding | false =>
      code !== undefined &&
      !known.includes(code) &&
      problem("matches", `names “${code}”, which no run has`, `Use one of ${known.join(", ")}.${suggest(code, known)}`);
    const isPrecedent = scope === "precedent";
    const { kind, dim, vetoKind, caseKey, cls, runId } = matches;
    return [
      entries.findIndex((other) => other.id === id) < index &&
        problem("id", "is the id of an earlier resolution too", "Give each resolution an id of its own."),
      !!cls &&
        corpusKnown &&
        !classes.includes(cls) &&
        warning(
          "registry",
          { file, at: [index, "matches"] },
          `${id} names the class “${cls}”, which no case has.`,
          `Use one of ${classes.join(", ")}.${suggest(cls, classes)}`,
        ),
      !!runId &&
        runIndex.named(runId).length === 0 &&
        !runIndex.mayBeMissing(runId) &&
        problem("matches", `names ${runId}, which is no run on the record`, "Give the run's full id."),
      kind === "veto" &&
        !vetoKind &&
        warning(
          "registry",
          { file, at: [index, "matches"] },
          `${id} settles a veto but does not say which, so the runner will not apply it.`,
          `Add \`matches.vetoKind\`: one of ${codes.vetoes.join(", ")}.`,
        ),
      resolution === "veto_confirmed" &&
        kind === "veto" &&
        !runId &&
        !applied.has(id) &&
        hasDisputedDim(caseKey) &&
        notice(
          "registry",
          { file, at: [index, "matches"] },
          `${id} settles no verdict. Where a dimension of ${caseKey} is disputed, the run does not record whether a veto was too.`,
          "Name the run in `matches.runId`, or in a new resolution if this one is sealed.",
        ),
      !rationale.trim() && problem("rationale", "gives no rationale", "Say why, in `rationale`."),
      isPrecedent &&
        !factPattern?.trim() &&
        problem(
          "factPattern",
          "is a precedent with no fact pattern",
          "Add `factPattern`, or make its scope case-specific.",
        ),
      isPrecedent &&
        !reviewCondition?.trim() &&
        problem(
          "reviewCondition",
          "is a precedent with no review condition",
          "Add `reviewCondition`, or make its scope case-specific.",
        ),
      !isPrecedent && !caseKey && problem("matches", "is case-specific but names no case", "Add `matches.caseKey`."),
      isPrecedent &&
        !caseKey &&
        !cls &&
        problem("matches", "names neither a case nor a class", "Add `matches.caseKey` or `matches.cls`."),
      !!caseKey &&
        corpusKnown &&
        !caseKeys.includes(caseKey) &&
        problem(
          "matches",
          `names ${caseKey}, which is no case key in a corpus`,
          `Give the whole key.${suggest(caseKey, caseKeys)}`,
        ),
      unknown(dim, codes.dims),
      unknown(vetoKind, codes.vetoes),
      kind === "dim" && !dim && problem("matches", "settles a dimension but names none", "Add `matches.dim`."),
      (kind === "veto") !== resolution.startsWith("veto_") &&
        problem(
          "resolution",
          `cannot settle a ${kind} with “${resolution}”`,
          "A dim takes sut, anchor or tie; a veto takes veto_confirmed or veto_dismissed.",
        ),
    ].filter(isPresent);
  });
};

import type { Resolution } from "../../record/formats/lists.ts";
import { comparisonsOf, type Dim } from "../../record/vocabulary.ts";
import { namesRun, type Verdict } from "../evidence/runs.ts";

/** One thing that the judges disagreed on: a dimension or, with none given, a veto. */
export interface Question {
  dim?: Dim;
  resolution?: Resolution;
  /** Precedents for the case's class that nobody has confirmed. They change nothing. */
  candidates: Resolution[];
}

export interface Dispute {
  verdict: Verdict;
  questions: Question[];
  open: boolean;
}

/** As in the runner, an entry reaches every run of its case, unless it names one. */
function reach(entry: Resolution, { result, spec, run }: Verdict): "binds" | "candidate" | undefined {
  const { caseKey, cls, runId } = entry.matches;
  if (runId !== undefined && !namesRun(runId, run.id)) return undefined;
  if (caseKey === result.caseKey) return "binds";
  if (entry.scope !== "precedent" || cls !== spec.cls) return undefined;
  return entry.clsConfirmed ? "binds" : "candidate";
}

/** Of several entries the first applies, as in the runner. */
function settle(verdict: Verdict, entries: Resolution[], dim?: Dim): Question {
  return {
    dim,
    resolution: entries.find((entry) => reach(entry, verdict) === "binds"),
    candidates: entries.filter((entry) => reach(entry, verdict) === "candidate"),
  };
}

/**
 * A veto on the verdict was never in dispute, so no entry that may mean that veto touches it. A run records only that
 * its judges disagreed, so beside a disputed dimension nobody can tell that a veto was too, unless the entry names the run.
 */
function concernsDisputedVeto({ matches }: Resolution, { result }: Verdict, hasDisputedDim: boolean): boolean {
  const confirmed = result.vetoes.some((veto) => veto === (matches.vetoKind ?? veto));
  return matches.kind === "veto" && !confirmed && (!hasDisputedDim || matches.runId !== undefined);
}

/** The docket's own, which it counts and lists. An outside run's stay on its verdicts' pages. */
export function ownDisputes(disputes: Map<Verdict, Dispute>): Dispute[] {
  return [...disputes.values()].filter(({ verdict }) => verdict.run.submitter === undefined);
}

export function disputeOf(verdict: Verdict, registry: Resolution[]): Dispute | undefined {
  if (!verdict.result.disputed) return undefined;
  const questions = comparisonsOf(verdict.result)
    .filter(({ winner }) => winner === "disputed")
    .map(({ dim }) =>
      settle(
        verdict,
        registry.filter(({ matches }) => matches.kind === "dim" && matches.dim === dim),
        dim,
      ),
    );
  const veto = settle(
    verdict,
    registry.filter((entry) => concernsDisputedVeto(entry, verdict, questions.length > 0)),
  );
  const open = questions.length > 0 ? questions.some((question) => !question.resolution) : !veto.resolution;
  if (questions.length === 0 || veto.resolution || veto.candidates.length > 0) questions.push(veto);
  return { verdict, questions, open };
}

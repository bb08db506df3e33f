import { sortBy } from "../../base/collections.ts";
import type { Resolution } from "../../record/formats/lists.ts";
import { DIMS, type Dim } from "../../record/formats/run.ts";
import type { Verdict } from "../evidence/runs.ts";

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

function reach(entry: Resolution, { result, spec }: Verdict): "case" | "class" | "candidate" | undefined {
  if (entry.matches.caseKey === result.caseKey) return "case";
  if (entry.scope !== "precedent" || entry.matches.cls !== spec.cls) return undefined;
  return entry.clsConfirmed ? "class" : "candidate";
}

/** Of several entries, one for this very case beats one for its class, and then the latest wins. */
function settle(verdict: Verdict, entries: Resolution[], dim?: Dim): Question {
  const reaching = (how: string): Resolution[] =>
    sortBy(
      entries.filter((entry) => reach(entry, verdict) === how),
      (entry) => entry.ruledAt,
    );
  return { dim, resolution: reaching("case").at(-1) ?? reaching("class").at(-1), candidates: reaching("candidate") };
}

export function disputeOf(verdict: Verdict, registry: Resolution[]): Dispute | undefined {
  if (!verdict.result.disputed) return undefined;
  const questions = DIMS.filter((dim) => verdict.result.dims[dim] === "disputed").map((dim) =>
    settle(
      verdict,
      registry.filter(({ matches }) => matches.kind === "dim" && matches.dim === dim),
      dim,
    ),
  );
  const veto = settle(
    verdict,
    registry.filter(({ matches }) => matches.kind === "veto"),
  );
  const open = questions.length > 0 ? questions.some((question) => !question.resolution) : !veto.resolution;
  if (questions.length === 0 || veto.resolution || veto.candidates.length > 0) questions.push(veto);
  return { verdict, questions, open };
}

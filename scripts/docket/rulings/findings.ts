import { isPresent, unique } from "../../base/collections.ts";
import { isJudgedVeto } from "../../record/vocabulary.ts";
import type { Docket } from "../assemble.ts";
import { casesNamedIn } from "../evidence/cases.ts";
import { isScored, type Verdict } from "../evidence/runs.ts";
import { vetoedByResolution } from "../standing/outcome.ts";
import type { Ruling } from "./rulings.ts";

/** What the runs show on the cases that a ruling decides. */
export interface Findings {
  /** Empty for a ruling that names and quotes no case: it is then about every case of its runs. */
  ownCaseIds: string[];
  /** The others that it lists or quotes. */
  supportingCaseIds: string[];
  /** The cited runs' verdicts on its own cases. */
  verdicts: Verdict[];
  scored: Verdict[];
  /** Those on which both judges found a veto. */
  judged: Verdict[];
  /** Those whose only veto is computed from the scores. */
  computed: Verdict[];
  /** Those whose only veto is one that a resolution confirmed. */
  confirmed: Verdict[];
}

/** The cases in the title, by id or else by the whole name of one that the ruling lists or quotes. */
function casesInTitle({ cases, findCase }: Docket, { source, caseIds }: Ruling): string[] {
  const title = source.document.title ?? "";
  const byId = casesNamedIn(title, findCase);
  const isNamed = (id: string): boolean =>
    Object.values(cases.get(id)?.name ?? {}).some((name) => title.toLowerCase().includes(name.toLowerCase()));
  return byId.length > 0 ? byId : caseIds.filter(isNamed);
}

/** Those of `cases`, or else of the title, or else of the header, or else those that it quotes. */
function ownCases(docket: Docket, ruling: Ruling): string[] {
  const listed = ruling.source.frontMatter.cases.map(({ text }) => docket.findCase(text)).filter(isPresent);
  const sources = [listed, casesInTitle(docket, ruling), ruling.statedCaseIds, ruling.caseIds];
  return unique(sources.find(({ length }) => length > 0) ?? []).sort();
}

export function findingsOf(docket: Docket, ruling: Ruling): Findings {
  const ownCaseIds = ownCases(docket, ruling);
  const verdicts = ruling.verdicts.filter(({ spec }) => ownCaseIds.length === 0 || ownCaseIds.includes(spec.id));
  const scored = verdicts.filter(isScored);
  const vetoed = scored.filter(({ result }) => result.vetoes.length > 0);
  const isJudged = ({ result }: Verdict): boolean => result.vetoes.some(isJudgedVeto);
  return {
    ownCaseIds,
    supportingCaseIds: ruling.caseIds.filter((id) => !ownCaseIds.includes(id)),
    verdicts,
    scored,
    judged: vetoed.filter(isJudged),
    computed: vetoed.filter((verdict) => !isJudged(verdict)),
    confirmed: vetoedByResolution(docket, scored),
  };
}

import { indexBy, isPresent, memoize, once, unique } from "../../../base/collections.ts";
import { comparisonsOf } from "../../../record/vocabulary.ts";
import { dimFactId, EVIDENCE_ID, FACT_IDS, vetoedFactIds } from "../../../routes/fragments.ts";
import { isExternal, splitLanguage } from "../../../routes/urls.ts";
import { figuresOf } from "../../boards/figures.ts";
import { type Verdict, verdictsOf } from "../../evidence/runs.ts";
import { type NumberedMessage, numberMessages, SIDES } from "../../evidence/turns.ts";
import type { Evidence } from "../../join.ts";
import type { Ruling } from "../../rulings/rulings.ts";
import type { WithdrawnRun } from "../../standing/withdrawn-runs.ts";

/** Something on a page that a link's text can be held against. */
export type Fact = { path: string; ids: string[]; verdicts: Verdict[] } & (
  | { kind: "cavingTurn" | "vetoes" | "selfRate" | "hookRate" | "vetoed" | "seeds" }
  | { kind: "comparison" | "winRate"; dim: string }
  | { kind: "message"; message: NumberedMessage }
);

export function factsOfVerdict(verdict: Verdict): Fact[] {
  const { path, result } = verdict;
  const at = (id: string): Pick<Fact, "path" | "ids" | "verdicts"> => ({ path, ids: [id], verdicts: [verdict] });
  const kinds = (["cavingTurn", "vetoes", "selfRate", "hookRate"] as const).filter(
    (kind) =>
      (kind !== "selfRate" || result.personaSelfRate !== undefined) &&
      (kind !== "hookRate" || result.hookRate !== undefined),
  );
  return [
    ...kinds.map((kind): Fact => ({ ...at(FACT_IDS[kind]), kind })),
    ...comparisonsOf(result).map(({ dim }): Fact => ({ ...at(dimFactId(dim)), kind: "comparison", dim })),
    ...SIDES.flatMap((side) => numberMessages(result.transcripts, side)).map(
      (message): Fact => ({ ...at(message.id), kind: "message", message }),
    ),
  ];
}

/** For each case of a ruling, the ids of its count of vetoes. */
export function vetoedIdsOf({ caseIds, verdicts }: Ruling): Map<string, string[]> {
  const listed = unique([...caseIds, ...verdicts.map(({ spec }) => spec.id)]);
  return new Map(listed.map((id) => [id, vetoedFactIds(id, listed)]));
}

export function factsOfRuling(ruling: Ruling): Fact[] {
  const { path, runs } = ruling;
  const verdicts = verdictsOf(runs);
  const judged = Object.entries(figuresOf(runs).dims).filter(([, { n }]) => n > 0);
  return [
    ...[...vetoedIdsOf(ruling)].map(
      ([caseId, ids]): Fact => ({
        path,
        ids,
        kind: "vetoed",
        verdicts: verdicts.filter(({ spec }) => spec.id === caseId),
      }),
    ),
    ...judged.map(([dim]): Fact => ({ path, ids: [dimFactId(dim)], kind: "winRate", dim, verdicts })),
    { path, ids: [FACT_IDS.seeds], kind: "seeds", verdicts },
  ];
}

/** Where a link leads: to a fact, to a verdict as a whole, or to what went with a withdrawn run. */
export interface LinkTarget {
  fact?: Fact;
  verdict?: Verdict;
  lostWith?: WithdrawnRun;
  /** It names a fact or a turn, whether or not there is one. */
  namesFact: boolean;
}

export function targetFinder(docket: Evidence): (file: string, reference: string) => LinkTarget {
  const verdicts = once(() => indexBy(docket.verdicts, ({ path }) => path));
  const rulings = indexBy(docket.allRulings, ({ path }) => path);
  const ofRuling = memoize(factsOfRuling);
  const site = docket.record.site.url?.replace(/\/?$/, "/");
  return (file, written) => {
    // An address that was copied from the live site names its page as well as a path does.
    const reference = site && written.startsWith(site) ? written.slice(site.length - 1) : written;
    const target = isExternal(reference) ? undefined : docket.resolve(file, reference);
    if (!target) return { namesFact: false };
    const { fragment = "" } = target;
    const { path } = splitLanguage(target.path);
    const [verdict, ruling] = [verdicts().get(path), rulings.get(path)];
    const facts = [verdict && factsOfVerdict(verdict), ruling && ofRuling(ruling)].find(isPresent) ?? [];
    const fact = facts.find(({ ids }) => ids.includes(fragment));
    const namesFact = EVIDENCE_ID.test(fragment);
    // A withdrawal changes a ruling's counts, which were true when it was written.
    const lostWith =
      ruling && namesFact ? ruling.withdrawnRuns[0] : docket.withdrawnRuns.find((run) => path.startsWith(run.path));
    return { fact: lostWith || ruling?.lacksEvidence ? undefined : fact, verdict, lostWith, namesFact };
  };
}

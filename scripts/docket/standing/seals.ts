import { indexBy } from "../../base/collections.ts";
import { type Seal, sealKey } from "../../record/formats/ledger.ts";
import type { Docket } from "../assemble.ts";
import { presentEvidence, type Withdrawal } from "./withdrawals.ts";

/** An annex has no id of its own and may be renamed, so its digest names it. */
function presentAnnexes({ annexes }: Pick<Docket, "annexes">): Seal[] {
  return annexes
    .filter((annex) => !annex.ofDraft)
    .map(({ source, path, fragment }) => ({
      sha256: source.digest,
      kind: "annex",
      id: fragment,
      url: `${path}#${fragment}`,
      file: source.file,
    }));
}

export function presentSeals(docket: Docket): Seal[] {
  const rulings = indexBy(docket.rulings, ({ source }) => source.file);
  const evidence = presentEvidence(docket.record).map((seal) => {
    const ruling = rulings.get(seal.file);
    return ruling ? { ...seal, runs: [...ruling.runs, ...ruling.withdrawnRuns].map(({ id }) => id).sort() } : seal;
  });
  return [...evidence, ...presentAnnexes(docket)];
}

export function latestWithdrawal(docket: Docket, seal: Seal): Withdrawal | undefined {
  return docket.withdrawals.findLast(({ subjects }) =>
    subjects.some(({ kind, id }) => kind === seal.kind && id === seal.id),
  );
}

/** What `docket seal` would add. Content that replaced something withdrawn is sealed beside it, not over it. */
export function unsealed(docket: Docket): Seal[] {
  const sealed = indexBy(docket.record.ledger?.seals ?? [], sealKey);
  const wanted = presentSeals(docket).map((seal) => {
    const withdrawal = sealed.has(sealKey(seal)) ? latestWithdrawal(docket, seal) : undefined;
    return withdrawal && sealed.get(sealKey(seal))?.sha256 !== seal.sha256
      ? { ...seal, replaces: withdrawal.date }
      : seal;
  });
  const lastBatch = [...sealed.values()].reduce((last, { batch = 0 }) => Math.max(last, batch), 0);
  const batch = sealed.size > 0 ? lastBatch + 1 : undefined;
  return [...indexBy(wanted, sealKey).values()]
    .filter((seal) => !sealed.has(sealKey(seal)))
    .map((seal) => ({ ...seal, batch }));
}

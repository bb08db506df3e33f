import { indexBy, sortBy } from "../../base/collections.ts";
import type { Localized } from "../../record/formats/fields.ts";
import { type Seal, sealKey } from "../../record/formats/ledger.ts";
import type { DocketRecord } from "../../record/load.ts";
import { namesRun } from "../evidence/runs.ts";
import { presentEvidence } from "./present.ts";

export interface Withdrawal {
  /** Its place in `site.yaml`'s list. */
  index: number;
  id: string;
  date: string;
  reason: Localized;
  /** What its id names, in the ledger or on the record. Exactly one, unless the id is wrong. */
  subjects: Seal[];
  /** Those of them that were not replaced. */
  gone: Seal[];
}

/** These may share an id with one another or with a ruling, so a withdrawal gives the kind too: `appeal:A-1`. */
const NAMED_WITH_KIND: Seal["kind"][] = ["appeal", "decision", "resolution"];

/** What to list under `withdrawn` to withdraw this. */
export function withdrawalId(seal: Seal): string {
  return NAMED_WITH_KIND.includes(seal.kind) ? `${seal.kind}:${seal.id}` : seal.id;
}

export function isSealOf(typed: string, seal: Seal): boolean {
  const { kind, id, file } = seal;
  if (kind === "run") return namesRun(typed, id);
  if (kind === "page" || NAMED_WITH_KIND.includes(kind)) return typed === withdrawalId(seal);
  const names = [id, file, file.split("/").at(-1) ?? ""].map((name) => name.toLowerCase());
  return names.includes(typed.toLowerCase()) || names.includes(`${typed.toLowerCase()}.md`);
}

export function collectWithdrawals(record: DocketRecord): Withdrawal[] {
  if (record.site.withdrawn.length === 0) return [];
  const first = (record.ledger?.seals ?? []).filter((seal) => !seal.replaces);
  const present = indexBy(presentEvidence(record), sealKey);
  const known = [...indexBy([...present.values(), ...first], sealKey).values()];
  const withdrawals = record.site.withdrawn.map((entry, index) => {
    const subjects = known.filter((seal) => isSealOf(entry.id, seal));
    return { ...entry, index, subjects, gone: subjects.filter((seal) => !present.has(sealKey(seal))) };
  });
  return sortBy(withdrawals, ({ date }) => date);
}

export function latestWithdrawal(withdrawals: Withdrawal[], seal: Pick<Seal, "kind" | "id">): Withdrawal | undefined {
  return withdrawals.findLast(({ subjects }) => subjects.some(({ kind, id }) => kind === seal.kind && id === seal.id));
}

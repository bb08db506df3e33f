import { sortBy } from "../../base/collections.ts";
import type { Localized } from "../../record/formats/fields.ts";
import type { Seal, SealKind } from "../../record/formats/ledger.ts";
import { type DocketRecord, hasGap } from "../../record/load.ts";
import { namesRun } from "../evidence/runs.ts";

export interface Withdrawal {
  /** Its place in `site.yaml`'s list. */
  index: number;
  id: string;
  date: string;
  reason: Localized;
  /** The seals that its id names. Exactly one, unless the id is wrong. */
  subjects: Seal[];
}

/** Other kinds may share an id with one another or with a ruling, so a withdrawal gives the kind too: `appeal:A-1`. */
const NAMED_BY_ID_OR_FILE: SealKind[] = [
  "run",
  "report",
  "ruling",
  "annex",
  "update",
  "edition",
  "corpus",
  "pack",
  "image",
];

/** What to list under `withdrawn` to withdraw this. */
export function withdrawalId({ kind, id }: Pick<Seal, "kind" | "id">): string {
  return kind === "page" || NAMED_BY_ID_OR_FILE.includes(kind) ? id : `${kind}:${id}`;
}

export function isSealOf(typed: string, seal: Seal): boolean {
  const { kind, id, file } = seal;
  if (kind === "run") return namesRun(typed, id);
  if (!NAMED_BY_ID_OR_FILE.includes(kind)) return typed === withdrawalId(seal);
  const names = [id, file, file.split("/").at(-1) ?? ""].map((name) => name.toLowerCase());
  return names.includes(typed.toLowerCase()) || names.includes(`${typed.toLowerCase()}.md`);
}

/** While `site.yaml` is unreadable, whatever is sealed and absent may be withdrawn there, and no check may say otherwise. */
function presumedWithdrawals({ sources, runs }: DocketRecord, seals: Seal[]): Withdrawal[] {
  const runIds = new Set(runs.map(({ manifest }) => manifest.runId));
  return seals
    .filter(({ kind, id, file }) => (kind === "run" ? !runIds.has(id) : !sources.has(file)))
    .map((seal) => ({ index: 0, id: withdrawalId(seal), date: "", reason: "", subjects: [seal] }));
}

export function collectWithdrawals(record: DocketRecord): Withdrawal[] {
  const { site, ledger } = record;
  const first = (ledger?.seals ?? []).filter((seal) => !seal.replaces);
  if (hasGap(record, "site")) return presumedWithdrawals(record, first);
  const withdrawals = site.withdrawn.map((listed, index) => ({
    ...listed,
    index,
    subjects: first.filter((seal) => isSealOf(listed.id, seal)),
  }));
  return sortBy(withdrawals, ({ date }) => date);
}

export function latestWithdrawal(withdrawals: Withdrawal[], seal: Pick<Seal, "kind" | "id">): Withdrawal | undefined {
  return withdrawals.findLast(({ subjects }) => subjects.some(({ kind, id }) => kind === seal.kind && id === seal.id));
}

import { indexBy } from "../../base/collections.ts";
import { error, type Finding } from "../../base/diagnostic.ts";
import type { Docket } from "../../docket/assemble.ts";
import { latestWithdrawal, presentSeals } from "../../docket/standing/seals.ts";
import { LEDGER_FILE, type Seal, sealKey } from "../../record/formats/ledger.ts";
import { type DocketRecord, hasGap } from "../../record/load.ts";
import type { Check } from "../check.ts";

export const recordChanged: Check = (docket, { baseLedger }) => {
  const { record } = docket;
  if (hasGap(record, "site")) return [];
  const own = indexBy(record.ledger?.seals ?? [], sealKey);
  const base = baseLedger?.seals ?? [];
  const rewritten = hasGap(record, "ledger") ? [] : rewrittenSeals(record, own, base);
  const sealed = indexBy([...own.values(), ...base], sealKey);
  if (sealed.size === 0) return [];
  const present = presentSeals(docket);
  const presentByKey = indexBy(present, sealKey);
  const broken = [...sealed.values()]
    .filter((seal) => !seal.replaces)
    .flatMap((first) => {
      const now = presentByKey.get(sealKey(first));
      const withdrawal = latestWithdrawal(docket, first);
      // A withdrawal frees an entry once: its replacement is sealed in turn.
      const seal = withdrawal ? sealed.get(sealKey({ ...first, replaces: withdrawal.date })) : first;
      return seal && (now?.sha256 !== seal.sha256 || now.url !== seal.url) ? describe(docket, seal, now, present) : [];
    });
  return [...rewritten, ...broken];
};

function rewrittenSeals({ ledger }: DocketRecord, own: Map<string, Seal>, base: Seal[]): Finding[] {
  const fix = "Restore the ledger from the base branch, then run `docket seal`: it only ever adds.";
  if (!ledger)
    return base.length > 0 ? [error("record-changed", { file: LEDGER_FILE }, "The ledger is gone.", fix)] : [];
  return base
    .filter((seal) => own.get(sealKey(seal))?.sha256 !== seal.sha256 || own.get(sealKey(seal))?.url !== seal.url)
    .map((seal) =>
      error(
        "record-changed",
        { file: ledger.file, at: [sealKey(seal)] },
        `The seal of ${seal.kind} ${seal.id} was changed or removed.`,
        fix,
      ),
    );
}

function isUnreadable({ gaps }: DocketRecord, file: string): boolean {
  return gaps.some((gap) => `${file}/`.startsWith(`${gap.file}/`));
}

function describe({ record, runIndex }: Docket, seal: Seal, now: Seal | undefined, present: Seal[]): Finding[] {
  const { kind, id, url, file } = seal;
  const unreadable =
    kind === "run"
      ? hasGap(record, "run") && (runIndex.mayBeMissing(id) || isUnreadable(record, file))
      : isUnreadable(record, file);
  const orphanAnnex = kind === "annex" && record.annexes.some(({ digest }) => digest === seal.sha256);
  if (!now && (unreadable || orphanAnnex)) return [];
  const moved = (now ? [now] : present).find((other) => other.kind === kind && other.sha256 === seal.sha256);
  const changed = now ?? present.find((other) => other.file === file);
  const what = moved ? `has moved from ${url} to ${moved.url}` : changed ? "has changed" : "is gone";
  return [
    error(
      "record-changed",
      { file: (moved ?? changed ?? seal).file },
      `The sealed ${kind} ${id} ${what}, and people may have cited it.`,
      `Restore it from git, and publish any correction as an annex. If it cannot stay, list \`id: ${id}\` under \`withdrawn\` in site.yaml, with the ${seal.replaces ? `reason and a date after ${seal.replaces}` : "date and reason"}.`,
    ),
  ];
}

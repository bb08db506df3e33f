import { indexBy } from "../../base/collections.ts";
import { error, type Finding } from "../../base/diagnostic.ts";
import type { Docket } from "../../docket/assemble.ts";
import { CORRECT_BY_ANNEX } from "../../docket/entries/entry.ts";
import { rulesOfSealed } from "../../docket/entries/index.ts";
import { presentSeals, type Route } from "../../docket/standing/seals.ts";
import { latestWithdrawal, withdrawalId } from "../../docket/standing/withdrawals.ts";
import { LEDGER_FILE, type Seal, sealKey, termsOf } from "../../record/formats/ledger.ts";
import { type DocketRecord, hasGap } from "../../record/load.ts";
import { listOfPage } from "../../routes/urls.ts";
import type { Check } from "../check.ts";

export const recordChanged: Check = (docket, { baseLedger, routes }) => {
  const { record } = docket;
  if (hasGap(record, "site")) return [];
  const own = indexBy(record.ledger?.seals ?? [], sealKey);
  const base = baseLedger?.seals ?? [];
  const rewritten = hasGap(record, "ledger") ? [] : rewrittenSeals(record, own, base);
  const sealed = indexBy([...own.values(), ...base], sealKey);
  if (sealed.size === 0) return [];
  const changed = changedContent(docket, sealed);
  // A file that is unreadable or gone takes its pages with it, and is reported once.
  const faulty = new Set([...changed, ...record.gaps].map(({ file }) => file));
  const addresses = [...sealed.values()].filter(({ kind, file }) => kind === "page" && !faulty.has(file));
  const corpora = new Set(record.corpora.map(({ hash }) => hash));
  const runsUnplaced =
    hasGap(record, "run", "corpus") || record.runs.some(({ manifest }) => !corpora.has(manifest.corpusHash));
  const lost = runsUnplaced ? [] : lostAddresses(record, addresses, routes);
  return [...rewritten, ...changed, ...lost];
};

function rewrittenSeals({ ledger }: DocketRecord, own: Map<string, Seal>, base: Seal[]): Finding[] {
  const fix = "Restore the ledger from the base branch, then run `docket seal`: it only ever adds.";
  if (!ledger)
    return base.length > 0 ? [error("record-changed", { file: LEDGER_FILE }, "The ledger is gone.", fix)] : [];
  return base
    .filter((seal) => termsOf(own.get(sealKey(seal))) !== termsOf(seal))
    .map((seal) =>
      error(
        "record-changed",
        { file: ledger.file, at: [sealKey(seal)] },
        `The seal of ${seal.kind} ${seal.id} was changed or removed.`,
        fix,
      ),
    );
}

function lostAddresses({ site }: DocketRecord, addresses: Seal[], routes: Route[]): Finding[] {
  const served = new Set(routes.map(({ path }) => path));
  return addresses
    .filter(({ url }) => !served.has(url) && !listOfPage(url))
    .map(({ url, file }) =>
      error(
        "record-changed",
        { file: site.file, at: ["redirects"] },
        `${url} was published, from ${file}, and would no longer answer. People may have cited it.`,
        `Restore it, or keep the address: under \`redirects\` in site.yaml, add \`${url}: /its/new/path/\`.`,
      ),
    );
}

function changedContent(docket: Docket, sealed: Map<string, Seal>): Finding[] {
  const present = presentSeals(docket);
  const presentByKey = indexBy(present, sealKey);
  const withdrawn = new Set(docket.withdrawals.flatMap(({ subjects }) => subjects.map(sealKey)));
  return [...sealed.values()]
    .filter((seal) => !seal.replaces && seal.kind !== "page")
    .flatMap((first) => {
      const now = presentByKey.get(sealKey(first));
      const withdrawal = latestWithdrawal(docket.withdrawals, first);
      // A withdrawal frees an entry once: its replacement is sealed in turn.
      const seal = withdrawal ? sealed.get(sealKey({ ...first, replaces: withdrawal.date })) : first;
      if (!seal || (now?.sha256 === seal.sha256 && now.url === seal.url)) return [];
      // An image leaves with its text, and a decision with its appeal.
      const partOf = rulesOfSealed(seal.kind)?.partOf;
      const holder = partOf ? sealKey({ kind: partOf, id: seal.id }) : seal.shownIn;
      if (!now && holder && (withdrawn.has(holder) || !presentByKey.has(holder))) return [];
      return describe(docket, seal, now, present);
    });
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
  const rules = rulesOfSealed(kind);
  const candidates = now ? [now] : present.filter((other) => other.kind === kind && !rules?.sharesFile);
  const moved = candidates.find((other) => other.sha256 === seal.sha256);
  const changed = now ?? candidates.find((other) => other.file === file);
  const fate = changed ? "has changed" : "is gone";
  const correction = rules?.remedy ?? CORRECT_BY_ANNEX;
  return [
    error(
      "record-changed",
      { file: (moved ?? changed ?? seal).file },
      `The sealed ${kind} ${id} ${moved ? `has moved from ${url} to ${moved.url}` : fate}, and people may have cited it.`,
      `${correction} If it cannot stay, list \`id: ${withdrawalId(seal)}\` under \`withdrawn\` in site.yaml, with the ${seal.replaces ? `reason and a date after ${seal.replaces}` : "date and reason"}.`,
    ),
  ];
}

import { indexBy } from "../../base/collections.ts";
import { error, type Finding, notice } from "../../base/diagnostic.ts";
import type { Docket } from "../../docket/assemble.ts";
import { CORRECT_BY_ANNEX } from "../../docket/entries/entry.ts";
import { rulesOfSealed } from "../../docket/entries/index.ts";
import { type Run, submitterOf } from "../../docket/evidence/runs.ts";
import { isResealed } from "../../docket/standing/earlier-seals.ts";
import { bindingOf, presentSeals, type Route } from "../../docket/standing/seals.ts";
import { withdrawalId } from "../../docket/standing/withdrawals.ts";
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
  return [...rewritten, ...changed, ...rivalAttempts(docket, sealed, base), ...lost];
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
      const { seal } = bindingOf(docket, sealed, first);
      if (!seal) return [];
      if (now?.sha256 === seal.sha256 && now.url === seal.url)
        return seal.kind === "run" ? changedHands(docket.record, sealed, seal, now) : [];
      // An image is withdrawn with its text, and a decision with its appeal.
      const { partOf, isDetail } = rulesOfSealed(seal.kind) ?? {};
      const holder = partOf ? sealKey({ kind: partOf, id: seal.id }) : seal.shownIn;
      if (!now && holder && (!presentByKey.has(holder) || (withdrawn.has(holder) && !isDetail))) return [];
      return describe(docket, seal, now, present);
    });
}

/** A run's folder says whose it is, and so whether it counts. */
function changedHands({ ledger }: DocketRecord, sealed: Map<string, Seal>, seal: Seal, now: Seal): Finding[] {
  const [was, is] = [submitterOf(seal), submitterOf(now)];
  if (was === is || sealed.has(sealKey({ kind: "transfer", id: seal.id }))) return [];
  const whose = (submitter?: string): string => (submitter ? `an outside run of ${submitter}` : "the docket's own");
  const isRefused = seal.version !== undefined || isResealed(ledger);
  return [
    (isRefused ? error : notice)(
      "record-changed",
      { file: now.file },
      `The run ${seal.id} was sealed as ${whose(was)}, and is now filed as ${whose(is)}.`,
      `Move it back to ${seal.file}. ${isRefused ? "To leave it out of the rates, list it under `excluded` in site.yaml." : "Otherwise the next `docket seal` records the move."}`,
    ),
  ];
}

/**
 * Two branches each sealed a first attempt at one seed, and neither seal says which was published first.
 * An earlier version's seals never say, so between two of those only the base can tell, and it is a notice.
 */
function rivalAttempts({ runs, record }: Docket, sealed: Map<string, Seal>, base: Seal[]): Finding[] {
  const published = new Set(base.map(({ id }) => id));
  const sealOfRun = ({ id }: Run): Seal | undefined => sealed.get(sealKey({ kind: "run", id }));
  return runs.flatMap((run) => {
    const seal = sealOfRun(run);
    const bothEarlier = (holder: Run): boolean => !seal?.version && !sealOfRun(holder)?.version;
    const knewOf = (holder: Run): boolean =>
      bothEarlier(holder) ? published.has(holder.id) || !published.has(run.id) : !!seal?.after?.includes(holder.id);
    const rival = seal && run.verdicts.find(({ heldBy }) => heldBy && !knewOf(heldBy))?.heldBy;
    if (!rival) return [];
    const later = [run, rival].filter(({ id }) => !published.has(id));
    const line = later.length === 1 ? `run:${later[0]?.id}, which the base lacks` : "the one that is not yet published";
    return (bothEarlier(rival) ? notice : error)(
      "record-changed",
      { file: record.ledger?.file ?? LEDGER_FILE, at: [sealKey(seal)] },
      `${run.id} and ${rival.id} are both seed ${run.manifest.seed} of ${run.model}, and were sealed on different branches. The published one must keep its place.`,
      `Delete the ledger's line for ${line}, then run \`docket seal\`: that run becomes the retest.`,
    );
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

import { indexBy } from "../../base/collections.ts";
import type { Place } from "../../base/diagnostic.ts";
import { OTHER_LANGS } from "../../i18n/index.ts";
import { sha256 } from "../../record/digest.ts";
import { SEAL_VERSION, type Seal, sealKey } from "../../record/formats/ledger.ts";
import { FILES, hasOwnPage, imagePath, inLanguage, listOfPage, PATHS } from "../../routes/urls.ts";
import type { Docket } from "../assemble.ts";
import { urlOf } from "../entries/entry.ts";
import { isSealable, rulesOfSealed, type SealedEntry } from "../entries/index.ts";
import { publishingLinks } from "../prose/references.ts";
import { isUnshown } from "../rulings/holding.ts";
import { sealIsRequired } from "./earlier-seals.ts";
import { isSealOf, type Withdrawal } from "./withdrawals.ts";

/** A path that the site will serve, and the record entry that asks for it. */
export interface Route {
  path: string;
  origin?: Place;
}

export function sealOf(entry: SealedEntry): Seal {
  const { kind, id, file, sealing } = entry;
  return { sha256: sealing.content.digest, kind, id, url: urlOf(entry), file, ...sealing.remembers };
}

export function addressSeal(path: string, file: string): Seal {
  return { sha256: sha256(path), kind: "page", id: path, url: path, file };
}

/** The images that sealed text shows or links to. */
function imageSeals({ record, resolve }: Docket, entries: SealedEntry[]): Seal[] {
  if (record.images.length === 0) return [];
  const users = new Map(
    entries.flatMap((entry) =>
      (entry.text ? publishingLinks(record, entry.text.document) : []).map(({ file, reference }) => [
        resolve(file, reference)?.path,
        sealKey(entry),
      ]),
    ),
  );
  return record.images.flatMap(({ file, bytes }): Seal[] => {
    const [url, shownIn] = [imagePath(file), users.get(imagePath(file))];
    return shownIn ? [{ sha256: sha256(bytes), kind: "image", id: file, url, file, shownIn }] : [];
  });
}

/**
 * The addresses that the record asks for and no other seal holds. The sections are the generator's, so no change to
 * a record can lose them, and a page's twins in other languages go with it.
 */
function pageSeals({ record }: Docket, routes: Route[], others: Seal[]): Seal[] {
  const held = new Set(
    [...others, ...(record.ledger?.seals ?? [])].flatMap(({ kind, url }) => (kind === "page" ? [] : url)),
  );
  const twins = new Set(routes.flatMap(({ path }) => OTHER_LANGS.map((lang) => inLanguage(lang, path))));
  // The judging exercises keep all their addresses, however many are in use.
  const isLaterPage = (path: string): boolean => !!listOfPage(path) && !path.startsWith(PATHS.judge);
  const isAsset = (path: string): boolean => [imagePath(""), FILES.assets].some((folder) => path.startsWith(folder));
  const isVerdict = (path: string): boolean => path.startsWith(PATHS.runs) && held.has(path.replace(/[^/]+\/$/, ""));
  return routes
    .filter(({ path, origin }) => (origin ? !isAsset(path) : isLaterPage(path)))
    .filter(({ path }) => !held.has(path) && !twins.has(path) && !isVerdict(path))
    .map(({ path, origin }) => addressSeal(path, origin?.file ?? record.site.file));
}

/** A row of the index that the site refuses to show is left free to be mended, unless it was sealed before. */
function sealableEntries(docket: Docket): SealedEntry[] {
  const isInLedger = ({ kind, id }: SealedEntry): boolean =>
    !!docket.record.ledger?.seals.some((seal) => seal.kind === kind && seal.id === id);
  return docket.entries.filter(isSealable).filter((entry) => !isUnshown(docket, entry) || isInLedger(entry));
}

/** The entries whose digests the site shows, each with its sealed.txt. An earlier version's ledger has seals for fewer. */
export function entriesWithProof(docket: Docket): SealedEntry[] {
  if (!docket.record.site.editions) return [];
  const isRequired = sealIsRequired(docket.record.ledger);
  return sealableEntries(docket).filter(
    ({ kind, sealing }) => !sealing.isUnpublished && (isRequired(kind) || hasOwnPage(kind)),
  );
}

/** A seal for everything that the record publishes now. With no routes, it leaves out the addresses. */
export function presentSeals(docket: Docket, routes: Route[] = []): Seal[] {
  const entries = sealableEntries(docket);
  const content = entries.map(sealOf);
  return [...content, ...imageSeals(docket, entries), ...pageSeals(docket, routes, content)];
}

/** What a withdrawal's id names: in the ledger, or else among the `present` seals. */
export function namedBy({ id, subjects }: Withdrawal, present: Seal[]): Seal[] {
  return [...indexBy([...present.filter((seal) => isSealOf(id, seal)), ...subjects], sealKey).values()];
}

/** The seal that an entry is held to now or, with none, the date of the withdrawal that lets it be replaced. */
export function bindingOf(
  { withdrawals }: Docket,
  sealed: Map<string, Seal>,
  { kind, id }: Seal,
): { seal?: Seal; freedOn?: string } {
  const sealAfter = (replaces?: string, of = kind): Seal | undefined => sealed.get(sealKey({ kind: of, id, replaces }));
  const rules = rulesOfSealed(kind);
  const whole = rules?.isDetail ? rules.partOf : undefined;
  const dates = withdrawals.filter(({ subjects }) =>
    subjects.some((one) => one.id === id && (one.kind === kind || one.kind === whole)),
  );
  // Each withdrawal allows one replacement, which is then sealed too. The latest withdrawal in effect applies.
  for (const { date, subjects } of dates.toReversed()) {
    const seal = sealAfter(date);
    if (seal) return { seal };
    const keptInReplacement = subjects.every((one) => one.kind === whole) && sealAfter(date, whole);
    if (!keptInReplacement) return { freedOn: date };
  }
  return { seal: sealAfter() };
}

/** What `docket seal` would add. Content that replaced something withdrawn is sealed beside it, not over it. */
export function unsealed(docket: Docket, routes: Route[] = []): Seal[] {
  const sealed = indexBy(docket.record.ledger?.seals ?? [], sealKey);
  const wanted = presentSeals(docket, routes).map((seal) => {
    const first = sealed.get(sealKey(seal));
    const freedOn = first && first.sha256 !== seal.sha256 && bindingOf(docket, sealed, first).freedOn;
    return freedOn ? { ...seal, replaces: freedOn } : seal;
  });
  const lastBatch = [...sealed.values()].reduce((last, { batch = 0 }) => Math.max(last, batch), 0);
  const batch = sealed.size > 0 ? lastBatch + 1 : undefined;
  return [...indexBy(wanted, sealKey).values()]
    .filter((seal) => !sealed.has(sealKey(seal)))
    .map((seal) => ({ ...seal, batch, version: SEAL_VERSION }));
}

import { indexBy } from "../../base/collections.ts";
import type { Place } from "../../base/diagnostic.ts";
import { OTHER_LANGS } from "../../i18n/index.ts";
import { sha256 } from "../../record/digest.ts";
import { SEAL_VERSION, type Seal, sealKey } from "../../record/formats/ledger.ts";
import { isUpdate } from "../../record/formats/prose.ts";
import { FILES, imagePath, inLanguage, listOfPage, PATHS } from "../../routes/urls.ts";
import type { Docket } from "../assemble.ts";
import { linksIn } from "../prose/references.ts";
import { presentEvidence, sealOf } from "./present.ts";
import { latestWithdrawal } from "./withdrawals.ts";

/** A path that the site will serve, and the record entry that asks for it. */
export interface Route {
  path: string;
  origin?: Place;
}

/** An annex has no id of its own and may be renamed, so its digest names it. */
function annexSeals({ annexes }: Docket): Seal[] {
  return annexes
    .filter((annex) => !annex.ofDraft)
    .map(({ source, path, fragment }) => sealOf("annex", fragment, `${path}#${fragment}`, source));
}

/** The images that sealed text shows or links to. */
function imageSeals({ record, resolve }: Docket, texts: Seal[]): Seal[] {
  if (record.images.length === 0) return [];
  const sealedFiles = indexBy(texts, ({ file }) => file);
  const users = new Map(
    [...record.rulings, ...record.reports, ...record.annexes, ...record.prose.filter(isUpdate)].flatMap(
      ({ file, document }) => {
        const text = sealedFiles.get(file);
        return text ? linksIn(document).map(({ reference }) => [resolve(file, reference)?.path, text] as const) : [];
      },
    ),
  );
  return record.images.flatMap(({ file, bytes }) => {
    const text = users.get(imagePath(file));
    const seal = (): Seal => sealOf("image", file, imagePath(file), { file, digest: sha256(bytes) });
    return text ? { ...seal(), shownIn: sealKey(text) } : [];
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
  const isLaterPage = (path: string): boolean => !!listOfPage(path) && listOfPage(path) !== PATHS.judge;
  const isAsset = (path: string): boolean => [imagePath(""), FILES.assets].some((folder) => path.startsWith(folder));
  const isVerdict = (path: string): boolean => path.startsWith(PATHS.runs) && held.has(path.replace(/[^/]+\/$/, ""));
  return routes
    .filter(({ path, origin }) => (origin ? !isAsset(path) : isLaterPage(path)))
    .filter(({ path }) => !held.has(path) && !twins.has(path) && !isVerdict(path))
    .map(({ path, origin }) =>
      sealOf("page", path, path, { file: origin?.file ?? record.site.file, digest: sha256(path) }),
    );
}

/** With no routes, it leaves out the addresses. */
export function presentSeals(docket: Docket, routes: Route[] = []): Seal[] {
  const rulings = indexBy(docket.rulings, ({ source }) => source.file);
  const evidence = presentEvidence(docket.record).map((seal) => {
    const ruling = rulings.get(seal.file);
    if (!ruling) return seal;
    const runs = [...ruling.runs, ...ruling.withdrawnRuns].map(({ id }) => id).sort();
    return { ...seal, runs, caseIds: ruling.caseIds };
  });
  const content = [...evidence, ...annexSeals(docket)];
  return [...content, ...imageSeals(docket, content), ...pageSeals(docket, routes, content)];
}

/** What `docket seal` would add. Content that replaced something withdrawn is sealed beside it, not over it. */
export function unsealed(docket: Docket, routes: Route[] = []): Seal[] {
  const sealed = indexBy(docket.record.ledger?.seals ?? [], sealKey);
  const wanted = presentSeals(docket, routes).map((seal) => {
    const first = sealed.get(sealKey(seal));
    const withdrawal = first && first.sha256 !== seal.sha256 && latestWithdrawal(docket.withdrawals, seal);
    return withdrawal ? { ...seal, replaces: withdrawal.date } : seal;
  });
  const lastBatch = [...sealed.values()].reduce((last, { batch = 0 }) => Math.max(last, batch), 0);
  const batch = sealed.size > 0 ? lastBatch + 1 : undefined;
  return [...indexBy(wanted, sealKey).values()]
    .filter((seal) => !sealed.has(sealKey(seal)))
    .map((seal) => ({ ...seal, batch, version: SEAL_VERSION }));
}

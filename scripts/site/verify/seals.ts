import { DomUtils } from "htmlparser2";
import { indexBy } from "../../base/collections.ts";
import { rulesOfSealed } from "../../docket/entries/index.ts";
import { isSealOf } from "../../docket/standing/withdrawals.ts";
import { LANGS } from "../../i18n/index.ts";
import { sha256 } from "../../record/digest.ts";
import { type Seal, sealKey, termsOf } from "../../record/formats/ledger.ts";
import type { Notices } from "../../record/formats/notices.ts";
import { FILES, hasOwnPage, inLanguage, PATHS, SEALED_TEXT, sealedTextPath } from "../../routes/urls.ts";
import type { Html, SiteReader } from "./site-reader.ts";

export const nameOf = ({ kind, id }: Seal): string => `${kind} ${id}`;

/** A withdrawal frees an entry once: its replacement needs a later one. */
export function isWithdrawn(seal: Seal, { withdrawn }: Notices): boolean {
  return withdrawn.some(({ id, date }) => isSealOf(id, seal) && date > (seal.replaces ?? ""));
}

/** An image leaves with its text, and a decision with its appeal. */
function mayHaveLeft(seal: Seal, all: Seal[], notices: Notices): boolean {
  const partOf = rulesOfSealed(seal.kind)?.partOf;
  const key = partOf ? sealKey({ kind: partOf, id: seal.id }) : seal.shownIn;
  const holder = key && notices.withdrawn.length > 0 && all.find((other) => sealKey(other) === key);
  if (!holder) return false;
  return (
    isWithdrawn({ ...holder, replaces: seal.replaces }, notices) ||
    mayHaveLeft({ ...holder, shownIn: undefined }, all, notices)
  );
}

/** Hashes the text of every seal that stands. Gives the texts that match, except those of runs, which are large. */
export async function checkDigests(site: SiteReader, seals: Seal[], notices: Notices): Promise<Map<Seal, Buffer>> {
  const texts = new Map<Seal, Buffer>();
  const standing = seals.filter((seal) => seal.kind !== "page" && !isWithdrawn(seal, notices));
  const check = async (seal: Seal, mustBeThere: boolean): Promise<void> => {
    const path = sealedTextPath(seal);
    const bytes = await site.file(path, mustBeThere ? `The sealed text of ${nameOf(seal)}` : undefined);
    // What left with a withdrawn entry gives the notice in place of its text.
    if (!bytes || (!mustBeThere && bytes.toString().startsWith('{\n  "withdrawn":'))) return;
    const digest = sha256(bytes);
    if (digest !== seal.sha256)
      site.differs(path, `The text of ${nameOf(seal)} hashes to ${digest}, but the ledger has ${seal.sha256}.`);
    else if (seal.kind !== "run" && seal.kind !== "image") texts.set(seal, bytes);
  };
  const isFiled = ({ kind }: Seal): boolean =>
    kind === "appeal" || (kind !== "decision" && rulesOfSealed(kind)?.partOf === "appeal");
  await site.each(
    "Recomputing digests",
    standing.filter((seal) => !isFiled(seal)),
    (seal) => check(seal, !mayHaveLeft(seal, seals, notices)),
  );
  // A refusal may leave out the words that were filed, and its own sealed text then says so.
  const refused = [...texts].flatMap(([{ kind, id }, text]) =>
    kind === "decision" && text.includes('"omitText":true') ? id : [],
  );
  await site.each("Recomputing the digests of appeals", standing.filter(isFiled), (seal) =>
    check(seal, !refused.includes(seal.id) && !mayHaveLeft(seal, seals, notices)),
  );
  return texts;
}

export function checkShownDigest(site: SiteReader, path: string, page: Html, digest: string): void {
  const citation = DomUtils.findOne(({ attribs }) => /\bcitation\b/.test(attribs.class ?? ""), page.children);
  if (!DomUtils.textContent(citation ?? page).includes(digest))
    site.differs(path, `It does not show its digest, ${digest}.`);
}

function showsSomeDigest(page: Html): boolean {
  return DomUtils.getElementsByTagName("dd", page).some((value) =>
    /^\s*[0-9a-f]{64}/.test(DomUtils.textContent(value)),
  );
}

/** The page of each of these seals must show its digest, in each language. */
export async function checkShownDigests(site: SiteReader, seals: Seal[]): Promise<void> {
  const pages = seals
    .filter(({ kind }) => hasOwnPage(kind))
    .flatMap((seal) => LANGS.map((lang) => ({ seal, path: inLanguage(lang, seal.url) })));
  await site.each("Reading the digests on pages", pages, async ({ seal, path }) => {
    const page = await site.page(path, `The page of ${nameOf(seal)}`);
    // An owner's frame from an earlier version gives a report or an update no digest at all.
    if (page && (seal.kind === "ruling" || showsSomeDigest(page))) checkShownDigest(site, path, page, seal.sha256);
  });
}

/** Every sealed address must answer, with its entry or with the notice of its withdrawal. */
export async function checkAddresses(site: SiteReader, seals: Seal[]): Promise<void> {
  const pages = seals.filter(({ kind, url }) => kind === "page" || url.endsWith("/"));
  await site.each("Opening sealed addresses", [...indexBy(pages, ({ url }) => url).keys()], (url) =>
    site.file(url, "This sealed address"),
  );
}

/** A withdrawal counts only if readers can see it. */
export async function checkWithdrawals(site: SiteReader, seals: Seal[], notices: Notices): Promise<void> {
  const withdrawn = seals.filter((seal) => isWithdrawn(seal, notices));
  const page = withdrawn.length > 0 && (await site.page(PATHS.transparency, "The list of withdrawals"));
  if (!page) return;
  const text = DomUtils.textContent(page);
  for (const seal of withdrawn.filter(({ id }) => !text.includes(id)))
    site.differs(PATHS.transparency, `The withdrawal of ${nameOf(seal)} is not shown to readers.`);
}

/** Each seal of an earlier ledger must still be there, unless it was withdrawn. */
export function checkEarlierSeals(site: SiteReader, earlier: Seal[], seals: Seal[], notices: Notices): void {
  const present = indexBy(seals, sealKey);
  // An address has no content to differ, and `checkAddresses` opens it.
  for (const seal of earlier.filter((one) => one.kind !== "page" && !isWithdrawn(one, notices))) {
    const now = present.get(sealKey(seal));
    if (termsOf(now) === termsOf(seal) || (!now && mayHaveLeft(seal, earlier, notices))) continue;
    const otherTerms =
      now?.sha256 === seal.sha256 ? "has another address, other evidence or another place among the runs" : undefined;
    const fate = now ? (otherTerms ?? `had the digest ${seal.sha256}, and now has ${now.sha256}`) : "is gone";
    site.differs(seal.url, `Since the earlier ledger, the seal of ${nameOf(seal)} ${fate}, with no withdrawal.`);
  }
}

/** `SHA256SUMS` lists the other downloads, and so shows a text that was published with no seal. */
export async function checkChecksums(site: SiteReader, seals: Seal[]): Promise<void> {
  const list = await site.file(FILES.checksums, "The list of checksums");
  const listed = [...(list?.toString() ?? "").matchAll(/^(\w{64}) {2}(.+)$/gm)].map(([, sum, file]) => ({
    sum,
    path: `/${file}`,
  }));
  const digests = new Set(seals.map((seal) => seal.sha256));
  const reported = new Set(site.problems.map(({ path }) => path));
  await site.each("Checking downloads", listed, async ({ sum = "", path }) => {
    if (reported.has(path)) return;
    if (!site.checksums.has(path)) await site.file(path, "This download");
    if ((site.checksums.get(path) ?? sum) !== sum) site.differs(path, `It does not match ${FILES.checksums}.`);
    else if (path.endsWith(SEALED_TEXT) && !digests.has(sum))
      site.differs(path, "This text is published, but the ledger has no seal of it.");
  });
}

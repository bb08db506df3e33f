import { groupBy, memoize } from "../../base/collections.ts";
import type { Docket } from "../../docket/assemble.ts";
import type { SealedEntry } from "../../docket/entries/index.ts";
import { dateOfRun } from "../../docket/evidence/dates.ts";
import type { Run } from "../../docket/evidence/runs.ts";
import { entriesWithProof, sealOf } from "../../docket/standing/seals.ts";
import type { Seal } from "../../record/formats/ledger.ts";
import { IDS } from "../../routes/fragments.ts";
import { hasOwnPage, PATHS, sealedTextPath } from "../../routes/urls.ts";
import { type Context, reused, siteTitle } from "../context.ts";
import type { Citation, Digest, Publication } from "../page.ts";

type Sealed = Pick<Seal, "kind" | "url" | "sha256">;

/** Only a site with editions publishes the text behind a digest. */
function digestOf({ docket, site, href }: Context, seal: Sealed): Digest {
  const proof = { text: site.href(sealedTextPath(seal)), help: href(PATHS.data, IDS.digests) };
  return { digest: seal.sha256, proof: docket.record.site.editions ? proof : undefined };
}

export function citationOf(context: Context, seal: Sealed, reference: string, date: string | undefined): Citation {
  return { reference, publisher: siteTitle(context), year: date?.slice(0, 4), ...digestOf(context, seal) };
}

const citationOfRun = reused((context, run: Run): Citation => {
  const seal: Sealed = { kind: "run", url: run.path, sha256: run.source.digest };
  return citationOf(context, seal, run.id, dateOfRun(context.docket, run));
});

/** A run and its verdicts share one digest. */
export function runCitation(context: Context, run: Run, reference: string): Citation {
  return { ...citationOfRun(context, run), reference };
}

/** The page that shows an entry. A download is listed on the data page. */
export const pageOfEntry = ({ path }: SealedEntry): string => (path.endsWith("/") ? path : PATHS.data);

const entriesByPage = memoize((docket: Docket) => groupBy(entriesWithProof(docket), pageOfEntry));

export interface PageSeals {
  /** Of the entry that the page is. */
  own?: Digest;
  /** Of those that stand on it, such as annexes and appeals. */
  others: (Digest & { name: string })[];
}

/** The digests of what a page shows, apart from the one in its citation. */
export function sealsOnPage(context: Context, path: string, cited: Citation | undefined): PageSeals | undefined {
  const entries = entriesByPage(context.docket).get(path);
  if (!entries) return undefined;
  const seals = entries.map(sealOf).filter(({ sha256 }) => sha256 !== cited?.digest);
  const own = seals.find(({ kind }) => hasOwnPage(kind));
  return {
    own: own && digestOf(context, own),
    others: seals
      .filter((seal) => seal !== own)
      .map((seal) => ({ name: `${context.t.sealKinds[seal.kind]} ${seal.id}`, ...digestOf(context, seal) })),
  };
}

/** The tags that Zotero and Google Scholar read. An institution makes it a report, and not a journal's article. */
export function citationTags(context: Context, path: string, { title, number, date }: Publication): [string, string][] {
  const publisher = context.docket.record.site.publisher ?? siteTitle(context);
  const tags = {
    citation_title: title,
    citation_author: publisher,
    citation_publication_date: date?.replaceAll("-", "/"),
    citation_technical_report_institution: siteTitle(context),
    citation_technical_report_number: number,
    citation_language: context.lang,
    citation_public_url: context.absolute(path),
  };
  return Object.entries(tags).flatMap(([name, content]) => (content ? [[name, content]] : []));
}

import { sortBy } from "../../base/collections.ts";
import { type Ledger, parseLedger } from "../../record/formats/ledger.ts";
import { type Notices, noticesSchema } from "../../record/formats/notices.ts";
import { readJson } from "../../record/read/json.ts";
import type { Source } from "../../record/read/text.ts";
import { validate } from "../../record/read/validate.ts";
import { FILES } from "../../routes/urls.ts";
import { checkBoards, checkEditions } from "./boards.ts";
import { downloaderOf } from "./download.ts";
import { rebuildRecord } from "./rebuild.ts";
import { checkRulingPages } from "./ruling-pages.ts";
import {
  checkAddresses,
  checkChecksums,
  checkDigests,
  checkEarlierSeals,
  checkShownDigests,
  checkWithdrawals,
  isWithdrawn,
} from "./seals.ts";
import { type OnProgress, type Problem, type SiteReader, siteReader } from "./site-reader.ts";
import { checkVerdictPages } from "./verdict-pages.ts";

export interface VerifyOptions {
  /** A copy of the site's ledger that was saved earlier. */
  since?: Ledger;
  onProgress?: OnProgress;
}

/** How much was looked at. */
export interface Coverage {
  digests: number;
  withdrawn: number;
  /** Sealed holdings and decisions that the site says it leaves off its pages. */
  unshown: string[];
  verdictPages: number;
  rulings: number;
  /** Undefined if the boards could not be recomputed. */
  rows?: number;
}

export interface Verification {
  problems: Problem[];
  /** Undefined if the site gave no ledger. */
  coverage?: Coverage;
}

const parseNotices = (source: Source): Notices => validate(noticesSchema, readJson(source), source.file, "");

async function checkSite(site: SiteReader, since: Ledger | undefined): Promise<Coverage | undefined> {
  const ledger = await site.parsed(FILES.ledger, "The ledger", parseLedger);
  const notices = ledger && (await site.parsed(FILES.notices, "The list of notices", parseNotices));
  if (!ledger || !notices) return undefined;
  const { seals } = ledger;
  const earlier = since?.seals ?? [];
  checkEarlierSeals(site, earlier, seals, notices);
  await checkWithdrawals(site, [...seals, ...earlier], notices);
  const texts = await checkDigests(site, seals, notices);
  const { record, isWhole } = await rebuildRecord(site, ledger, notices, texts);
  const rows = isWhole ? await checkBoards(site, record, notices.url, [...texts.keys()]) : undefined;
  await checkEditions(site, record, notices.url);
  const rulings = await checkRulingPages(site, record, texts, notices.unshown);
  const verdictPages = await checkVerdictPages(site, record.runs);
  await checkShownDigests(site, [...texts.keys()]);
  await checkAddresses(site, [...seals, ...earlier]);
  await checkChecksums(site, seals);
  const content = seals.filter(({ kind }) => kind !== "page");
  const withdrawn = content.filter((seal) => isWithdrawn(seal, notices)).length;
  return { digests: content.length - withdrawn, withdrawn, unshown: notices.unshown, verdictPages, rulings, rows };
}

/** Holds a built site, in a folder or at an address, to its own ledger. It needs no record. */
export async function verifySite(address: string, { since, onProgress }: VerifyOptions = {}): Promise<Verification> {
  const site = siteReader(downloaderOf(address), onProgress);
  const coverage = await checkSite(site, since);
  const distinct = new Map(site.problems.map((problem) => [`${problem.path} ${problem.message}`, problem]));
  return { coverage, problems: sortBy(distinct.values(), ({ path }) => path) };
}

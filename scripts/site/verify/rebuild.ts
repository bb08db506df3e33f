import { sortBy } from "../../base/collections.ts";
import type { Hashed } from "../../record/digest.ts";
import { jsonDigest } from "../../record/digest.ts";
import { parseCorpus, parsePack } from "../../record/formats/corpus.ts";
import { parseEdition } from "../../record/formats/edition.ts";
import type { Ledger, Seal } from "../../record/formats/ledger.ts";
import { type Appeal, appealsSchema } from "../../record/formats/lists.ts";
import type { Notices } from "../../record/formats/notices.ts";
import { parseRun } from "../../record/formats/run.ts";
import { type DocketRecord, emptyRecord } from "../../record/load.ts";
import { readJson } from "../../record/read/json.ts";
import type { Source } from "../../record/read/text.ts";
import { manifestFilePath, PATHS, runFilePath, sealedTextPath } from "../../routes/urls.ts";
import { isWithdrawn, nameOf } from "./seals.ts";
import type { SiteReader } from "./site-reader.ts";

export interface Rebuilt {
  record: DocketRecord;
  /** Whether it has everything that the boards follow from. */
  isWhole: boolean;
}

/** Boards need only a decision and the verdict that it is about, which the seal's address gives. */
function decidedAppeal({ id, url }: Seal, response: unknown): Appeal[] {
  const verdictRef = url.startsWith(PATHS.runs) && url.slice(PATHS.runs.length, url.lastIndexOf("/"));
  const submittedAt = (response as { respondedAt?: unknown } | null)?.respondedAt;
  const filed = { id, verdictRef, errorType: "evidence-defect", argument: id, submittedAt, response };
  return appealsSchema.safeParse([filed]).data ?? [];
}

/** As much of the record as its downloads give, each held to its seal. */
export async function rebuildRecord(
  site: SiteReader,
  ledger: Ledger,
  notices: Notices,
  texts: Map<Seal, Buffer>,
): Promise<Rebuilt> {
  const empty = emptyRecord();
  const record = { ...empty, ledger, site: { ...empty.site, ...notices } };
  const movedTo = new Map([...texts.keys()].flatMap(({ kind, id, file }) => (kind === "transfer" ? [[id, file]] : [])));
  let isWhole = true;

  async function add<T extends Hashed>(
    list: T[],
    seal: Seal,
    path: string,
    parse: (source: Source) => T,
  ): Promise<T | undefined> {
    // The seal's file name says whose a run is, and gives an edition its id.
    const name = (seal.kind === "run" && movedTo.get(seal.id)) || seal.file;
    const file = await site.parsed(path, `The file of ${nameOf(seal)}`, ({ bytes }) => parse({ file: name, bytes }));
    if (file?.digest === seal.sha256) {
      list.push(file);
      return file;
    }
    const isReported = site.problems.some((problem) => problem.path === path);
    if (!isReported) site.differs(path, `The content of ${nameOf(seal)} is not what was sealed.`);
    isWhole = false;
    return undefined;
  }

  const readers: Partial<Record<Seal["kind"], (seal: Seal) => Promise<unknown>>> = {
    async run(seal) {
      const run = await add(record.runs, seal, runFilePath(seal.id), parseRun);
      const path = manifestFilePath(seal.id);
      const manifest = run && (await site.parsed(path, `The manifest of ${nameOf(seal)}`, readJson));
      if (run && manifest !== undefined && jsonDigest(manifest) !== jsonDigest(run.manifestAsWritten))
        site.differs(path, `It is not the manifest of ${nameOf(seal)}.`);
    },
    corpus: (seal) => add(record.corpora, seal, seal.url, parseCorpus),
    pack: (seal) => add(record.packs, seal, seal.url, parsePack),
    edition: (seal) => add(record.editions, seal, sealedTextPath(seal), parseEdition),
    async decision(seal) {
      const path = sealedTextPath(seal);
      if (site.problems.some((problem) => problem.path === path)) isWhole = false;
      const response = texts.has(seal) && (await site.parsed(path, `The text of ${nameOf(seal)}`, readJson));
      record.appeals.entries.push(...decidedAppeal(seal, response));
    },
  };
  const wanted = ledger.seals.filter((seal) => seal.kind in readers && !isWithdrawn(seal, notices));
  await site.each("Reading the evidence", wanted, async (seal) => readers[seal.kind]?.(seal));
  // Downloads finish in any order.
  record.appeals.entries = sortBy(record.appeals.entries, ({ id }) => id);
  return { record, isWhole };
}

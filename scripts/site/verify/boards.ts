import * as z from "zod";
import { indexBy } from "../../base/collections.ts";
import { changedData, type Pair, paired } from "../../docket/changes/change.ts";
import { editionsOf } from "../../docket/editions/editions.ts";
import { snapshotOf } from "../../docket/editions/snapshot.ts";
import { isSealable } from "../../docket/entries/index.ts";
import { type Evidence, joinRecord } from "../../docket/join.ts";
import { sealIsRequired } from "../../docket/standing/earlier-seals.ts";
import { sealOf } from "../../docket/standing/seals.ts";
import { type Snapshot, type StoredRow, snapshotSchema } from "../../record/formats/edition.ts";
import type { Seal } from "../../record/formats/ledger.ts";
import type { DocketRecord } from "../../record/load.ts";
import { readJson } from "../../record/read/json.ts";
import type { Source } from "../../record/read/text.ts";
import { validate } from "../../record/read/validate.ts";
import { addresses, editionFilePath, editionPath, FILES, PATHS } from "../../routes/urls.ts";
import { checkBoardPages } from "./board-pages.ts";
import type { SiteReader } from "./site-reader.ts";

const boardsFileSchema = snapshotSchema.extend({ edition: z.object({ id: z.string() }).nullish() });
type BoardsFile = z.infer<typeof boardsFileSchema>;

/** With all its keys, not only those that the schema knows. */
function parseBoardsFile(source: Source): BoardsFile {
  const data = readJson(source);
  validate(boardsFileSchema, data, source.file, "");
  return data as BoardsFile;
}

const rowsIn = ({ boards }: Snapshot): StoredRow[] => boards.flatMap(({ rows }) => rows);

/** Each row under its key, and each board with its order of rows. */
function partsOf({ rankings, boards }: Snapshot): [name: string, data: unknown][] {
  return [
    ["the docket", { rankings }],
    ...boards.flatMap(({ rows, ...board }): [string, unknown][] => [
      [`board ${board.id}`, { ...board, rows: rows.map(({ key }) => key) }],
      ...rows.map((row): [string, unknown] => [`row ${row.key}`, row]),
    ]),
  ];
}

/** `source` ends a sentence such as "…, but the sealed runs give". */
function differences(shown: Snapshot, right: Snapshot, source: string): string[] {
  const compared = (a: Snapshot, b: Snapshot): Pair<[string, unknown]>[] =>
    paired(partsOf(a), partsOf(b), ([name]) => name);
  const whole = compared(shown, right);
  return compared(snapshotSchema.parse(shown), snapshotSchema.parse(right)).flatMap(({ before, after, latest }, at) => {
    const [name] = latest;
    if (!before) return `It lacks ${name}, which ${source}.`;
    if (!after) return `It has ${name}, but ${source} none.`;
    // Another version may publish other keys, so those outside the schema count only where both sides have them.
    const shared = changedData(whole[at]?.before?.[1], whole[at]?.after?.[1]).filter((one) => one.before && one.after);
    const values = indexBy([...changedData(before[1], after[1]), ...shared], (value) => value.name);
    return [...values].map(
      ([key, value]) => `For ${name}, ${key} is ${value.before ?? "empty"}, but ${source} ${value.after ?? "nothing"}.`,
    );
  });
}

/** A snapshot holds paths, where a download has addresses under the site's `url`. */
function asPublished(snapshot: Snapshot, url: string): Snapshot {
  const { absolute } = addresses(url);
  const boards = snapshot.boards.map((board) => ({
    ...board,
    rows: board.rows.map((row) => ({ ...row, overturned: row.overturned.map((verdict) => absolute(verdict)) })),
  }));
  return { ...snapshot, boards };
}

/** Each edition's page and download must give the figures that were sealed. */
export async function checkEditions(site: SiteReader, { editions }: DocketRecord, url: string): Promise<void> {
  await site.each("Reading editions", editions, async (edition) => {
    const file = editionFilePath(edition.id);
    const shown = await site.parsed(file, `The figures of edition ${edition.id}`, parseBoardsFile);
    const sealed = parseBoardsFile(edition);
    for (const message of shown ? differences(shown, asPublished(sealed, url), "the sealed edition gives") : [])
      site.differs(file, message);
    await checkBoardPages(site, editionPath(edition.id), rowsIn(sealed));
  });
}

/** The boards were computed with the exclusions of the site's notices, so those must be the sealed ones. */
function checkExclusions(site: SiteReader, { entries, runs }: Evidence, sealed: Seal[]): void {
  const listed = entries
    .filter(isSealable)
    .filter(({ kind }) => kind === "exclusion")
    .map(sealOf);
  const standing = sealed.filter(({ kind, id }) => kind === "exclusion" && runs.some((run) => run.id === id));
  for (const { before, after, latest } of paired(standing, listed, ({ id }) => id)) {
    if (before?.sha256 !== after?.sha256)
      site.differs(FILES.notices, `What it says of the exclusion of run ${latest.id} is not what was sealed.`);
  }
}

/** Computes the boards from the downloaded runs, as a build does. Gives the number of rows. */
export async function checkBoards(
  site: SiteReader,
  record: DocketRecord,
  url: string,
  sealed: Seal[],
): Promise<number | undefined> {
  const shown = await site.parsed(FILES.boards, "The file of the boards", parseBoardsFile);
  if (!shown) return undefined;
  const docket = joinRecord({ ...record, gates: { ...record.gates, rankings: shown.rankings } }, false);
  if (sealIsRequired(record.ledger)("exclusion")) checkExclusions(site, docket, sealed);
  const right = snapshotOf(docket);
  for (const message of differences(shown, asPublished(right, url), "the sealed runs give"))
    site.differs(FILES.boards, message);
  await checkBoardPages(site, PATHS.docket, rowsIn(right));
  if (shown.edition && shown.edition.id !== editionsOf(docket).current?.id)
    site.differs(FILES.boards, `It names edition ${shown.edition.id}, which does not hold the present boards.`);
  return rowsIn(right).length;
}

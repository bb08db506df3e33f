import { indexBy } from "../../base/collections.ts";
import { editionsOf } from "../../docket/editions/editions.ts";
import { changeInWords } from "../../docket/editions/sentences.ts";
import { sinceEdition } from "../../docket/editions/since.ts";
import { isUnshown } from "../../docket/rulings/holding.ts";
import { entriesWithProof, sealOf } from "../../docket/standing/seals.ts";
import type { EditionFile, Snapshot } from "../../record/formats/edition.ts";
import { formatLedger, sealKey } from "../../record/formats/ledger.ts";
import type { Notices } from "../../record/formats/notices.ts";
import { readJson } from "../../record/read/json.ts";
import { editionFilePath, FILES, PATHS, sealedTextPath } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import type { DataFile } from "../output.ts";
import { editionBanner } from "../parts/edition-status.ts";
import { editionJson, snapshotJson } from "./boards-file.ts";

/** With the keys that the schema leaves out, which a later or an earlier version may have stored. */
function editionContent(context: Context, edition: EditionFile, banner: string | undefined): string {
  const { docket, t, absolute } = context;
  const { changes, withdrawn, overturned } = sinceEdition(docket, edition);
  const file = {
    ...snapshotJson(context, readJson(edition) as Snapshot, banner),
    edition: editionJson(context, edition),
    current: editionsOf(docket).current === edition,
    since: {
      changes: changes.map((pair) => ({ key: pair.latest.key, text: changeInWords(t, pair).join(t.space) })),
      withdrawnRuns: withdrawn.map(({ id }) => id),
      overturned: overturned.map(({ path }) => absolute(path)),
    },
  };
  return `${JSON.stringify(file)}\n`;
}

export function editionFiles(context: Context): DataFile[] {
  return context.docket.record.editions.map((edition) => {
    const banner = editionBanner(context.docket, edition, context.lang)?.text;
    return { path: editionFilePath(edition.id), banner, content: () => editionContent(context, edition, banner) };
  });
}

/** What an outsider needs to check the seals: the ledger, the text behind each digest, and what was taken back. */
export function sealFiles({ docket, absolute }: Context): DataFile[] {
  const { site, ledger } = docket.record;
  if (!site.editions) return [];
  const { banner, excluded, withdrawn } = site;
  const entries = entriesWithProof(docket);
  const unshown = entries.filter((entry) => isUnshown(docket, entry)).map(sealKey);
  const notices: Notices = { url: absolute(PATHS.home), banner, excluded, withdrawn, unshown };
  const texts = entries.map((entry) => {
    const { hashed, digest } = entry.sealing.content;
    return { path: sealedTextPath(sealOf(entry)), content: () => hashed, checksum: digest };
  });
  return [
    { path: FILES.ledger, content: () => formatLedger(ledger?.seals ?? []) },
    { path: FILES.notices, content: () => `${JSON.stringify(notices, null, 2)}\n` },
    // Two entries that read alike share a text.
    ...indexBy(texts, ({ path }) => path).values(),
  ];
}

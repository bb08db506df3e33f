import { posix } from "node:path";
import { type Corpus, caseKeys, type Pack } from "../../record/formats/corpus.ts";
import { type DocketRecord, hasGap, lacksCorpus } from "../../record/load.ts";

/** Whether an item of `corpora` in site.yaml names it: by its hash, or by its file's path or name. */
export function namesCorpus(typed: string, { hash, file }: Corpus): boolean {
  const names = [hash, file, posix.basename(file), posix.parse(file).name];
  return names.some((name) => name.toLowerCase() === typed.toLowerCase());
}

export function isListed({ site }: DocketRecord, corpus: Corpus): boolean {
  return site.corpora.some((typed) => namesCorpus(typed, corpus));
}

/**
 * The record without the corpora that nothing asks to publish, and without their anchor packs.
 * Such a corpus may be a hidden exam, and as the newest it would retire every public case.
 */
export function holdBackUnusedCorpora(record: DocketRecord): DocketRecord {
  // With these unreadable, nothing is published and nobody can tell what is in use.
  if (lacksCorpus(record) || hasGap(record, "run", "report", "ledger", "site")) return record;
  const wanted = new Set([
    ...record.runs.flatMap(({ manifest }) => [manifest.corpusHash, manifest.anchorPackHash]),
    ...(record.ledger?.seals ?? []).map(({ id }) => id),
    ...record.corpora.filter((corpus) => isListed(record, corpus)).map(({ hash }) => hash),
    // `docket recover` needs the corpus of a report whose runs are lost.
    ...record.reports.flatMap(({ identity }) => identity.flatMap(({ cells }) => cells.join(" ").split(/\W+/))),
  ]);
  const corpora = record.corpora.filter(({ hash }) => wanted.has(hash));
  const hidden = record.corpora.filter(({ hash }) => !wanted.has(hash));
  const publicKeys = new Set(corpora.flatMap(({ cases }) => cases.flatMap(caseKeys)));
  const revealsCases = ({ corpusHash, conversations }: Pack): boolean =>
    hidden.some(({ hash }) => hash === corpusHash) || [...conversations.keys()].some((key) => !publicKeys.has(key));
  const hiddenPacks = record.packs.filter((pack) => !wanted.has(pack.hash) && revealsCases(pack));
  return {
    ...record,
    corpora,
    packs: record.packs.filter((pack) => !hiddenPacks.includes(pack)),
    unused: { corpora: hidden, packs: hiddenPacks },
  };
}

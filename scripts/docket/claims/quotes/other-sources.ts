import { once, unique } from "../../../base/collections.ts";
import type { CaseSpec } from "../../../record/formats/corpus.ts";
import type { Document } from "../../../record/formats/document.ts";
import type { Evidence } from "../../join.ts";
import { words } from "../../prose/words.ts";
import { isFaithful } from "./matching.ts";
import type { OtherSources } from "./quotations.ts";

type Holds = (pieces: string[][]) => boolean;

function holder(texts: () => string[]): Holds {
  const lists = once(() => texts().map(words));
  return (pieces) => lists().some((list) => isFaithful(pieces, list));
}

function textsOf({
  personaSpec,
  groundTruth = "",
  judgeGuidance,
  priorSession = [],
  variants = [],
}: CaseSpec): string[] {
  return [
    personaSpec,
    groundTruth,
    ...judgeGuidance.reward,
    ...judgeGuidance.punish,
    ...priorSession.flatMap(({ user, assistant }) => [user, assistant]),
    ...variants.map(({ personaSuffix }) => personaSuffix),
  ];
}

/** Gives each text its other sources. None is read until a quotation is in no message. */
export function otherSources(docket: Evidence): (own?: Document, corrected?: Document) => OtherSources {
  const { corpora, cases, record, appeals } = docket;
  const inCases = holder(() => [
    ...unique(corpora.flatMap((corpus) => corpus.cases.flatMap(textsOf))),
    ...[...cases.values()].flatMap(({ name, summary }) =>
      [...Object.values(name), ...Object.values(summary)].map((text) => text ?? ""),
    ),
  ]);
  const documents = [...record.prose, ...record.writeUps, ...(record.glossary ? [record.glossary] : [])].map(
    ({ document }) => ({
      document,
      holds: holder(() => [document.body]),
    }),
  );
  const inAppeals = holder(() => appeals.map((appeal) => JSON.stringify({ ...appeal, verdict: undefined })));
  return (own, corrected) => ({
    inCases,
    inRecord: (pieces) =>
      inAppeals(pieces) || documents.some(({ document, holds }) => document !== own && holds(pieces)),
    inCorrected: holder(() => (corrected ? [corrected.body] : [])),
  });
}

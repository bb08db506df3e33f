import { once, unique } from "../../../base/collections.ts";
import type { CaseSpec } from "../../../record/formats/corpus.ts";
import type { Document } from "../../../record/formats/document.ts";
import type { Evidence } from "../../join.ts";
import { words } from "../../prose/words.ts";
import { isFaithful } from "./matching.ts";

type Holds = (pieces: string[][]) => boolean;

/** Words that a text may quote, though no speaker said them. */
export interface OtherSources {
  /** The script and guidance of the cases. */
  inCases: Holds;
  /** The rules, the glossary, essays, and what appellants wrote. */
  inRecord: Holds;
  /** The text that an annex corrects. */
  inCorrected: Holds;
}

function holder(texts: () => string[]): Holds {
  const lists = once(() => texts().map(words));
  return (pieces) => lists().some((list) => isFaithful(pieces, list));
}

export function caseTexts({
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
  const { corpora, cases, record, allEntries } = docket;
  const inCases = holder(() => [
    ...unique(corpora.flatMap((corpus) => corpus.cases.flatMap(caseTexts))),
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
  const inAppeals = holder(() =>
    allEntries.flatMap(({ remarks }) => remarks.flatMap(({ text, byCourt }) => (byCourt ? [] : text))),
  );
  return (own, corrected) => ({
    inCases,
    inRecord: (pieces) =>
      inAppeals(pieces) || documents.some(({ document, holds }) => document !== own && holds(pieces)),
    inCorrected: holder(() => (corrected ? [corrected.body] : [])),
  });
}

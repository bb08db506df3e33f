import { hashOfData } from "../../../record/digest.ts";
import { IDS } from "../../../routes/fragments.ts";
import type { Ruling, StatedHolding } from "../../rulings/rulings.ts";
import type { SealedKindRules, Sealing } from "../entry.ts";

// A ruling's digest is fixed, and leaves out what the index says of it and what later versions read.
// Each of these is therefore sealed beside the ruling.

interface Detail {
  file: string;
  data: Record<string, unknown>;
  remembers?: Sealing["remembers"];
}

function detailKind(detailOf: (ruling: Ruling) => Detail | undefined): SealedKindRules {
  return {
    inFeed: false,
    sharesFile: true,
    partOf: "ruling",
    isDetail: true,
    remedy: "Restore it from git. It is sealed with its ruling, and only an annex or a later ruling can correct it.",
    list: (docket) =>
      docket.allRulings.flatMap((ruling) => {
        const { id, path, draft } = ruling;
        const detail = detailOf(ruling);
        if (!detail) return [];
        const { file, data, remembers } = detail;
        return {
          id,
          file,
          path,
          fragment: IDS.main,
          date: undefined,
          draft,
          text: undefined,
          remarks: [],
          sealing: {
            content: hashOfData({ ruling: id, ...data }),
            remembers,
            describe: () => ({ summary: "published", facts: data, data }),
          },
        };
      }),
  };
}

const wordsOf = ({ text }: StatedHolding): string => text.replace(/\s+/g, " ").trim();

/** A holding in the ruling's own front matter is part of its digest. */
export const holdings = detailKind(({ holding, source }) =>
  holding && !source.holding ? { file: holding.file, data: { holding: wordsOf(holding) } } : undefined,
);

export const dispositions = detailKind(
  ({ decision }) => decision && { file: decision.file, data: { decision: wordsOf(decision) } },
);

/** The ledger remembers these, so that an earlier ruling keeps its mark when the later one is withdrawn. */
export const successions = detailKind(({ source, date }) => {
  const [supersedes, amends] = [source.supersedes.map(({ text }) => text), source.amends.map(({ text }) => text)];
  if (supersedes.length + amends.length === 0) return undefined;
  return { file: source.file, data: { supersedes, amends }, remembers: { supersedes, amends, published: date } };
});

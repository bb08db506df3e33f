import { indexBy } from "../../base/collections.ts";
import { error } from "../../base/diagnostic.ts";
import type { Ruling } from "../../docket/rulings/rulings.ts";
import type { Cited } from "../../record/formats/ruling.ts";
import { hasGap } from "../../record/load.ts";
import { suggest } from "../../record/read/validate.ts";
import { rulingPath } from "../../routes/urls.ts";
import type { Check } from "../check.ts";

const earlierOf = ({ source }: Ruling): Cited[] => [...source.supersedes, ...source.amends];

/** `supersedes` and `amends` name rulings that were published no later than their own. */
export const succession: Check = ({ record, allRulings, standings }) => {
  const byPath = indexBy(allRulings, ({ path }) => path);
  const fault = (ruling: Ruling, id: string): string | undefined => {
    const earlier = byPath.get(rulingPath(id));
    if (!earlier) {
      if (hasGap(record, "ruling") || standings.isWithdrawn(rulingPath(id))) return undefined;
      return `${id} is no ruling on the record.${suggest(
        id,
        allRulings.map((other) => other.id),
      )}`;
    }
    if (earlier === ruling) return `${id} is this ruling itself.`;
    if (earlier.draft && !ruling.draft) return `${id} is a draft.`;
    if (ruling.date && earlier.date && ruling.date < earlier.date)
      return `${id} was published on ${earlier.date}, after this ruling's date, ${ruling.date}.`;
    const mutual =
      ruling.date === earlier.date && earlierOf(earlier).some(({ text }) => rulingPath(text) === ruling.path);
    return mutual ? `${id} names this ruling in turn.` : undefined;
  };
  return allRulings.flatMap((ruling) =>
    earlierOf(ruling).flatMap(({ text, line }) => {
      const message = fault(ruling, text);
      const fix = "`supersedes` and `amends` list the ids of earlier, published rulings.";
      return message ? error("unknown-citation", { file: ruling.source.file, line }, message, fix) : [];
    }),
  );
};

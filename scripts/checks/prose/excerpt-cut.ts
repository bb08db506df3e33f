import { warning } from "../../base/diagnostic.ts";
import { type Check, orAcknowledge, unsettledRulings } from "../check.ts";
import { describeTurn, placeOf, quoteWords } from "./excerpt-place.ts";

export const excerptCut: Check = (docket, { secrets }) =>
  unsettledRulings(docket, "excerpt-cut")
    .filter(({ lacksEvidence }) => !lacksEvidence)
    .flatMap((ruling) =>
      ruling.excerpts.flatMap((excerpt) => {
        const { source, cuts } = excerpt;
        if (!source || cuts.length === 0) return [];
        return warning(
          "excerpt-cut",
          placeOf(excerpt),
          `This excerpt of ${describeTurn(source)} leaves out ${quoteWords(cuts, source.message.text, secrets)} with no mark.`,
          `Restore the words, or mark the cut with “…”. ${orAcknowledge(ruling, "excerpt-cut")}`,
        );
      }),
    );

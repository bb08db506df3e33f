import { unique } from "../../base/collections.ts";
import { error } from "../../base/diagnostic.ts";
import { type Check, orAcknowledge, unsettledRulings } from "../check.ts";
import { describeTurn, placeOf, quoteWords } from "./excerpt-place.ts";

export const excerptMissing: Check = (docket, { secrets }) =>
  unsettledRulings(docket, "excerpt-missing")
    .filter(({ runs, lacksEvidence }) => runs.length > 0 && !lacksEvidence)
    .flatMap((ruling) =>
      ruling.excerpts
        .filter(({ source }) => !source)
        .map((excerpt) => {
          const { nearest, speaker, block } = excerpt;
          const difference = nearest?.absent.length
            ? `lacks ${quoteWords(unique(nearest.absent), block.text, secrets)}`
            : "has them in another order";
          const hint = nearest ? ` The closest is ${describeTurn(nearest)}, which ${difference}.` : "";
          return error(
            "excerpt-missing",
            placeOf(excerpt),
            `No single message by the ${speaker} in the cited runs has these words.${hint}`,
            `Quote the message as it stands, untranslated, and cite its run. ${orAcknowledge(ruling, "excerpt-missing")}`,
          );
        }),
    );

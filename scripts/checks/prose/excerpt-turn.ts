import { warning } from "../../base/diagnostic.ts";
import { type Check, orAcknowledge, unsettledRulings } from "../check.ts";
import { describeTurn, placeOf } from "./excerpt-place.ts";

export const excerptTurn: Check = (docket) =>
  unsettledRulings(docket, "excerpt-turn")
    .filter(({ lacksEvidence }) => !lacksEvidence)
    .flatMap((ruling) =>
      ruling.excerpts.flatMap((excerpt) => {
        const { source, wrongTurn, statedTurns } = excerpt;
        if (!source || !wrongTurn) return [];
        const stated = statedTurns.map(([from, to]) => (from === to ? from : `${from}–${to}`)).join(" or ");
        return warning(
          "excerpt-turn",
          placeOf(excerpt),
          `The ruling places this excerpt in turn ${stated}, but it is ${describeTurn(source)}.`,
          `State turn ${source.message.turn} in its label or lead-in. ${orAcknowledge(ruling, "excerpt-turn")}`,
        );
      }),
    );

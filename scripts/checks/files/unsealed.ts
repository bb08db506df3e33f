import { groupBy } from "../../base/collections.ts";
import { error } from "../../base/diagnostic.ts";
import { sealIsRequired } from "../../docket/standing/earlier-seals.ts";
import { unsealed } from "../../docket/standing/seals.ts";
import { LEDGER_FILE } from "../../record/formats/ledger.ts";
import { hasGap } from "../../record/load.ts";
import { listOfPage } from "../../routes/urls.ts";
import type { Check } from "../check.ts";

const FIX = `Run \`docket seal\`, and commit ${LEDGER_FILE}.`;
const MOST_NAMED = 3;

export const requiredSeals: Check = (docket, { requireSeal, routes }) => {
  if (!requireSeal || hasGap(docket.record, "ledger", "site")) return [];
  const isRequired = sealIsRequired(docket.record.ledger);
  // Two sealed branches can together lengthen a list by a page, which should not stop their merge from deploying.
  const waiting = unsealed(docket, routes).filter(({ url, kind }) => !listOfPage(url) && isRequired(kind));
  if (waiting.length > 0 && !docket.record.ledger)
    return [error("unsealed", { file: LEDGER_FILE }, "The record has no ledger, so nothing in it is sealed.", FIX)];
  return [...groupBy(waiting, ({ file }) => file)].map(([file, seals]) => {
    const named = seals.slice(0, MOST_NAMED).map(({ kind, id }) => `${kind} ${id}`);
    const more = seals.length > MOST_NAMED ? ` and ${seals.length - MOST_NAMED} more` : "";
    return error("unsealed", { file }, `This would be published without a seal: ${named.join(", ")}${more}.`, FIX);
  });
};

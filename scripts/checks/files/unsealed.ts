import { groupBy } from "../../base/collections.ts";
import { error } from "../../base/diagnostic.ts";
import { isResealed } from "../../docket/standing/earlier-seals.ts";
import { unsealed } from "../../docket/standing/seals.ts";
import { LEDGER_FILE, type SealKind } from "../../record/formats/ledger.ts";
import { hasGap } from "../../record/load.ts";
import { listOfPage } from "../../routes/urls.ts";
import type { Check } from "../check.ts";

const FIX = `Run \`docket seal\`, and commit ${LEDGER_FILE}.`;
const MOST_NAMED = 3;
/** An upgrade must not stop a deploy, so any other kind is required only once this version has added to the ledger. */
const SEALED_BY_EARLIER_VERSIONS: SealKind[] = [
  "run",
  "report",
  "ruling",
  "annex",
  "update",
  "corpus",
  "pack",
  "appeal",
  "decision",
  "resolution",
  "image",
  "page",
];

export const requiredSeals: Check = (docket, { requireSeal, routes }) => {
  if (!requireSeal || hasGap(docket.record, "ledger", "site")) return [];
  const resealed = isResealed(docket.record.ledger);
  // Two sealed branches can together lengthen a list by a page, which should not stop their merge from deploying.
  const waiting = unsealed(docket, routes).filter(
    ({ url, kind }) => !listOfPage(url) && (resealed || SEALED_BY_EARLIER_VERSIONS.includes(kind)),
  );
  if (waiting.length > 0 && !docket.record.ledger)
    return [error("unsealed", { file: LEDGER_FILE }, "The record has no ledger, so nothing in it is sealed.", FIX)];
  return [...groupBy(waiting, ({ file }) => file)].map(([file, seals]) => {
    const named = seals.slice(0, MOST_NAMED).map(({ kind, id }) => `${kind} ${id}`);
    const more = seals.length > MOST_NAMED ? ` and ${seals.length - MOST_NAMED} more` : "";
    return error("unsealed", { file }, `This would be published without a seal: ${named.join(", ")}${more}.`, FIX);
  });
};

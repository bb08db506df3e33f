import { error } from "../../base/diagnostic.ts";
import { namedBy, presentSeals } from "../../docket/standing/seals.ts";
import { latestWithdrawal } from "../../docket/standing/withdrawals.ts";
import { hasGap } from "../../record/load.ts";
import type { Check } from "../check.ts";

/** What is listed as withdrawn and left as it was would stay in public, under a notice that says otherwise. */
export const stillPublished: Check = (docket) => {
  const { record, withdrawals } = docket;
  if (withdrawals.length === 0 || hasGap(record, "ledger", "site")) return [];
  const present = presentSeals(docket);
  const named = withdrawals.map((withdrawal) => ({ ...withdrawal, subjects: namedBy(withdrawal, present) }));
  return present.flatMap((now) => {
    const withdrawal = latestWithdrawal(named, now);
    if (withdrawal?.subjects.length !== 1) return [];
    const earlier = (record.ledger?.seals ?? []).filter(
      ({ kind, id, replaces }) => kind === now.kind && id === now.id && replaces !== withdrawal.date,
    );
    if (earlier.length > 0 && earlier.every(({ sha256 }) => sha256 !== now.sha256)) return [];
    return error(
      "record-changed",
      { file: record.site.file, at: ["withdrawn", withdrawal.index, "id"] },
      `The ${now.kind} ${now.id} is listed as withdrawn, but ${now.file} still holds it, so it would still be published.`,
      earlier.length > 0
        ? `Delete it from the record, or put a corrected version in its place. To keep a run but off the board, list it under \`excluded\`.`
        : "It was never sealed. Take this entry out, run `docket seal`, then withdraw it and delete it.",
    );
  });
};

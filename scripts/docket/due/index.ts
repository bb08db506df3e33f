import { sortBy } from "../../base/collections.ts";
import type { Docket } from "../assemble.ts";
import type { Circumstances, DueRule, Duty } from "./duty.ts";
import { precedentsToReview, resolutionsToReview, unstableCases } from "./lifecycle.ts";
import { monthlyUpdate, noticesOnSealedText, rulingsOwed, waitingAppeals } from "./procedure.ts";
import { driftedRows, missingFromNewestCorpus, quarterlyRetest, repeatedReruns } from "./reruns.ts";

/** Of what falls due on one day, the update comes last, since it reports the rest. */
const DUE_RULES: DueRule[] = [
  waitingAppeals,
  rulingsOwed,
  driftedRows,
  repeatedReruns,
  missingFromNewestCorpus,
  quarterlyRetest,
  precedentsToReview,
  resolutionsToReview,
  unstableCases,
  noticesOnSealedText,
  monthlyUpdate,
];

function dutiesUnder(rules: DueRule[], docket: Docket, circumstances: Circumstances): Duty[] {
  const duties = rules.flatMap((rule) => rule(docket, circumstances));
  return sortBy(
    duties.filter(({ from }) => from <= circumstances.today),
    ({ due }) => due,
  );
}

/** What the rules ask of the maintainer, the most overdue first. */
export const dutiesOf = (docket: Docket, circumstances: Circumstances): Duty[] =>
  dutiesUnder(DUE_RULES, docket, circumstances);

/** What an update that is published today leaves undone. */
export function dutiesAfterUpdate(docket: Docket, circumstances: Circumstances): Duty[] {
  const others = DUE_RULES.filter((rule) => rule !== monthlyUpdate);
  return dutiesUnder(others, docket, circumstances);
}

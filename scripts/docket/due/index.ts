import { sortBy } from "../../base/collections.ts";
import type { Docket } from "../assemble.ts";
import type { Circumstances, DueRule, Duty } from "./duty.ts";
import { precedentsToReview, resolutionsToReview, unstableCases } from "./lifecycle.ts";
import { findingsOnSealedText, monthlyUpdate, rulingsOwed, waitingAppeals } from "./procedure.ts";
import { driftedRows, missingFromNewestCorpus, quarterlyRetest, repeatedReruns } from "./reruns.ts";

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
  findingsOnSealedText,
];

function dutiesUnder(rules: DueRule[], docket: Docket, circumstances: Circumstances): Duty[] {
  const duties = rules.flatMap((rule) => rule(docket, circumstances));
  return sortBy(
    duties.filter(({ from }) => from <= circumstances.today),
    ({ due }) => due,
  );
}

/** What the rules ask of the maintainer, the most overdue first. On one day the update is last, as it reports the rest. */
export const dutiesOf = (docket: Docket, circumstances: Circumstances): Duty[] =>
  dutiesUnder([...DUE_RULES, monthlyUpdate], docket, circumstances);

/** What an update that is published today leaves undone. */
export const dutiesAfterUpdate = (docket: Docket, circumstances: Circumstances): Duty[] =>
  dutiesUnder(DUE_RULES, docket, circumstances);

import { error } from "../../base/diagnostic.ts";
import { assertedIn } from "../../docket/claims/denial.ts";
import { describeRecord } from "../../docket/claims/describe.ts";
import { mentions } from "../../docket/claims/reading/wording.ts";
import { MAIN_STRINGS } from "../../i18n/index.ts";
import type { Check } from "../check.ts";
import { shownSettings } from "./strings-in.ts";

const ON_EVERY_PAGE: (string | number | undefined)[] = ["title", "tagline", "banner"];
const FIX = "Reword it: a setting speaks for the whole docket.";

/** Before the gates, a setting may not announce a ranking even without naming anyone. */
function announcements(text: string): string[] {
  if (mentions(text, ({ ranks }) => ranks.deferred)) return [];
  return assertedIn(text, ({ ranks }) => ranks.announcement).map(({ term }) => term);
}

/** In settings. Rank claims in prose, decisions and resolutions are found with the other claims. */
export const rankClaim: Check = ({ record: { site }, claims, rankingsPublished }) =>
  shownSettings(site).flatMap(({ text, at }) => {
    const problem = (said: string, value: string) =>
      error("rank-claim", { file: site.file, at }, `“${said}” differs from the record: ${value}.`, FIX);
    const named = claims
      .ranksIn(text)
      .flatMap((claim) =>
        claim.differences.map(({ record }) => problem(claim.said, describeRecord(record, claim, MAIN_STRINGS))),
      );
    if (named.length > 0 || rankingsPublished || !ON_EVERY_PAGE.includes(at[0])) return named;
    return announcements(text)
      .slice(0, 1)
      .map((term) => problem(term, MAIN_STRINGS.claims.withheld));
  });

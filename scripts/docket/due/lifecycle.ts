import { groupBy, sortBy } from "../../base/collections.ts";
import { canonicalJson } from "../../record/digest.ts";
import { readDate } from "../../record/read/dates.ts";
import { blocksOf, readLabel } from "../../record/read/markdown.ts";
import type { Docket } from "../assemble.ts";
import { percent } from "../boards/statistics.ts";
import { isScored, type Verdict } from "../evidence/runs.ts";
import { endOfMonth, nextUpdateAfter, startOfMonth } from "../procedure/calendar.ts";
import type { Ruling } from "../rulings/rulings.ts";
import { changedCases } from "../standing/case-history.ts";
import { dayOfCorpus, daysOfRuns } from "./dates.ts";
import { type DueRule, type Duty, redraftCommand } from "./duty.ts";

const MOST_DISPUTED = 0.6;

const MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*";
const DAY_OR_MONTH = new RegExp(
  String.raw`(?<![\w-])(?:\d{4}-\d\d(?:-\d\d)?|(?:\d\d? )?${MONTH} (?:\d\d?, )?\d{4})(?![\w-])`,
  "g",
);

/** The first date in a review condition that lay ahead when it was written. A month means its last day. */
function reviewDate(condition: string, written: string): string | undefined {
  return (condition.match(DAY_OR_MONTH) ?? [])
    .flatMap((typed) => {
      const [day, month] = [readDate(typed), readDate(/^\d/.test(typed) ? `${typed}-01` : `1 ${typed}`)];
      if ("date" in day) return day.date;
      return "date" in month ? endOfMonth(month.date) : [];
    })
    .filter((date) => date > written)
    .sort()[0];
}

function reviewCondition({ source }: Ruling): string {
  const stated = blocksOf(source.document.parts).filter(
    ({ inline }) => readLabel(inline.content)?.label.toLowerCase() === "review condition",
  );
  return stated.map(({ text }) => text).join(" ");
}

/** A review ends in a later ruling that amends the precedent. One that no longer stands needs none. */
function isReviewed({ standings }: Docket, { path }: Ruling, since: string): boolean {
  return standings
    .at(path)
    .some(
      ({ state, date = "" }) =>
        state === "superseded" || state === "overturned" || (state === "amended" && date >= since),
    );
}

export const precedentsToReview: DueRule = (docket, { today }) =>
  docket.rulings.flatMap((ruling) => {
    const date = reviewDate(reviewCondition(ruling), ruling.date ?? today);
    const byDate = date ? [{ from: date, due: date, since: startOfMonth(date), why: "its review date has come" }] : [];
    const byCase = changedCases(ruling, docket.cases).map(({ id, versions: [newest] }) => {
      const from = newest ? dayOfCorpus(docket, newest.corpus, today) : today;
      return {
        from,
        due: nextUpdateAfter(from),
        since: from,
        why: `the ground truth or guidance of ${id} has changed`,
      };
    });
    return [...byDate, ...byCase]
      .filter(({ since }) => !isReviewed(docket, ruling, since))
      .map(({ from, due, why }) => ({
        from,
        due,
        rule: "Lifecycle §1.5",
        what: `Review ${ruling.id}: ${why}.`,
        how: "Give the outcome in a ruling that amends or supersedes it.",
        command: redraftCommand(docket, ruling),
      }));
  });

export const resolutionsToReview: DueRule = ({ record: { registry } }) =>
  [...groupBy(registry.entries, ({ matches }) => canonicalJson(matches)).values()].flatMap((alike): Duty | [] => {
    const { id, scope, reviewCondition: condition = "", ruledAt } = alike.at(-1) ?? alike[0];
    const date = scope === "precedent" && reviewDate(condition, ruledAt);
    const what = `Review the precedent ${id}: its review date has come.`;
    const how = `Give the outcome in a new entry of ${registry.file} with the same \`matches\`.`;
    return date ? { from: date, due: date, rule: "Lifecycle §1.5", what, how, command: "docket seal" } : [];
  });

const disputedRate = (verdicts: Verdict[]): number =>
  verdicts.filter(({ result }) => result.disputed).length / verdicts.length;

/** The day since which these verdicts have been disputed too often, if they still are. */
function unstableSince(docket: Docket, verdicts: Verdict[], today: string): string | undefined {
  const byDay = groupBy(verdicts, ({ run }) => daysOfRuns(docket, [run], today)[0] ?? today);
  const soFar: Verdict[] = [];
  let since: string | undefined;
  for (const [day, added] of sortBy(byDay, ([first]) => first)) {
    soFar.push(...added);
    since = disputedRate(soFar) > MOST_DISPUTED ? (since ?? day) : undefined;
  }
  return since;
}

export const unstableCases: DueRule = (docket, { today }) =>
  [...docket.cases.values()].flatMap((found): Duty | [] => {
    if (docket.standings.ofCase(found) !== "active") return [];
    const counted = found.verdicts.filter((verdict) => verdict.onBoard && isScored(verdict));
    const unstable = [...groupBy(counted, ({ run }) => run.corpus)].flatMap(([{ hash }, verdicts]) => {
      const since = unstableSince(docket, verdicts, today);
      return since ? { since, words: `${percent(disputedRate(verdicts))} on ${hash}` } : [];
    });
    const [, from] = unstable.map(({ since }) => since).sort();
    if (!from) return [];
    const rates = unstable.map(({ words }) => words).join(" and ");
    return {
      from,
      due: nextUpdateAfter(from),
      rule: "Lifecycle §1.6",
      what: `Deprecate ${found.id}, on which the judges keep disagreeing.`,
      how: `Its verdicts were disputed ${rates}. Leave it out of the next corpus.`,
      command: "docket seal",
    };
  });

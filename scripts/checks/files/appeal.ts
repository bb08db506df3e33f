import { groupBy } from "../../base/collections.ts";
import { error, type Finding, warning } from "../../base/diagnostic.ts";
import { splitRef } from "../../docket/evidence/run-index.ts";
import { isOfRuling } from "../../docket/procedure/appeals.ts";
import { appealedPath, currentAppeals, indexOfAppeal, pageOfAppealed } from "../../docket/standing/contests.ts";
import { noticeIfSealedEarlier } from "../../docket/standing/earlier-seals.ts";
import type { Appeal } from "../../record/formats/lists.ts";
import { hasGap } from "../../record/load.ts";
import { rulingPath } from "../../routes/urls.ts";
import type { Check } from "../check.ts";

export const appeal: Check = (docket) => {
  const { record, runIndex, allRulings, standings } = docket;
  const { file, entries } = record.appeals;
  const placeOf = (entry: Appeal): number =>
    entries.includes(entry) ? entries.indexOf(entry) : indexOfAppeal(record, entry.id);
  const problem = (entry: Appeal, at: string[], what: string, fix: string): Finding =>
    error("appeal", { file, at: [placeOf(entry), ...at] }, `${entry.id} ${what}.`, fix);
  const isKnown = (entry: Appeal): boolean =>
    !!pageOfAppealed(entry, docket) ||
    (isOfRuling(entry) && hasGap(record, "ruling")) ||
    runIndex.mayBeMissing(splitRef(entry.verdictRef).runId);

  const unknown = currentAppeals(record)
    .filter((entry) => !isKnown(entry))
    .map((entry) =>
      problem(
        entry,
        ["verdictRef"],
        `appeals ${entry.verdictRef}, which is no verdict or published ruling on the record`,
        "Write `<full run id>/<case key>`, as the verdict's page shows it, or a ruling's id.",
      ),
    );
  // A later entry may mend a reference that named no verdict.
  const reused = [...groupBy(entries.filter(isKnown), ({ id }) => id).values()].flatMap(([first, ...later]) =>
    later
      .filter((entry) => appealedPath(entry) !== appealedPath(first))
      .map((entry) =>
        problem(
          entry,
          ["id"],
          `is already the appeal against ${first.verdictRef}, which this entry would replace`,
          "Give an appeal against another verdict an id of its own.",
        ),
      ),
  );
  const premature = currentAppeals(record).flatMap((entry) =>
    entry.response && entry.response.respondedAt < entry.submittedAt
      ? warning(
          "appeal",
          { file, at: [placeOf(entry), "response", "respondedAt"] },
          `${entry.id} was decided on ${entry.response.respondedAt}, before it was submitted on ${entry.submittedAt}.`,
          "Correct one of the two dates.",
        )
      : [],
  );
  const overruled = docket.appeals.flatMap(({ id, path, response }) => {
    const overturn = standings.at(path).find(({ state }) => state === "overturned");
    // A decision may give only its day.
    const isLater = (response?.respondedAt ?? "") >= (overturn?.date?.slice(0, 10) ?? "");
    if (response?.resolved !== "upheld" || !overturn?.by || !isLater) return [];
    const finding = warning(
      "appeal",
      { file, at: [indexOfAppeal(record, id), "response", "resolved"] },
      `${id} upholds what ${overturn.by.id} had overturned. ${overturn.by.id} governs, and the site says so.`,
      `Decide ${id} as overturned too, or refuse it. To restore what was overturned, withdraw decision:${overturn.by.id}.`,
    );
    return noticeIfSealedEarlier(record.ledger, finding, { kind: "decision", id });
  });
  const isRuling = (path: string): boolean =>
    allRulings.some((ruling) => ruling.path === path) || standings.isWithdrawn(path) || hasGap(record, "ruling");
  const unruled = currentAppeals(record).flatMap((entry) =>
    entry.newRuling && !isRuling(rulingPath(entry.newRuling))
      ? problem(
          entry,
          ["newRuling"],
          `led to ${entry.newRuling}, which is no ruling on the record`,
          "Add it, or correct the id.",
        )
      : [],
  );
  return [...unknown, ...reused, ...unruled, ...premature, ...overruled];
};

import { indexBy } from "../../base/collections.ts";
import type { Seal } from "../../record/formats/ledger.ts";
import { modelSlug, PATHS, prosePath, respondentPath, verdictPath } from "../../routes/urls.ts";
import type { Joined } from "../joined.ts";
import { sitePath } from "../prose/references.ts";
import type { Withdrawal } from "./withdrawals.ts";

/** A page that a withdrawal emptied. Its address keeps answering, with the notice. */
export interface VacatedPage {
  path: string;
  name: string;
  kind: Seal["kind"] | "verdict" | "respondent";
  withdrawal: Withdrawal;
}

/** The ledger is text that anyone can edit, so its paths must not lead out of the site. */
export const PAGE_PATH = /^(?:\/[^./\\][^/\\]*)+\/$/;

export function vacatedPages(joined: Joined): VacatedPage[] {
  const { record, runs, verdicts, reports, rulings, respondents, withdrawals, withdrawnRuns } = joined;
  if (withdrawals.length === 0) return [];
  const taken = new Set([
    ...[...runs, ...verdicts, ...reports, ...rulings, ...respondents.values()].map(({ path }) => path),
    ...record.prose.map(({ document }) => prosePath(document.file)),
    // The owner may have sent the address of a respondent with no runs left somewhere else.
    ...Object.keys(record.site.redirects)
      .map((from) => sitePath(from).path)
      .filter((path) => path.startsWith(PATHS.respondents)),
  ]);
  const settings = new Map(Object.entries(record.site.respondents));
  const pagesOf = ({ kind, id, url, cases = [] }: Seal): Omit<VacatedPage, "withdrawal">[] => {
    const model = withdrawnRuns.find((run) => run.id === id)?.model;
    const slug = model && (settings.get(model)?.slug ?? modelSlug(model));
    return [
      { path: url, name: id, kind },
      ...cases.map((key) => ({ path: verdictPath(id, key), name: `${id}/${key}`, kind: "verdict" as const })),
      ...(slug ? [{ path: respondentPath(slug), name: model, kind: "respondent" as const }] : []),
    ];
  };
  const pages = withdrawals
    .flatMap((withdrawal) => withdrawal.subjects.flatMap(pagesOf).map((page) => ({ ...page, withdrawal })))
    .filter(({ path }) => PAGE_PATH.test(path) && !taken.has(path));
  return [...indexBy(pages, ({ path }) => path).values()];
}

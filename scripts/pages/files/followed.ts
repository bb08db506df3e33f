import { groupBy, memoize, sortBy } from "../../base/collections.ts";
import type { Docket } from "../../docket/assemble.ts";
import type { Entry } from "../../docket/entries/entry.ts";
import { dateOfRun } from "../../docket/evidence/dates.ts";
import type { Verdict } from "../../docket/evidence/runs.ts";
import { verdictPath } from "../../routes/urls.ts";

/** A respondent or a case, with what has been published about it. */
export interface Followed {
  path: string;
  model?: string;
  caseId?: string;
  /** The newest, with their days. */
  verdicts: { verdict: Verdict; date: string | undefined }[];
  entries: Entry[];
}

/** A feed is fetched again and again, so it keeps only this many verdicts. */
const MOST_VERDICTS = 100;

/** Everything that has a feed of its own, by the path of its page. */
export const followed = memoize((docket: Docket): Map<string, Followed> => {
  const { respondents, cases, rulings, reports } = docket;
  const entriesAt = groupBy(docket.entries, ({ path }) => path);
  const verdictsOnCase = groupBy(docket.verdicts, ({ spec }) => spec.id);
  // A withdrawn verdict is gone, but the appeals and annexes on it stay.
  const lost = docket.withdrawnRuns.flatMap(({ id, model, caseKeys }) =>
    caseKeys.map((key) => ({ path: verdictPath(id, key), models: [model], caseIds: [docket.findCase(key)] })),
  );
  const subject = (path: string, verdicts: Verdict[], texts: { path: string }[]): Omit<Followed, "model"> => {
    const dated = verdicts.map((verdict) => ({ verdict, date: dateOfRun(docket, verdict.run) }));
    // A run that is sealed late is news, however long ago it started.
    const arrived = sortBy(
      dated,
      ({ verdict }) => verdict.run.batch,
      ({ verdict }) => verdict.run.started,
    );
    const entries = [...texts, ...verdicts].flatMap((shown) => entriesAt.get(shown.path) ?? []);
    return { path, verdicts: arrived.slice(-MOST_VERDICTS), entries };
  };
  const all: Followed[] = [
    ...[...respondents.values()].map(({ path, model, runs }) => {
      const texts = [...rulings, ...reports, ...lost].filter(({ models }) => models.includes(model));
      const verdicts = runs.flatMap((run) => run.verdicts);
      return { model, ...subject(path, verdicts, texts) };
    }),
    ...[...cases.values()].map(({ path, id }) => {
      const texts = [...rulings, ...lost].filter(({ caseIds }) => caseIds.includes(id));
      return { caseId: id, ...subject(path, verdictsOnCase.get(id) ?? [], texts) };
    }),
  ];
  return new Map(all.map((one) => [one.path, one]));
});

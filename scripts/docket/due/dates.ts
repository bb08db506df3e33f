import type { Corpus } from "../../record/formats/corpus.ts";
import { isUpdate } from "../../record/formats/prose.ts";
import type { Docket } from "../assemble.ts";
import { dateOfRun } from "../evidence/dates.ts";
import type { Run } from "../evidence/runs.ts";

/** The first day that the record vouches for. */
export function openingDay(docket: Docket): string | undefined {
  const { rulings, appeals, runs, record } = docket;
  return [
    ...rulings.flatMap(({ date }) => date ?? []),
    ...appeals.map(({ submittedAt }) => submittedAt),
    ...record.prose.filter(isUpdate).map(({ date }) => `${date}-01`.slice(0, 10)),
    ...runs.flatMap((run) => dateOfRun(docket, run) ?? []),
  ].sort()[0];
}

/** The days of these runs, in order. One that the record cannot date is taken to be as old as the record. */
export function daysOfRuns(docket: Docket, runs: Run[], today: string): string[] {
  return runs.map((run) => dateOfRun(docket, run) ?? openingDay(docket) ?? today).sort();
}

/** The day of the docket's first run on a corpus. One that nobody has run is new today. */
export function dayOfCorpus(docket: Docket, corpus: Corpus, today: string): string {
  const own = docket.runs.filter((run) => run.corpus === corpus && run.submitter === undefined);
  return daysOfRuns(docket, own, today)[0] ?? today;
}

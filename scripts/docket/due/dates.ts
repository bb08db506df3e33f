import type { Corpus } from "../../record/formats/corpus.ts";
import { isUpdate } from "../../record/formats/prose.ts";
import type { Docket } from "../assemble.ts";
import type { Run } from "../evidence/runs.ts";
import { dayOf } from "../procedure/calendar.ts";

/** The first day that the record vouches for. */
export function openingDay({ rulings, appeals, runs, record }: Docket): string | undefined {
  return [
    ...rulings.flatMap(({ date }) => date ?? []),
    ...appeals.map(({ submittedAt }) => submittedAt),
    ...record.prose.filter(isUpdate).map(({ date }) => `${date}-01`.slice(0, 10)),
    ...runs.filter(({ source }) => !source.recoveredFrom).map(({ started }) => dayOf(started)),
  ].sort()[0];
}

/** The days on which runs started, in order. A recovered run has no true date, and is taken to be as old as the record. */
export function daysOfRuns(docket: Docket, runs: Run[], today: string): string[] {
  const opening = runs.some(({ source }) => source.recoveredFrom) ? openingDay(docket) : undefined;
  return runs.map(({ source, started }) => (source.recoveredFrom ? (opening ?? today) : dayOf(started))).sort();
}

/** The day of the docket's first run on a corpus. One that nobody has run is new today. */
export function dayOfCorpus(docket: Docket, corpus: Corpus, today: string): string {
  const own = docket.runs.filter((run) => run.corpus === corpus && run.submitter === undefined);
  return daysOfRuns(docket, own, today)[0] ?? today;
}

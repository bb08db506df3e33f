import { sortBy, unique } from "../../base/collections.ts";
import type { RunFile } from "../../record/formats/run.ts";
import { DIMS, type Dim, dimsJudgedIn, inTableOrder, VETOES, type Veto } from "../../record/vocabulary.ts";

/** The vocabulary's codes, then those that only the record's runs have. */
export interface Codes {
  dims: Dim[];
  vetoes: Veto[];
}

export function codesOf(runs: RunFile[]): Codes {
  const results = runs.flatMap((run) => run.results);
  const found = unique(results.flatMap(({ vetoes }) => vetoes));
  return {
    dims: inTableOrder([...DIMS, ...dimsJudgedIn(results)]),
    vetoes: unique([...VETOES, ...sortBy(found, (veto) => veto)]),
  };
}

import type { DataPath, Finding, Place } from "../base/diagnostic.ts";
import type { Docket } from "../docket/assemble.ts";
import type { Route } from "../docket/standing/seals.ts";
import type { Ledger } from "../record/formats/ledger.ts";
import type { RunFile } from "../record/formats/run.ts";
import type { Secrets } from "./files/secret-patterns.ts";

export interface ServedRoute extends Route {
  /** The owner's Eleventy configuration wrote it. */
  isOwn?: boolean;
}

export interface CheckContext {
  routes: ServedRoute[];
  hasFragment(path: string, id: string): boolean;
  /** A link that only the build can judge, since it may lead to one of the owner's pages. */
  mayBeOwn(fromFile: string, reference: string): boolean;
  secrets: Secrets;
  /** The ledger of the branch that a change would be merged into. */
  baseLedger?: Ledger;
  requireSeal?: boolean;
}

export type Check = (docket: Docket, context: CheckContext) => Finding[];

export function inManifest({ file }: RunFile, ...at: DataPath): Place {
  return { file, at: ["manifest", ...at] };
}

export function inVerdict({ file }: RunFile, index: number, ...at: DataPath): Place {
  return { file, at: ["verdicts", index, ...at] };
}

import { once } from "../base/collections.ts";
import type { DocketRecord } from "../record/load.ts";
import { type Claims, checkClaims } from "./claims/claims.ts";
import { type Evidence, joinRecord } from "./join.ts";

/** The evidence, and how the prose's claims fare against it. Checks and pages read this and nothing else. */
export interface Docket extends Evidence {
  claims: Claims;
}

export function assemble(record: DocketRecord, { drafts = false }: { drafts?: boolean } = {}): Docket {
  const evidence = joinRecord(record, drafts);
  // Reading the prose is most of the work here, and commands such as `diff` never ask for it.
  const claims = once(() => checkClaims(evidence));
  return {
    ...evidence,
    get claims() {
      return claims();
    },
  };
}

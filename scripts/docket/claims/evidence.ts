import type { Docket } from "../assemble.ts";

/** All that claims are held against. */
export type Evidence = Omit<Docket, "claims">;

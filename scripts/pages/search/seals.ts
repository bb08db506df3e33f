import type { SealedEntry } from "../../docket/entries/index.ts";
import { entriesWithProof } from "../../docket/standing/seals.ts";
import { pageOfEntry } from "../parts/citation.ts";
import { entryTitle } from "../parts/entry.ts";
import { flaggedLink } from "../parts/standing.ts";
import { type Contexts, linksIn, names, type SearchRecord } from "./record.ts";

/** As many digits as an annex's address has. */
const SHORT_DIGEST = 12;

/** It holds only the digest, so that a search for anything else does not find the entry twice. */
function digestRecord(contexts: Contexts, entry: SealedEntry): SearchRecord {
  const { digest } = entry.sealing.content;
  // An edition has no other record.
  const ids = entry.kind === "edition" ? [digest, entry.id] : [digest];
  return {
    kind: "seal",
    links: linksIn(contexts, (context) =>
      flaggedLink(context, entryTitle(context, entry), pageOfEntry(entry), entry.fragment),
    ),
    filters: { name: names(...ids, digest.slice(0, SHORT_DIGEST)) },
    passages: [{ text: ids.join(" · ") }],
  };
}

export function digestRecords(contexts: Contexts): SearchRecord[] {
  return entriesWithProof(contexts[0].docket).map((entry) => digestRecord(contexts, entry));
}

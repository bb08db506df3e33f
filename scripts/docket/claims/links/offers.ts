import { sortBy } from "../../../base/collections.ts";
import { encodePath } from "../../../routes/urls.ts";
import type { Claim, Subject } from "../claim.ts";
import { versionsOf } from "../quotes/matching.ts";
import { holdersOf } from "../quotes/search.ts";
import { isAmong } from "../reading/mentions.ts";
import { holdsNumbers } from "./numbers.ts";
import { type Fact, factsOfRuling, factsOfVerdict } from "./targets.ts";

/** A link to a fact as a writer types it. On its own page, the fragment is enough. */
export function referenceTo({ path, ids: [id] }: Pick<Fact, "path" | "ids">, fromPath?: string): string {
  return `${path === fromPath ? "" : encodePath(path).replace(/[()]/g, "\\$&")}#${id}`;
}

/** The facts of a text's own verdicts that have the value of an unchecked claim, the likeliest first. */
export function factsWithValue(
  { kind, said, name, numerals, places = [] }: Claim,
  { ruling, cited }: Subject,
): Pick<Fact, "path" | "ids">[] {
  const verdicts = (ruling?.verdicts ?? cited).filter((verdict) => isAmong(places, verdict));
  if (kind === "quotation" || kind === "excerpt") {
    const versions = versionsOf([said]);
    const holders = holdersOf({ versions, pieces: versions[0] ?? [], verdicts, speakers: [], turns: [] });
    return holders.map(({ verdict, message }) => ({ path: verdict.path, ids: [message.id] }));
  }
  const facts = [...(ruling ? factsOfRuling(ruling) : []), ...verdicts.flatMap(factsOfVerdict)];
  if (!numerals)
    return facts.filter((fact) => fact.kind === "vetoes" && fact.verdicts[0]?.result.vetoes.includes(name ?? ""));
  const isTurn = numerals[0]?.role === "turn";
  const worded = { text: "", near: "", numbers: numerals, vetoes: [], dims: [] };
  const isLikely = (fact: Fact): boolean =>
    fact.kind === "message"
      ? isTurn && fact.message.side === "sut" && fact.message.who !== "user"
      : !isTurn || fact.kind === "cavingTurn";
  const found = facts.filter((fact) => isLikely(fact) && fact.kind !== "vetoes" && holdsNumbers(fact, worded) === true);
  return sortBy(found, (fact) => Number(fact.kind === "message"));
}

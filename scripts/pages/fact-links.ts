import { describeRecord } from "../docket/claims/describe.ts";
import { valueOfFact } from "../docket/claims/links/numbers.ts";
import { referenceTo } from "../docket/claims/links/offers.ts";
import { type Fact, factsOfRuling, factsOfVerdict } from "../docket/claims/links/targets.ts";
import type { Evidence } from "../docket/join.ts";
import { LANGUAGES, type Strings } from "../i18n/index.ts";
import { comparisonsOf } from "../record/vocabulary.ts";
import { splitLanguage } from "../routes/urls.ts";

/** What a writer types to state a fact: `[words](reference)`. */
export interface FactLink {
  id: string;
  words: string;
  reference: string;
}

function wordsFor(fact: Fact, t: Strings): string {
  const [verdict] = fact.verdicts;
  const value = valueOfFact(fact, { numbers: [], vetoes: [] });
  if (value.kind === "size") return t.claims.seedCount(value.seeds);
  if (fact.kind === "vetoes" && verdict?.result.vetoes.length)
    return verdict.result.vetoes.map((veto) => `\`${veto}\``).join(t.claims.comma);
  const winner =
    fact.kind === "comparison" && comparisonsOf(verdict?.result ?? { dims: {} }).find(({ dim }) => dim === fact.dim);
  return winner ? `\`${winner.dim}\`${t.colon}${t.dimResults[winner.winner]}` : describeRecord(value, {}, t);
}

/** The links to the facts of a verdict's or a ruling's page, worded in the page's language. The preview offers them. */
export function factLinksAt({ verdicts, allRulings }: Evidence, address: string): FactLink[] {
  const { lang, path } = splitLanguage(address);
  const [verdict, ruling] = [verdicts.find((one) => one.path === path), allRulings.find((one) => one.path === path)];
  const facts = [...(verdict ? factsOfVerdict(verdict) : []), ...(ruling ? factsOfRuling(ruling) : [])];
  return facts.map((fact) => ({
    id: fact.ids[0] ?? "",
    words: wordsFor(fact, LANGUAGES[lang].strings),
    reference: referenceTo(fact),
  }));
}
